package v2proto

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
)

// Seat is a player's place. It indexes [Observation.Players].
type Seat uint8

// The two seats.
const (
	P0 Seat = iota
	P1
)

// Other returns the opposing seat.
func (s Seat) Other() Seat { return s ^ 1 }

// Valid reports whether s is P0 or P1.
func (s Seat) Valid() bool { return s <= P1 }

// String returns "p0" or "p1".
func (s Seat) String() string {
	switch s {
	case P0:
		return "p0"
	case P1:
		return "p1"
	}
	return "p" + strconv.Itoa(int(s))
}

// MarshalText implements [encoding.TextMarshaler].
func (s Seat) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Seat) UnmarshalText(text []byte) error {
	switch string(text) {
	case "p0":
		*s = P0
	case "p1":
		*s = P1
	default:
		return fmt.Errorf("%.40q is not a seat", text)
	}
	return nil
}

// Opt is a value that may be null. The zero Opt is null, and its Value is zero.
type Opt[T comparable] struct {
	Value T
	Valid bool
}

// Some returns an Opt that holds v.
func Some[T comparable](v T) Opt[T] { return Opt[T]{v, true} }

// Is reports whether o holds v.
func (o Opt[T]) Is(v T) bool { return o.Valid && o.Value == v }

// String returns the value as fmt prints it, or "null".
func (o Opt[T]) String() string {
	if !o.Valid {
		return "null"
	}
	return fmt.Sprint(o.Value)
}

// MarshalJSON writes the value or null.
func (o Opt[T]) MarshalJSON() ([]byte, error) {
	if !o.Valid {
		return []byte("null"), nil
	}
	return Marshal(o.Value)
}

// UnmarshalJSON reads a value or null.
func (o *Opt[T]) UnmarshalJSON(data []byte) error {
	*o = Opt[T]{Valid: string(data) != "null"}
	if !o.Valid {
		return nil
	}
	return json.Unmarshal(data, &o.Value)
}

// Counter is the number of counters of one kind.
type Counter struct {
	Name  CounterName
	Count int
}

// Counters are the counters on a permanent or player, sorted by name.
type Counters []Counter

func (c Counters) find(name CounterName) (int, bool) {
	return slices.BinarySearchFunc(c, name, func(c Counter, name CounterName) int { return cmp.Compare(c.Name, name) })
}

// Get returns the number of counters of one kind.
func (c Counters) Get(name CounterName) int {
	if i, ok := c.find(name); ok {
		return c[i].Count
	}
	return 0
}

// Add adds n counters of one kind in place and, like append, returns the list.
// Adding none adds no entry.
func (c Counters) Add(name CounterName, n int) Counters {
	i, ok := c.find(name)
	if ok {
		c[i].Count += n
	} else if n != 0 {
		c = slices.Insert(c, i, Counter{name, n})
	}
	return c
}

var normalizer = strings.NewReplacer("'", "", "’", "", " ", "_", "-", "_")

// Normalize spells a subtype, keyword, counter, status or designation as the
// wire does (spec 6.10): "Urza's" is "urzas", "First strike" is "first_strike".
func Normalize(word string) string { return normalizer.Replace(strings.ToLower(word)) }
