package v2proto

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// ErrLineTooLong reports a line of more than [MaxLineBytes].
var ErrLineTooLong = errors.New("the line is longer than 8 MiB")

// LineReader splits a stream into the protocol's lines (spec 2).
type LineReader struct {
	in       *bufio.Reader
	partial  []byte // the start of a line that did not come in one piece
	skipping bool   // inside a line already reported as too long
}

// NewLineReader returns a LineReader that reads from r.
func NewLineReader(r io.Reader) *LineReader {
	return &LineReader{in: bufio.NewReaderSize(r, 32<<10)}
}

// Read returns the next line without its "\n" or "\r\n", valid until the next
// call. A last line needs no terminator; after it comes [io.EOF].
//
// A long line gives [ErrLineTooLong] without waiting for its end, and the next
// call goes on behind it. After any other error, such as a deadline, the next
// call resumes the same line.
func (r *LineReader) Read() ([]byte, error) {
	for {
		chunk, err := r.in.ReadSlice('\n')
		ended := err == nil || errors.Is(err, io.EOF)
		if r.skipping {
			r.skipping, chunk = !ended, nil
		}
		if len(r.partial) > 0 || !ended {
			r.partial = append(r.partial, chunk...)
			chunk = r.partial
		}
		line := bytes.TrimSuffix(bytes.TrimSuffix(chunk, []byte("\n")), []byte("\r"))
		switch {
		case len(line) > MaxLineBytes:
			r.partial, r.skipping = nil, !ended
			return nil, ErrLineTooLong
		case ended && len(chunk) > 0:
			r.partial = r.partial[:0]
			return line, nil
		case err != nil && !errors.Is(err, bufio.ErrBufferFull):
			return nil, err
		}
	}
}
