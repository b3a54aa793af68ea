package engine

import "iter"

// ScriptID is a script's place in its [Table].
type ScriptID uint16

// ScriptKind tells what a script is the script of.
type ScriptKind uint8

// The kinds of script.
const (
	SpellScript ScriptKind = iota
	ActivatedScript
	TriggeredScript
	ManaScript
)

// Script is an ability, or one mode of a spell, ready to be played.
type Script struct {
	ID   ScriptID
	Kind ScriptKind
	// Card is the definition that declares it.
	Card *Card
	// Index is its place among the card's scripts of this kind.
	Index int32
	// Part is the declaration, and Text the declaration's description.
	Part    Ability
	Text    string
	Cost    Cost
	Target  Target
	Effects []Effect

	code []instruction
	// The declaration again, by kind, so that play needs no type assertion.
	activated *Activated
	triggered *Triggered
	mana      *ManaAbility
	// releases matches the permanents that the effects could sacrifice, return or untap.
	releases []*Filter
}

// instruction is a step of a script. Nested effects are laid out flat, so that
// one number says where a resolution stands.
type instruction struct {
	// effect is nil for a plain jump.
	effect Effect
	// jump is where to go on when there is no effect, or when a branch is not taken; 0 for neither.
	jump int32
}

// branch is an effect that leaves in frame.Yes which of two lists follows.
type branch interface {
	arms() (then, otherwise []Effect)
}

// Optional reports whether the ability does nothing unless its controller wants it to.
func (s *Script) Optional() bool {
	if len(s.Effects) != 1 {
		return false
	}
	switch e := s.Effects[0].(type) {
	case May:
		return e.Who == You
	case MayPay:
		return e.Who == You && e.Else == nil
	}
	return false
}

// useBit is the script's mark in Object.Used, or 0 if it can be used without limit.
func (s *Script) useBit() uint8 {
	const manaBits = 2 // a card has at most two mana abilities
	switch {
	case s.mana != nil && s.mana.OncePerTurn:
		return 1 << s.Index
	case s.activated != nil && s.activated.OncePerTurn:
		return 1 << (manaBits + s.Index)
	}
	return 0
}

// AllEffects yields every effect of the script, nested ones included.
func (s *Script) AllEffects() iter.Seq[Effect] {
	return func(yield func(Effect) bool) {
		for _, step := range s.code {
			if step.effect != nil && !yield(step.effect) {
				return
			}
		}
	}
}

func compile(code []instruction, effects []Effect) []instruction {
	for _, effect := range effects {
		at := len(code)
		code = append(code, instruction{effect: effect})
		if b, ok := effect.(branch); ok {
			then, otherwise := b.arms()
			code = append(compile(code, then), instruction{})
			skip := len(code) - 1
			code[at].jump = count(code)
			code = compile(code, otherwise)
			code[skip].jump = count(code)
		}
	}
	return code
}

// addScript registers a script as the next one of a card's list.
func (t *Table) addScript(list *[]*Script, s *Script) {
	s.ID, s.Index = ScriptID(len(t.scripts)), count(*list)
	t.scripts, *list = append(t.scripts, s), append(*list, s)
	s.Text = s.Part.String()
	s.code = compile(nil, s.Effects)
	s.Card.require(s.Target.UpTo <= MaxTargets, "more targets than MaxTargets")
	for effect := range s.AllEffects() {
		switch e := effect.(type) {
		case CreateToken:
			t.add(e.Token)
		case Boost:
			s.Card.requireActing(e.Keywords)
		case Venture:
			t.add(e.Dungeon)
		case Move:
			if e.What == Targets && e.To == Hand {
				s.releases = append(s.releases, s.Target.Objects)
			}
		case Untap:
			if e.What == Targets {
				s.releases = append(s.releases, s.Target.Objects)
			}
		case UntapChosen:
			s.releases = append(s.releases, &e.Filter)
		case MayPay:
			for i := range e.Options {
				if choice := &e.Options[i].Choose; choice.Verb.removes() {
					s.releases = append(s.releases, &choice.Filter)
				}
			}
		}
	}
}
