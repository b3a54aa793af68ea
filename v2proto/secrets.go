package v2proto

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"hash"
	"strconv"
)

// RunSecret is the root of a run's randomness (spec 11.6). As text it is 64 lowercase hex digits.
type RunSecret [32]byte

// NewRunSecret draws a secret from the system's secure generator.
func NewRunSecret() RunSecret {
	var s RunSecret
	_, _ = rand.Read(s[:]) // never fails
	return s
}

// Commitment returns the hash that is published before the run.
func (s RunSecret) Commitment() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

// GameSecret returns the secret of the game at an index of the schedule.
func (s RunSecret) GameSecret(game int) GameSecret {
	return derive(s, "game:"+strconv.Itoa(game))
}

// GameID returns the opaque id of the game at an index of the schedule.
func (s RunSecret) GameID(game int) string {
	sum := derive(s, "game-id:"+strconv.Itoa(game))
	return "g-" + hex.EncodeToString(sum[:8])
}

// AgentSeed returns the seed that a seat of a game is given.
func (s RunSecret) AgentSeed(game int, seat Seat) uint64 {
	sum := derive(s, "agent-seed:"+strconv.Itoa(game)+":"+seat.String())
	return binary.BigEndian.Uint64(sum[:]) & MaxInt
}

// MarshalText implements [encoding.TextMarshaler].
func (s RunSecret) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *RunSecret) UnmarshalText(text []byte) error { return decodeHash((*[32]byte)(s), string(text)) }

// GameSecret seeds all of one game's randomness and object ids. As text it is 64 lowercase hex digits.
type GameSecret [32]byte

// StreamSeed returns the seed of the nth random stream for a purpose. The owner is "p0", "p1" or "shared".
func (s GameSecret) StreamSeed(owner, purpose string, n int) [32]byte {
	return derive(s, "rng:"+owner+":"+purpose+":"+strconv.Itoa(n))
}

// ObjectIDs returns the game's maker of object ids.
func (s GameSecret) ObjectIDs() *ObjectIDs {
	key := derive(s, "object-id")
	return &ObjectIDs{mac: hmac.New(sha256.New, key[:])}
}

// MarshalText implements [encoding.TextMarshaler].
func (s GameSecret) MarshalText() ([]byte, error) { return RunSecret(s).MarshalText() }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *GameSecret) UnmarshalText(text []byte) error { return (*RunSecret)(s).UnmarshalText(text) }

// ObjectIDs makes object ids as spec 5.3 recommends. It is not safe for concurrent use.
type ObjectIDs struct {
	mac hash.Hash
	buf []byte
}

// ID returns the id that a viewer ("p0", "p1", or an onlooker's name) has for
// the object with an engine's internal key.
func (o *ObjectIDs) ID(viewer string, key []byte) string {
	o.buf = append(append(append(o.buf[:0], viewer...), ':'), key...)
	o.mac.Reset()
	o.mac.Write(o.buf)
	o.buf = o.mac.Sum(o.buf[:0])
	id := [18]byte{'o', '-'}
	hex.Encode(id[2:], o.buf[:8])
	return string(id[:])
}

func derive(key [32]byte, label string) [32]byte {
	mac := hmac.New(sha256.New, key[:])
	mac.Write([]byte(Protocol + "/" + label))
	return [32]byte(mac.Sum(nil))
}

func decodeHash(dst *[32]byte, text string) error {
	raw, err := hex.DecodeString(text)
	if err != nil || len(raw) != len(dst) || hex.EncodeToString(raw) != text {
		return errors.New("want 64 lowercase hex digits")
	}
	*dst = [32]byte(raw)
	return nil
}
