package engine

// Duration is how long the effect of a resolved spell or ability lasts (CR 611.2a).
type Duration uint8

// The durations.
const (
	UntilEndOfTurn Duration = iota
	UntilYourNextTurn
)

func (d Duration) String() string {
	return [...]string{"for this turn", "until your next turn begins"}[d]
}

// lasting is the continuous effect of a resolved spell or ability on one permanent (CR 611.2c).
type lasting struct {
	Keywords         Keywords
	Object           ID
	Power, Toughness int32
	Goads            bool
	Until            Duration
	// Seat is the "you" of the duration.
	Seat Seat
}

type layer uint8

// The layers that the parts can touch (CR 613.1). Within each, all effects add
// and so commute, which makes timestamps needless.
const (
	typeLayer layer = iota
	abilityLayer
	sizeLayer
)

// applyLayers recomputes the traits of all permanents. Every primitive that can change them calls it.
func (g *Game) applyLayers() {
	statics := false
	for seat := range g.zones {
		for _, id := range g.zones[seat][Battlefield] {
			o := &g.objects[id]
			card := g.table.cards[o.Face]
			if o.AttachedTo == None {
				o.Flags &^= FlagBestowed // CR 702.103f
			}
			o.Flags &^= FlagGoaded
			o.resetTraits(card)
			statics = statics || card.statics != nil
		}
	}
	if statics {
		g.applyStatics(typeLayer)
		g.applyStatics(abilityLayer)
	}
	for i := range g.lasting {
		l := &g.lasting[i]
		o := &g.objects[l.Object]
		o.Keywords |= l.Keywords
		o.Power += l.Power
		o.Toughness += l.Toughness
		if l.Goads {
			o.Flags |= FlagGoaded
		}
	}
	if statics {
		g.applyStatics(sizeLayer)
	}
}

// resetTraits gives the object its printed traits, as changed by bestow and by counters.
func (o *Object) resetTraits(card *Card) {
	o.Traits = card.printed
	o.Power += o.Counters[PlusOne]
	o.Toughness += o.Counters[PlusOne] - o.Counters[MinusToughness]
	if o.Flagged(FlagBestowed) {
		o.Types &^= Creature
		o.Keywords |= Enchant
	}
}

func (g *Game) applyStatics(l layer) {
	for seat := range NoSeat {
		for _, id := range g.zones[seat][Battlefield] {
			statics := g.Card(id).statics
			for i := range statics {
				g.applyStatic(&statics[i].Static, l, scope{source: id, you: seat})
			}
		}
	}
}

func (g *Game) applyStatic(a *Static, l layer, s scope) {
	if !a.touches(l) || !g.holds(a.If, s) {
		return
	}
	var scratch scratchIDs
	for _, id := range g.named(scratch[:0], a.Affects, s) {
		o := &g.objects[id]
		switch l {
		case typeLayer:
			o.Augmented = true
		case abilityLayer:
			o.Keywords |= a.Keywords
			o.Augmented = o.Augmented || a.Grants != nil
		case sizeLayer:
			o.Power += g.amount(a.Power, s)
			o.Toughness += g.amount(a.Toughness, s)
		}
	}
}

func (a *Static) touches(l layer) bool {
	switch l {
	case typeLayer:
		return a.Subtype != ""
	case abilityLayer:
		return a.Keywords != 0 || a.Grants != nil
	default:
		return a.Power != nil || a.Toughness != nil
	}
}

// eachAugment visits the statics by which attachments give a permanent subtypes or triggers.
func (g *Game) eachAugment(host ID, visit func(*static)) {
	if !g.objects[host].Augmented {
		return
	}
	for seat := range NoSeat {
		for _, id := range g.zones[seat][Battlefield] {
			if g.objects[id].AttachedTo != host {
				continue
			}
			statics := g.Card(id).statics
			for i := range statics {
				if s := &statics[i]; s.Affects == Host && g.holds(s.If, scope{source: id, you: seat}) {
					visit(s)
				}
			}
		}
	}
}
