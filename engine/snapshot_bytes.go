package engine

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// MarshalBinary encodes the snapshot for a process that has the same table. It is no stored format.
func (s *Snapshot) MarshalBinary() ([]byte, error) {
	c := &codec{}
	s.code(c)
	return c.data, c.err
}

// DecodeSnapshot reads what [Snapshot.MarshalBinary] wrote.
func DecodeSnapshot(table *Table, data []byte) (*Snapshot, error) {
	s := &Snapshot{game: Game{table: table}}
	c := &codec{data: data, reading: true}
	s.code(c)
	if c.err == nil && len(c.data) > 0 {
		c.err = errors.New("bytes after its end")
	}
	if c.err != nil {
		return nil, fmt.Errorf("reading a snapshot: %w", c.err)
	}
	return s, nil
}

// code lists the snapshot's parts once, for both directions.
func (s *Snapshot) code(c *codec) {
	g := &s.game
	c.value(&s.seat)
	c.value(&g.now)
	c.value(&g.players)
	codeList(c, &g.objects)
	for seat := range NoSeat {
		for zone := range g.zones[seat] {
			codeList(c, &g.zones[seat][zone])
		}
		codeList(c, &g.knownHands[seat])
		codeLength(c, &s.unseen[seat])
		for i := range s.unseen[seat] {
			codeList(c, &s.unseen[seat][i])
		}
	}
	codeList(c, &g.stack)
	codeList(c, &g.triggers)
	codeList(c, &g.lasting)
	codeList(c, &g.frames)
	codeList(c, &g.picks)
}

type codec struct {
	data    []byte
	reading bool
	err     error
}

func (c *codec) value(v any) {
	switch {
	case c.err != nil:
	case c.reading:
		var n int
		n, c.err = binary.Decode(c.data, binary.LittleEndian, v)
		c.data = c.data[n:]
	default:
		c.data, c.err = binary.Append(c.data, binary.LittleEndian, v)
	}
}

func codeLength[T any](c *codec, list *[]T) {
	n := uint32(len(*list))
	c.value(&n)
	switch {
	case !c.reading || c.err != nil:
	case uint64(n) > uint64(len(c.data)):
		c.err = errors.New("a list longer than the data")
	default:
		*list = make([]T, n)
	}
}

func codeList[T any](c *codec, list *[]T) {
	if codeLength(c, list); len(*list) > 0 {
		c.value(*list)
	}
}
