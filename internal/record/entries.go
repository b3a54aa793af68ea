package record

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"
)

var (
	errNoRecord = errors.New("not a record of sbhost")
	errCutShort = errors.New("the record is cut short")
)

func damaged(format string, args ...any) error {
	return fmt.Errorf("the record is damaged: "+format, args...)
}

// entries reads a record's entries in turn.
type entries struct {
	decoder *zstd.Decoder
	plain   *bufio.Reader
	body    []byte
}

func (e *entries) open(r io.Reader) (err error) {
	e.decoder, err = zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
	if err != nil {
		return err
	}
	e.plain = bufio.NewReader(e.decoder)
	line, err := e.plain.ReadSlice('\n')
	switch name := strings.TrimSuffix(string(line), "\n"); {
	case err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, bufio.ErrBufferFull) && !errors.Is(err, zstd.ErrMagicMismatch):
		return readError(err)
	case !strings.HasPrefix(name, formatFamily):
		return errNoRecord
	case name != format:
		return fmt.Errorf("its format is %.40q, which takes a later sbhost", name)
	}
	return nil
}

// next returns an entry, whose body lasts until the next call.
func (e *entries) next() (tag, []byte, error) {
	t, err := e.plain.ReadByte()
	if err != nil {
		return 0, nil, readError(err)
	}
	size, err := binary.ReadUvarint(e.plain)
	if err != nil {
		return 0, nil, readError(err)
	}
	if size > maxEntry {
		return 0, nil, damaged("an entry has %d bytes, and the limit is %d", size, maxEntry)
	}
	e.body = slices.Grow(e.body[:0], int(size))[:size]
	if _, err := io.ReadFull(e.plain, e.body); err != nil {
		return 0, nil, readError(err)
	}
	return tag(t), e.body, nil
}

// finish checks that nothing follows, which also makes zstd compare its checksum.
func (e *entries) finish() error {
	switch _, err := e.plain.ReadByte(); err {
	case io.EOF:
		return nil
	case nil:
		return damaged("something follows its end")
	default:
		return readError(err)
	}
}

func readError(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errCutShort
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return damaged("%w", err)
}
