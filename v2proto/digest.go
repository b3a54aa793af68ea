package v2proto

import (
	"crypto/sha256"
	"encoding/hex"
	"hash"
)

const hashPrefix = "sha256:"

func hashID(canonical []byte) string {
	sum := sha256.Sum256(canonical)
	return hashPrefix + hex.EncodeToString(sum[:])
}

// Digest is the hash chain over one game's engine traffic (spec 11.8). It takes
// messages as [AppendCanonical] and [Encoder.Encode] write them.
type Digest struct {
	hash hash.Hash
	link []byte // what is hashed before the next message
}

// NewDigest starts a chain with the game's reset request.
func NewDigest(reset []byte) *Digest {
	d := &Digest{sha256.New(), []byte(Protocol + "/game-digest")}
	d.Add(reset)
	return d
}

// Add chains an engine's response or a step request.
func (d *Digest) Add(message []byte) {
	d.hash.Reset()
	d.hash.Write(d.link)
	d.hash.Write(message)
	d.link = d.hash.Sum(d.link[:0])
}

// Adjudicate chains an ending that the host decided: a forfeit, a halt or a mandatory-loop draw.
func (d *Digest) Adjudicate(r Result) {
	b := appendString(nil, `{"adjudication":{"classification":`, r.Classification)
	b = appendString(b, `,"outcome":`, r.Outcome)
	b = appendString(b, `,"reason":`, r.Reason)
	d.Add(append(appendOptSeat(b, `,"winner":`, r.Winner), "}}"...))
}

// String returns the game_digest so far.
func (d *Digest) String() string { return hashPrefix + hex.EncodeToString(d.link) }
