package engine

import (
	"fmt"
	"strings"
)

// Static is a continuous effect of a permanent (CR 604).
type Static struct {
	// Affects is [This], [Host] or a [Filter].
	Affects          Ref
	If               Condition
	Power, Toughness Amount
	Keywords         Keywords
	// Subtype and Grants are given to the Host only.
	Subtype Subtype
	Grants  *Triggered
}

// static is a Static with its granted ability compiled.
type static struct {
	Static
	granted []*Script
}

func (a Static) install(t *Table, c *Card) {
	c.require(a.Affects == Host || a.Subtype == "" && a.Grants == nil, "a subtype or trigger for others than its host")
	s := static{Static: a}
	if a.Grants != nil {
		a.Grants.register(t, c, &s.granted)
	}
	c.statics = append(c.statics, s)
}

func (a Static) String() string {
	gifts := boost(a.Power, a.Toughness, a.Keywords)
	if a.Subtype != "" {
		gifts = append(gifts, "the type "+string(a.Subtype))
	}
	if a.Grants != nil {
		gifts = append(gifts, `the ability "`+a.Grants.String()+`"`)
	}
	text := a.Affects.String() + " has " + list(gifts, "and") + when(a.Grants == nil, ".")
	if a.If != nil {
		text = "while " + a.If.String() + ", " + text
	}
	return capital(text)
}

// AltCast is another way to cast the card. Its method implies the zone and the
// rules that go with it. For [ByPlot], Cost is the cost to plot.
type AltCast struct {
	Method Method
	Cost   Cost
	If     Condition
}

func (a AltCast) install(t *Table, c *Card) {
	way := Way{Method: a.Method, From: Hand, Cost: a.Cost, If: a.If, Face: c}
	switch a.Method {
	case ByFlashback:
		c.printed.Keywords |= Flashback
		way.From = Graveyard
	case ByEscape:
		c.printed.Keywords |= Escape
		way.From = Graveyard
	case ByMadness:
		way.From = Nowhere // only the trigger casts it
		Triggered{Keyword: Madness, On: OnMadness, Effects: []Effect{castForMadness{way: count(c.ways)}}}.install(t, c)
	case ByPlot:
		c.printed.Keywords |= Plot
		c.plot = &a.Cost
		way.From, way.Cost = Exile, Cost{}
	case ByBestow:
		c.printed.Keywords |= Bestow
		aura := Spell{Target: Target{Objects: &Filter{Types: Creature}}}
		t.addScript(&way.Modes, &Script{Kind: SpellScript, Card: c, Part: aura, Target: aura.Target})
	default:
	}
	c.ways = append(c.ways, way)
}

func (a AltCast) String() string {
	text := [...]string{
		ByAlternative: "Alternative cost",
		ByFlashback:   "Flashback - Castable from your graveyard, and then exiled. Cost",
		ByEscape:      "Escape - Castable from your graveyard. Cost",
		ByMadness:     "Madness - When discarded, this is exiled and can be cast right then; if not, it goes to the graveyard. Cost",
		ByPlot:        "Plot - Set this aside from your hand, to be cast for free on a later turn; both have sorcery timing. Cost",
		ByBestow:      "Bestow - Castable as an Aura that targets a creature. Unattached, it is a creature. Cost",
		ByOmen:        "",
	}[a.Method]
	if a.If != nil {
		text += ", if " + a.If.String()
	}
	return text + ": " + a.Cost.String() + "."
}

// KickerCost is an optional additional cost (CR 702.33). See [WasKicked].
type KickerCost struct{ Mana ManaCost }

func (a KickerCost) install(_ *Table, c *Card) {
	c.printed.Keywords |= Kicker
	c.kicker = &a
}

func (a KickerCost) String() string { return "Kicker - Optional extra cost: " + a.Mana.String() + "." }

// Discount lowers the generic part of the spell's cost (CR 601.2f).
type Discount struct {
	Keyword Keywords
	Amount  Amount
	If      Condition
}

func (a Discount) install(_ *Table, c *Card) {
	c.printed.Keywords |= a.Keyword
	c.discounts = append(c.discounts, a)
}

func (a Discount) String() string {
	n, per := rate(a.Amount)
	text := fmt.Sprintf("%sCheaper by {%d}%s", label(a.Keyword), n, per)
	if a.If != nil {
		text += " if " + a.If.String()
	}
	return text + "."
}

// Enters changes how the permanent enters the battlefield (CR 614.1c).
type Enters struct {
	Tapped bool
	// WithX gives it as many +1/+1 counters as the X it was cast with.
	WithX bool
	// ChooseFrom has its controller choose one of these colors for it.
	ChooseFrom Colors
}

func (a Enters) install(_ *Table, c *Card) { c.enters = a }

func (a Enters) String() string {
	how := when(a.Tapped, " tapped") + when(a.WithX, " with X +1/+1 counters") +
		when(a.ChooseFrom != 0, when(a.Tapped || a.WithX, ",")+" with a color that you pick: "+list(a.ChooseFrom.Names(), "or"))
	return "Arrives" + how + "."
}

// ProtectionFrom is protection from the sources that match (CR 702.16). The filter's zone is ignored.
type ProtectionFrom struct{ Sources Filter }

func (a ProtectionFrom) install(_ *Table, c *Card) {
	c.printed.Keywords |= Protection
	c.protection = &a.Sources
}

func (a ProtectionFrom) String() string {
	return "Protection against " + strings.TrimSuffix(a.Sources.noun(), "permanent") + "sources."
}

// BlockedByAtLeast is how many creatures it takes to block this one (CR 509.1b).
type BlockedByAtLeast int32

func (a BlockedByAtLeast) install(_ *Table, c *Card) { c.minBlockers = int32(a) }

func (a BlockedByAtLeast) String() string {
	return fmt.Sprintf("It takes %d or more creatures to block this.", a)
}
