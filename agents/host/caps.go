package host

import (
	"fmt"

	"github.com/sbhost/sbhost/v2proto"
)

// stallingWindow is the number of recent decisions by which stalling is judged (spec 11.4).
const stallingWindow = 250

// caps counts each seat's answers against its limits.
type caps struct {
	limits v2proto.Limits
	seats  [2]struct{ turn, inTurn, groups, steps int }
	// recent is a ring that names the seat behind each real choice, and is null for other answers.
	recent [stallingWindow]v2proto.Opt[v2proto.Seat]
}

// count takes in an answer, and names the cap that its seat has now reached, if any.
func (c *caps) count(d *v2proto.SeatDecision, pick int) (reached string) {
	var chooser v2proto.Opt[v2proto.Seat]
	if len(d.Candidates) > 1 && d.Candidates[pick].Semantic.Kind != v2proto.KindPass {
		chooser = v2proto.Some(d.ActingSeat)
	}
	c.recent[(c.seats[0].steps+c.seats[1].steps)%stallingWindow] = chooser

	s := &c.seats[d.ActingSeat]
	if s.turn != d.Observation.Turn {
		s.turn, s.inTurn = d.Observation.Turn, 0
	}
	s.inTurn++
	s.steps++
	if d.Group.Last() {
		s.groups++
	}
	switch {
	case s.inTurn >= c.limits.MaxSeatDecisionsPerTurn:
		return fmt.Sprintf("%v reached max_seat_decisions_per_turn (%d)", d.ActingSeat, s.inTurn)
	case s.groups >= c.limits.MaxSeatDecisionsPerGame:
		return fmt.Sprintf("%v reached max_seat_decisions_per_game (%d)", d.ActingSeat, s.groups)
	case s.steps >= c.limits.MaxSeatStepsPerGame:
		return fmt.Sprintf("%v reached max_seat_steps_per_game (%d)", d.ActingSeat, s.steps)
	}
	return ""
}

// blame returns the seat that stalled once capped has reached a cap, or null
// for a mandatory loop, and each seat's recent real choices.
func (c *caps) blame(capped v2proto.Seat) (staller v2proto.Opt[v2proto.Seat], choices [2]int) {
	for _, chooser := range c.recent {
		if chooser.Valid {
			choices[chooser.Value]++
		}
	}
	switch {
	case choices[capped.Other()] > choices[capped]:
		staller = v2proto.Some(capped.Other())
	case choices[capped] > 0:
		staller = v2proto.Some(capped)
	}
	return staller, choices
}
