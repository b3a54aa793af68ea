package engine

import (
	"slices"
	"strings"
)

// If follows one of two lists of effects.
type If struct {
	Condition  Condition
	Then, Else []Effect
}

func (e If) arms() (then, otherwise []Effect) { return e.Then, e.Else }

func (e If) resolve(g *Game, f *frame, s scope) bool {
	f.Yes = e.Condition.holds(g, s)
	return true
}

func (e If) String() string {
	return "if " + e.Condition.String() + ", " + clause(e.Then) + when(e.Else != nil, "; if not, "+clause(e.Else))
}

// May lets a player decide whether the effects happen.
type May struct {
	Who  Role
	Then []Effect
}

func (e May) arms() (then, otherwise []Effect) { return e.Then, nil }

func (e May) resolve(g *Game, f *frame, s scope) (done bool) {
	d := Decision{Seat: g.player(e.Who, s), Purpose: ForMay, Source: f.Object}
	if script := g.Script(s.item); f.PC == 0 && script.Kind == TriggeredScript {
		d.Purpose = ForOptionalTrigger
	}
	f.Yes, done = g.askYesNo(d, Action{Kind: ActBoolean}, true)
	return done
}

func (e May) String() string {
	if e.Who == You {
		return "if you wish, " + clause(e.Then)
	}
	return clause(e.Then) + ", if they wish"
}

// MayPay lets a player pay one of some costs as the effect resolves (CR 118.12).
// With only an Else it is an "unless".
type MayPay struct {
	Who        Role
	Options    []Cost
	Then, Else []Effect
}

func (e MayPay) arms() (then, otherwise []Effect) { return e.Then, e.Else }

func (e MayPay) resolve(g *Game, f *frame, s scope) bool {
	payer := g.player(e.Who, s)
	if payer == NoSeat {
		return true
	}
	if f.Stage == 0 {
		option, ok := e.ask(g, Decision{Seat: payer, Source: f.Object}, s.source)
		if !ok || option == Decline {
			return ok
		}
		f.Stage, f.N = 1, option
	}
	b := newBill(&e.Options[f.N], payer, s.source)
	if !g.chooseCostObjects(&b, f.Object) {
		return false
	}
	g.pay(&b)
	f.Yes = true
	return true
}

func (e MayPay) ask(g *Game, d Decision, source ID) (option int32, answered bool) {
	payable := func(i int) bool {
		b := newBill(&e.Options[i], d.Seat, source)
		return g.canPay(&b)
	}
	if len(e.Options) == 1 {
		d.Purpose = e.purpose()
		yes, ok := g.askYesNo(d, Action{Kind: ActOptionalCost}, payable(0))
		if yes {
			return 0, ok
		}
		return Decline, ok
	}
	if a, ok := g.takeAnswer(); ok {
		return a.Value, true
	}
	for i := range e.Options {
		if payable(i) {
			g.offer(Action{Kind: ActCostOption, Value: int32(i)})
		}
	}
	g.offer(Action{Kind: ActCostOption, Value: Decline})
	g.pose(d)
	return 0, false
}

func (e MayPay) purpose() Purpose {
	switch {
	case e.Then == nil:
		return ForUnless
	case copies(e.Then):
		return ForCopy
	}
	return ForEffect
}

func copies(effects []Effect) bool {
	return slices.ContainsFunc(effects, func(effect Effect) bool {
		may, _ := effect.(May)
		_, ok := effect.(CopySpell)
		return ok || copies(may.Then)
	})
}

func (e MayPay) String() string {
	options := make([]string, len(e.Options))
	for i, option := range e.Options {
		options[i] = when(option.Mana.Value() > 0, "pay ") + option.String()
	}
	outcome := when(e.Then != nil, "; if so, "+clause(e.Then)) + when(e.Else != nil, "; if not, "+clause(e.Else))
	if e.Who != You {
		outcome = strings.ReplaceAll(outcome, e.Who.String(), "that player")
	}
	return e.Who.String() + " can " + list(options, "or") + outcome
}
