package engine

import "slices"

// Players says which players may be targeted.
type Players uint8

// The sets of players.
const (
	NoPlayer Players = iota
	AnyPlayer
	OpponentOnly
)

// Target is a target requirement (CR 115). The zero value asks for no target.
type Target struct {
	Objects *Filter
	Players Players
	// UpTo, if set, asks for at most that many targets instead of exactly one.
	UpTo int32
}

// Max returns the most targets that can be chosen.
func (t *Target) Max() int32 {
	if t.Objects == nil && t.Players == NoPlayer {
		return 0
	}
	return max(t.UpTo, 1)
}

// Min returns the fewest targets that can be chosen.
func (t *Target) Min() int32 {
	if t.UpTo > 0 {
		return 0
	}
	return t.Max()
}

func (t *Target) String() string {
	var kinds []string
	if t.Objects != nil {
		kinds = append(kinds, t.Objects.some(t.Max()))
	}
	switch {
	case t.Players == OpponentOnly:
		kinds = append(kinds, "the opponent")
	case t.Players == AnyPlayer && t.Max() > 1:
		kinds = append(kinds, plural(t.Max(), "player"))
	case t.Players == AnyPlayer:
		kinds = append(kinds, "a player")
	}
	if t.UpTo == 1 {
		kinds = append(kinds, "nothing")
	}
	return when(t.UpTo > 1, "at most ") + list(kinds, "or")
}

// legalTargets appends what a spell or ability may target: the opponent and
// their objects first, since a bot that takes the first candidate should not hit itself.
func (g *Game) legalTargets(found []ID, t *Target, s scope, self ID) []ID {
	if t.Players != NoPlayer {
		found = append(found, s.you.Other().ID())
	}
	if t.Objects != nil {
		start := len(found)
		found = g.matching(found, t.Objects, s)
		legal := slices.DeleteFunc(found[start:], func(id ID) bool { return id == self || g.shielded(id, s) }) // CR 115.5
		found = found[:start+len(legal)]
	}
	if t.Players == AnyPlayer {
		found = append(found, s.you.ID())
	}
	return found
}

// shielded reports whether hexproof or protection forbids targeting an object (CR 702.11b, 702.16b).
func (g *Game) shielded(id ID, s scope) bool {
	o := &g.objects[id]
	return o.Zone == Battlefield && (o.Has(Hexproof) && o.Owner != s.you || g.protected(id, s.source))
}

func (g *Game) hasTargets(t *Target, s scope, self ID) bool {
	var scratch scratchIDs
	return t.Players != NoPlayer || t.Min() == 0 || len(g.legalTargets(scratch[:0], t, s, self)) > 0
}

// chooseTargets asks for the targets of a spell or ability on the stack, and reports whether it has them all.
func (g *Game) chooseTargets(id ID) bool {
	item := g.item(id)
	t := &g.Script(item).Target
	more := g.selecting(t.Max())
	if len(g.picks) > 0 {
		item.TargetCount = int32(copy(item.Targets[:], g.picks))
	}
	if more {
		var scratch scratchIDs
		d := Decision{Seat: item.Controller, Source: id, Min: t.Min(), Max: t.Max()}
		g.offerPicks(d, ActTarget, g.legalTargets(scratch[:0], t, item.scope(), id))
		return false
	}
	for _, target := range g.takePicks() {
		g.notePair(EventTargeted, item.Controller, id, target, 0)
	}
	return true
}

func (g *Game) fireTargeted(id ID) {
	item := g.item(id)
	for _, target := range item.Chosen() {
		if o := &g.objects[target]; o.Zone == Battlefield && o.Owner != item.Controller {
			g.fire(happening{on: OnTargeted, object: target, cause: id, player: o.Owner})
		}
	}
}

// dropIllegalTargets erases targets that are no longer legal, and reports
// whether the spell or ability still resolves (CR 608.2b).
func (g *Game) dropIllegalTargets(item *StackItem) bool {
	t, s := &g.Script(item).Target, item.scope()
	resolves := item.TargetCount == 0
	for i, id := range item.Chosen() {
		if id.IsPlayer() || id.IsObject() && g.matches(t.Objects, id, s) && !g.shielded(id, s) {
			resolves = true
		} else {
			item.Targets[i] = None
		}
	}
	return resolves
}
