package engine

import "fmt"

// Way is one way to cast a card.
type Way struct {
	Method Method
	// From is the zone that the card is cast from. A card that an effect lets
	// its owner play from exile is cast in the ways of the hand.
	From Zone
	// Cost includes the spell's additional cost.
	Cost Cost
	If   Condition
	// Face is the spell's definition.
	Face *Card
	// Modes has one entry unless the spell is modal.
	Modes []*Script
}

func (w *Way) anytime() bool { return w.Face.printed.Is(Instant) || w.Face.printed.Has(Flash) }

// Method names a way to cast a card.
type Method uint8

// The methods.
const (
	ByManaCost Method = iota
	ByAlternative
	ByFlashback
	ByEscape
	ByMadness
	ByPlot
	ByBestow
	ByOmen
)

func (m Method) String() string {
	return [...]string{"mana cost", "alternative cost", "flashback", "escape", "madness", "plot", "bestow", "omen"}[m]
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
		Triggered{Keyword: Madness, On: onMadness, Effects: []Effect{castForMadness{way: count(c.ways)}}}.install(t, c)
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
