package batch

import (
	"cmp"
	"errors"
	"os"

	"github.com/edsrzf/mmap-go"

	"github.com/sbhost/sbhost/engine/arrays"
	"github.com/sbhost/sbhost/internal/ndarray"
)

// delivery is the memory that the trainer's process maps too, and where the last step's arrays lie in it.
type delivery struct {
	ndarray.Block
	// File is set in the answer after the memory has moved to a larger file. The trainer maps it, and removes its name.
	File string `json:"file,omitzero"`
	// Outgrown tells of a game that the step has truncated because it did not fit the arrays.
	Outgrown string `json:"outgrown,omitzero"`
}

// sightings are the arrays of some sightings, with as many rows for each as the largest needs.
type sightings struct {
	count      int
	size       ndarray.Size
	hiddenRows int

	stack  ndarray.Stack
	hidden []arrays.Hidden
}

func (s *sightings) measure(next *sighting) {
	s.count, s.size, s.hiddenRows = s.count+1, s.size.With(&next.Decision), max(s.hiddenRows, len(next.hidden))
}

func (s *sightings) reserve(block *ndarray.Block, prefix string, hidden bool) {
	if s.count == 0 {
		return
	}
	if s.stack = ndarray.ReserveStack(block, prefix, s.count, s.size); hidden {
		s.hidden = ndarray.Reserve[arrays.Hidden](block, prefix+"hidden", s.count, s.hiddenRows)
	}
}

func (s *sightings) write(i int, seen *sighting) {
	s.stack.Write(i, &seen.Decision)
	ndarray.Pad(s.hidden, i, s.hiddenRows, seen.hidden)
}

// sheets are the arrays of a step.
type sheets struct {
	now, final            sightings
	seat, player          []int8
	reward                []float32
	terminated, truncated []bool
	game, pairing, advice []int64
}

func (s *sheets) reserve(block *ndarray.Block, b *Batch) {
	s.now.reserve(block, "", b.Hidden)
	s.final.reserve(block, "final_", b.Hidden)
	s.seat, s.player = ndarray.Reserve[int8](block, "seat", b.Envs), ndarray.Reserve[int8](block, "player", b.Envs)
	s.reward = ndarray.Reserve[float32](block, "reward", b.Envs)
	s.terminated, s.truncated = ndarray.Reserve[bool](block, "terminated", b.Envs), ndarray.Reserve[bool](block, "truncated", b.Envs)
	s.game, s.pairing = ndarray.Reserve[int64](block, "game", b.Envs), ndarray.Reserve[int64](block, "pairing", b.Envs)
	if b.Advice {
		s.advice = ndarray.Reserve[int64](block, "advice", b.Envs)
	}
}

func (s *sheets) write(_ *worker, i int, t *table) error {
	s.now.write(i, &t.now)
	s.seat[i], s.player[i] = int8(t.now.seat), int8(t.now.seat^t.first)
	s.reward[i], s.terminated[i], s.truncated[i] = t.reward, t.terminated, t.truncated
	s.game[i], s.pairing[i] = int64(t.index), int64(t.pairing)
	if s.advice != nil {
		s.advice[i] = int64(t.advice)
	}
	return nil
}

// deliver writes the batch's arrays.
func (d *delivery) deliver(b *Batch) error {
	var s sheets
	s.now.size = ndarray.Size{Objects: *cmp.Or(b.MaxObjects, new(0)), Candidates: *cmp.Or(b.MaxActions, new(2))}
	s.final.size, d.Outgrown = s.now.size, ""
	var ended []*sighting
	for i := range b.tables {
		t := &b.tables[i]
		if s.now.measure(&t.now); t.terminated || t.truncated {
			s.final.measure(&t.final)
			ended, d.Outgrown = append(ended, &t.final), cmp.Or(d.Outgrown, t.outgrown)
		}
	}
	if err := d.LayOut(func() { s.reserve(&d.Block, b) }, d.grow); err != nil {
		return err
	}
	for i, final := range ended {
		s.final.write(i, final)
	}
	return b.each(s.write)
}

// grow moves to a new file, since Windows cannot resize one that is mapped.
func (d *delivery) grow(size int) (memory []byte, err error) {
	if err := d.close(); err != nil {
		return nil, err
	}
	file, err := os.CreateTemp("", "sbhost-arrays-")
	if err != nil {
		return nil, err
	}
	d.File = file.Name()
	// Written and not just truncated, so that a full disk is an error here and no crash later.
	if _, err = file.Write(make([]byte, size+size/2)); err == nil {
		memory, err = mmap.Map(file, mmap.RDWR, 0)
	}
	return memory, errors.Join(err, file.Close())
}

// forgetFile removes the file's name, in case that the trainer has not got that far.
func (d *delivery) forgetFile() {
	if d.File != "" {
		_ = os.Remove(d.File)
		d.File = ""
	}
}

func (d *delivery) close() (err error) {
	if d.Memory != nil {
		err = (*mmap.MMap)(&d.Memory).Unmap()
	}
	d.forgetFile()
	return err
}
