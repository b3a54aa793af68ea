package batch

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/sbhost/sbhost/engine/arrays"
	"github.com/sbhost/sbhost/engine/cards"
	"github.com/sbhost/sbhost/internal/ndarray"
)

// Service answers the Python package, a line of JSON for each line. The two ship together, so this is no public format.
type Service struct {
	batch *Batch
	// deliveries lets the trainer keep the arrays of the last steps where they are, while the next ones go elsewhere.
	deliveries [3]delivery
}

type request struct {
	Op      string  `json:"op"`
	Options Options `json:"options"`
	Seed    string  `json:"seed"`
	// Actions has a little-endian int64 for each env, which both sides convert far sooner than numbers in JSON.
	Actions []byte `json:"actions"`
	// Into numbers the memory for the arrays.
	Into   uint   `json:"into"`
	Game   int    `json:"game"`
	Player int    `json:"player"`
	Path   string `json:"path"`
}

func (r *request) picks() []int {
	picks := make([]int, len(r.Actions)/8)
	for i := range picks {
		picks[i] = int(binary.LittleEndian.Uint64(r.Actions[8*i:]))
	}
	return picks
}

// Answer returns the line that answers a line.
func (s *Service) Answer(ctx context.Context, line []byte) []byte {
	for i := range s.deliveries {
		s.deliveries[i].forgetFile()
	}
	answer, err := s.serve(ctx, line)
	if err != nil {
		_, failed := errors.AsType[failure](err)
		answer = map[string]any{"error": err.Error(), "failed": failed}
	}
	text, _ := json.Marshal(answer, jsontext.AllowInvalidUTF8(true)) // our own types
	return append(text, '\n')
}

func (s *Service) serve(ctx context.Context, line []byte) (answer any, err error) {
	var r request
	if err := json.Unmarshal(line, &r, json.RejectUnknownMembers(true)); err != nil {
		return nil, err
	}
	switch {
	case r.Op == "layout":
		return layout(), nil
	case r.Op == "open":
		if s.batch, err = New(ctx, r.Options); err != nil {
			s.batch = nil
			return nil, err
		}
		return map[string]any{"pairings": s.batch.Pairings()}, nil
	case r.Into >= uint(len(s.deliveries)):
		return nil, fmt.Errorf("there is no memory %d", r.Into)
	case s.batch == nil:
		return nil, errors.New("no batch is open")
	}
	switch r.Op {
	case "reset":
		return s.deliver(r.Into, s.batch.Reset(ctx, r.Seed))
	case "skip":
		return s.deliver(r.Into, s.batch.Skip(ctx))
	case "step":
		return s.deliver(r.Into, s.batch.Step(ctx, r.picks()))
	case "save":
		return struct{}{}, s.batch.Save(ctx, r.Game, r.Path)
	case "look":
		seen, err := s.batch.Look(r.Game, r.Player)
		if err != nil {
			return nil, err
		}
		return ndarray.Single(seen), nil
	}
	return nil, fmt.Errorf("%.40q is no op", r.Op)
}

// deliver answers with the games' arrays, unless they could not move.
func (s *Service) deliver(into uint, moving error) (any, error) {
	if moving != nil {
		return nil, moving
	}
	d := &s.deliveries[into]
	if err := d.deliver(s.batch); err != nil {
		s.batch.playing = false
		return nil, failure{fmt.Errorf("there is no room for the arrays: %w", err)}
	}
	return d, nil
}

func layout() any {
	names := make([]string, cards.Pool().Size())
	for _, c := range cards.Pool().Cards() {
		names[c.ID()] = c.Name
	}
	return map[string]any{"columns": arrays.Describe(), "card_names": names, "card_features": arrays.CardFeatures()}
}

// Close frees the shared memory.
func (s *Service) Close() (err error) {
	for i := range s.deliveries {
		err = errors.Join(err, s.deliveries[i].close())
	}
	return err
}
