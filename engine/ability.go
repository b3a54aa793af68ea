package engine

import (
	"fmt"
	"strings"
)

// Ability is a part of a card: one paragraph of its rules.
type Ability interface {
	// String describes the ability in whole sentences.
	String() string
	install(t *Table, c *Card)
}

// Spell is what an instant or sorcery does.
type Spell struct {
	// Extra is an additional cost (CR 601.2f).
	Extra   Choice
	Target  Target
	Effects []Effect
}

func (a Spell) install(t *Table, c *Card) {
	c.require(c.modes == nil, "two spell abilities that are not a Modal")
	a.addMode(t, c)
}

func (a Spell) addMode(t *Table, c *Card) {
	if a.Extra.Count > 0 {
		c.extraCost = a.Extra
	}
	t.addScript(&c.modes, &Script{Kind: SpellScript, Card: c, Part: a, Target: a.Target, Effects: a.Effects})
}

func (a Spell) String() string {
	return when(a.Extra.Count > 0, "Extra cost: "+a.Extra.String()+". ") + capital(describe(a.Target, a.Effects))
}

// Modal is a spell whose caster chooses one of several modes (CR 700.2).
type Modal []Spell

func (a Modal) install(t *Table, c *Card) {
	for _, mode := range a {
		mode.addMode(t, c)
	}
}

func (a Modal) String() string {
	modes := make([]string, len(a))
	for i, mode := range a {
		modes[i] = fmt.Sprintf("(%d) %s", i+1, mode)
	}
	return "Pick one mode. " + strings.Join(modes, " ")
}

// Activated is an activated ability that uses the stack (CR 602).
type Activated struct {
	// Keyword labels the ability, as Equip does.
	Keyword Keywords
	// From is the zone where it works: the battlefield, the hand or the graveyard.
	From          Zone
	Cost          Cost
	SorceryTiming bool
	OncePerTurn   bool
	Target        Target
	Effects       []Effect
}

func (a Activated) install(t *Table, c *Card) {
	c.printed.Keywords |= a.Keyword
	c.require(a.From == Battlefield || a.From == Hand || a.From == Graveyard, "an ability that works from the "+a.From.String())
	c.require(!a.Cost.Mana.X, "an ability that costs {X}")
	c.activatesFrom |= 1 << a.From
	t.addScript(&c.activated, &Script{
		Kind: ActivatedScript, Card: c, Part: a, Cost: a.Cost, Target: a.Target, Effects: a.Effects, activated: &a,
	})
}

func (a Activated) String() string {
	return label(a.Keyword) + capital(a.Cost.String()) + ": " + capital(describe(a.Target, a.Effects)) +
		when(a.From != Battlefield, " Works from your "+a.From.String()+".") +
		when(a.SorceryTiming, " Sorcery timing.") + when(a.OncePerTurn, " Once a turn.")
}

// ManaAbility is an activated ability that adds mana at once (CR 605).
type ManaAbility struct {
	Cost        Cost
	OncePerTurn bool
	// Colors are the types of mana of which the player picks one. With
	// OrChosen, the color chosen as the permanent entered is among them.
	Colors   Colors
	OrChosen bool
	// Amount is one if nil.
	Amount Amount
	// Effects follow the mana. They must ask nothing.
	Effects []Effect
}

func (a ManaAbility) install(t *Table, c *Card) {
	for _, other := range c.mana {
		// The planner weighs a free ability against one that costs mana, and no other pair.
		c.require((other.Cost.Mana.Value() == 0) != (a.Cost.Mana.Value() == 0), "two mana abilities of one class")
	}
	c.require(a.Cost.Mana.Value() == a.Cost.Mana.Generic, "a mana ability that costs colored mana")
	c.require(a.Cost.Life == 0, "a mana ability that costs life")
	choice := a.Cost.Choose
	c.require(choice.Count == 0 || choice.Count == 1 && choice.Verb == PayTap, "a mana ability whose cost the planner cannot choose")
	t.addScript(&c.mana, &Script{Kind: ManaScript, Card: c, Part: a, Cost: a.Cost, Effects: a.Effects, mana: &a})
}

