package batch

import (
	"github.com/sbhost/sbhost/engine/arrays"
	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/v2proto"
)

// A worker is a batch as one thread attends to it. The encoder is the thread's and not a table's, so that it stays in the cache.
type worker struct {
	*Batch
	encoder env.Encoder
	// rows has those of this step's sightings one after another, which the processor writes and reads sooner than scattered ones.
	rows   arrays.Decision
	hidden []arrays.Hidden
}

// A sighting is what a seat sees, and on request what it does not. It holds until the games next move.
type sighting struct {
	arrays.Decision
	seat   v2proto.Seat
	hidden []arrays.Hidden
}

func (w *worker) sight(s *sighting, episode *env.Episode, seat v2proto.Seat) {
	d := episode.Arrays(&w.encoder, seat)
	s.seat, s.State, s.Cards, s.Objects = seat, d.State, keep(&w.rows.Cards, d.Cards), keep(&w.rows.Objects, d.Objects)
	s.Links, s.Candidates = keep(&w.rows.Links, d.Links), keep(&w.rows.Candidates, d.Candidates)
	if w.Hidden {
		first := len(w.hidden)
		w.hidden = w.encoder.AppendHidden(w.hidden)
		s.hidden = w.hidden[first:]
	}
}

// keep appends rows to a store, and returns them there.
func keep[T any](store *[]T, rows []T) []T {
	*store = append(*store, rows...)
	return (*store)[len(*store)-len(rows):]
}

func (w *worker) forgetSightings() {
	r := &w.rows
	r.Cards, r.Objects, r.Links, r.Candidates, w.hidden = r.Cards[:0], r.Objects[:0], r.Links[:0], r.Candidates[:0], w.hidden[:0]
}
