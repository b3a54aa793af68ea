package record

import (
	"encoding/binary"
	"math/bits"
)

// minCopy is the shortest stretch that is cheaper to refer to than to repeat.
const minCopy = 8

// appendDelta appends the edits that turn base into next. Each is new bytes to
// add, a number of base's bytes to skip, and a number to copy.
//
// Any bytes come out right, but it is made for JSON of one shape: at a
// difference, both sides move on to the end of that value and carry on from
// there. That takes one pass and no table, and leaves zstd a few hundred bytes.
func appendDelta(dst, base, next []byte) []byte {
	var b, n, baseDone, nextDone int
	for {
		same := commonPrefix(base[b:], next[n:])
		if b+same == len(base) || n+same == len(next) {
			dst = appendEdit(dst, next[nextDone:n], b-baseDone, same)
			return appendEdit(dst, next[n+same:], 0, 0)
		}
		if same >= minCopy {
			dst = appendEdit(dst, next[nextDone:n], b-baseDone, same)
			baseDone, nextDone = b+same, n+same
		}
		b, n = skip(base, b+same, true), skip(next, n+same, true)
		if b < len(base) && n < len(next) && base[b] != next[n] { // one list is the longer
			b, n = min(skip(base, b, false)+1, len(base)), min(skip(next, n, false)+1, len(next))
		}
	}
}

func appendEdit(dst, added []byte, skipped, copied int) []byte {
	return binary.AppendUvarint(binary.AppendUvarint(appendBytes(dst, added), uint64(skipped)), uint64(copied))
}

func commonPrefix(a, b []byte) int {
	const block = 256
	n, limit := 0, min(len(a), len(b))
	for ; n+8 <= limit; n += 8 {
		if differ := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
		// A stretch that has lasted this long is likely to go on, and == takes it faster.
		for n%block == block/4 && n+block+8 <= limit && string(a[n+8:][:block]) == string(b[n+8:][:block]) {
			n += block
		}
	}
	for n < limit && a[n] == b[n] {
		n++
	}
	return n
}

var nesting = [256]int8{'{': 1, '[': 1, '}': -1, ']': -1}

// skip returns where the list or object around text[at] closes, or else has its next comma.
func skip(text []byte, at int, toComma bool) int {
	for depth := 0; at < len(text); {
		if depth > 0 && at+8 <= len(text) { // eight bytes at a time, as long as they cannot end the value
			word := binary.LittleEndian.Uint64(text[at:]) | eachByte*('{'-'[') // turns [ ] into { }
			if left := depth - count(word, '}'); left > 0 {
				depth, at = left+count(word, '{'), at+8
				continue
			}
		}
		for end := min(at+8, len(text)); at < end; at++ {
			if depth += int(nesting[text[at]]); depth < 0 || depth == 0 && text[at] == ',' && toComma {
				return at
			}
		}
	}
	return len(text)
}

const eachByte = 0x0101010101010101

// count returns how many of a word's bytes are c.
func count(word, c uint64) int {
	const low = eachByte * 0x7f
	word ^= eachByte * c
	return bits.OnesCount64(^((word&low + low) | word | low))
}

// applyDelta appends what the edits make of base.
func applyDelta(dst, base []byte, edits *fields) []byte {
	for len(edits.rest) > 0 {
		added, skipped, copied := edits.bytes(), edits.size(), edits.size()
		if edits.broken || skipped+copied > len(base) || len(dst)+len(added)+copied > maxEntry {
			edits.broken = true
			break
		}
		dst = append(append(dst, added...), base[skipped:skipped+copied]...)
		base = base[skipped+copied:]
	}
	return dst
}