// HasSideEffect reports whether using the ability does more than tap its source and trade mana.
func (a *ManaAbility) HasSideEffect() bool {
	c := &a.Cost
	return a.Effects != nil || c.Self != PayNothing || c.Choose.Count > 0 || c.Counters > 0
}

func (a *ManaAbility) variable() bool {
	_, fixed := a.Amount.(N)
	return a.Amount != nil && !fixed
}

func (a ManaAbility) String() string {
	n, per := rate(a.Amount)
	n = max(n, 1)
	var kinds []string
	for _, symbol := range a.Colors.Symbols() {
		kinds = append(kinds, strings.Repeat("{"+symbol+"}", int(n)))
	}
	if a.Colors == AnyColor {
		kinds = []string{fmt.Sprint(n, " mana of a color that you pick")}
	}
	if a.OrChosen {
		kinds = append(kinds, fmt.Sprint(n, " mana of the color picked for this"))
	}
	return strings.TrimSpace(capital(a.Cost.String())+": Make "+list(kinds, "or")+per+". "+capital(describe(Target{}, a.Effects))) +
		when(a.OncePerTurn, " Once a turn.")
}

// Triggered is a triggered ability (CR 603).
type Triggered struct {
	// Keyword labels the ability, as Ward does.
	Keyword Keywords
	On      Occasion
	// Of is whom it must happen to: this object if nil, [You], or a [Filter].
	Of Ref
	// From is the zone from which it watches others: the battlefield or the graveyard.
	From Zone
	// Nth, if set, is which draw of the turn or which lore counter it must be.
	Nth int32
	// If must hold both when it triggers and when it resolves (CR 603.4).
	If      Condition
	Target  Target
	Effects []Effect
}

func (a Triggered) install(t *Table, c *Card) {
	c.printed.Keywords |= a.Keyword
	if a.Of != nil {
		c.watches |= a.On
	}
	if a.On == OnLore {
		c.finalChapter = max(c.finalChapter, a.Nth)
	}
	a.register(t, c, &c.triggers)
}

func (a Triggered) register(t *Table, c *Card, list *[]*Script) {
	role, isRole := a.Of.(Role)
	c.require(!isRole || role == You, "a trigger whose Of is not nil, You or a Filter")
	c.require(isRole || a.On&playerOccasions == 0, "a trigger on what happens to a player, without Of: You")
	c.require(a.From == Battlefield || a.From == Graveyard, "a trigger that watches from the "+a.From.String())
	if a.Of != nil {
		t.watchedFrom[a.From] |= a.On
	}
	t.addScript(list, &Script{Kind: TriggeredScript, Card: c, Part: a, Target: a.Target, Effects: a.Effects, triggered: &a})
}

func (a Triggered) String() string {
	subject := "this"
	if filter, ok := a.Of.(Filter); ok {
		subject = filter.one()
	}
	text := label(a.Keyword) + "When " + a.On.describe(subject, a.Nth)
	if a.From != Battlefield {
		text += " while this is in your " + a.From.String()
	}
	if a.If != nil {
		text += ", if " + a.If.String()
	}
	return text + ", " + describe(a.Target, a.Effects)
}

// Room is a room of a dungeon, and the ability that entering it triggers
// (CR 309.4). The first room is the entrance.
type Room struct {
	Name string
	// Next names the rooms that it leads to.
	Next    []string
	Target  Target
	Effects []Effect
}

func (a Room) install(t *Table, c *Card) {
	t.addScript(&c.rooms, &Script{
		Kind: TriggeredScript, Card: c, Part: a, Target: a.Target, Effects: a.Effects, triggered: &Triggered{},
	})
}

func (a Room) String() string {
	return a.Name + ": " + capital(describe(a.Target, a.Effects)) + when(a.Next != nil, " (Next: "+list(a.Next, "or")+")")
}
