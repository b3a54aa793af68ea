package engine

// beginCast puts a card on the stack (CR 601.2a).
func (g *Game) beginCast(id ID, wayIndex int32) {
	way, seat := &g.Card(id).ways[wayIndex], g.objects[id].Owner
	to := arrival{zone: Stack, cause: EventCast, face: way.Face.id, method: way.Method}
	if way.Method == ByBestow {
		to.flags = FlagBestowed
	}
	g.move(id, to)
	g.stack = append(g.stack, StackItem{
		Object: id, Source: id, Controller: seat, Script: way.Modes[0].ID, Way: uint8(wayIndex), Method: way.Method,
	})
	g.spawn(frame{Kind: announcing, Seat: seat, Object: id})
}

// beginActivation puts an activated ability on the stack (CR 602.2a).
func (g *Game) beginActivation(source ID, script *Script) {
	o := &g.objects[source]
	seat := o.Owner
	o.Used |= script.useBit()
	if o.Zone == Hand {
		g.revealInHand(source)
	}
	id := g.pushAbility(StackItem{Source: source, Controller: seat, Script: script.ID}, EventActivated)
	g.spawn(frame{Kind: announcing, Seat: seat, Object: id, Stage: targetStage})
}

// The stages of an announcement, in the order of CR 601.2. Abilities start at their targets.
const (
	modeStage = iota
	kickerStage
	xStage
	targetStage
	paymentStage
)

// announce takes a spell or ability on the stack through its choices and its payment.
func (g *Game) announce(f *frame) bool {
	for ; f.Stage < paymentStage; f.Stage++ {
		if !g.announceChoice(f) {
			return false
		}
	}
	b := g.billFor(g.item(f.Object))
	if !g.chooseCostObjects(&b, f.Object) {
		return false
	}
	paid := g.pay(&b)
	g.item(f.Object).Paid = paid
	if !g.objects[f.Object].Flagged(FlagAbility) {
		g.fire(happening{on: OnCast, object: f.Object, player: f.Seat}) // CR 601.2i
	}
	g.fireTargeted(f.Object)
	return true
}

func (g *Game) announceChoice(f *frame) bool {
	item := g.item(f.Object)
	switch f.Stage {
	case modeStage:
		return g.chooseMode(item)
	case kickerStage:
		return g.chooseKicker(item)
	case xStage:
		return g.chooseX(item)
	default:
		return g.chooseTargets(f.Object)
	}
}

// Way returns how a spell was cast.
func (g *Game) Way(spell *StackItem) *Way {
	return &g.table.cards[g.objects[spell.Object].Front].ways[spell.Way]
}

// Announced reports whether a spell's mode and its X have been chosen yet.
func (g *Game) Announced(spell *StackItem) (mode, x bool) {
	for i := range g.frames {
		if f := &g.frames[i]; f.Kind == announcing && f.Object == spell.Object {
			return f.Stage > modeStage, f.Stage > xStage
		}
	}
	return true, true
}

func (g *Game) chooseMode(item *StackItem) bool {
	modes := g.Way(item).Modes
	if len(modes) == 1 {
		return true
	}
	if a, ok := g.takeAnswer(); ok {
		item.Script = modes[a.Value].ID
		g.note(EventChoseMode, item.Controller, item.Object, a.Value)
		return true
	}
	for i, mode := range modes {
		if g.hasTargets(&mode.Target, item.scope(), item.Object) { // CR 700.2a
			g.offer(Action{Kind: ActMode, Value: int32(i)})
		}
	}
	g.pose(Decision{Seat: item.Controller, Source: item.Object, Max: count(modes)})
	return false
}

func (g *Game) chooseKicker(item *StackItem) bool {
	kicker := g.Card(item.Object).kicker
	if kicker == nil {
		return true
	}
	b := g.billFor(item)
	b.mana = b.mana.plus(kicker.Mana)
	d := Decision{Seat: item.Controller, Purpose: ForKicker, Source: item.Object}
	yes, ok := g.askYesNo(d, Action{Kind: ActOptionalCost}, g.canPay(&b))
	if yes {
		g.objects[item.Object].Flags |= FlagKicked
		g.note(EventKicked, item.Controller, item.Object, 0)
	}
	return ok
}

func (g *Game) chooseX(item *StackItem) bool {
	if !g.Way(item).Cost.Mana.X {
		return true
	}
	if a, ok := g.takeAnswer(); ok {
		item.X = a.Value
		g.objects[item.Object].ManaValue += a.Value // CR 202.3e
		g.note(EventChoseX, item.Controller, item.Object, a.Value)
		return true
	}
	for b := g.billFor(item); g.canPay(&b); b.mana.Generic++ {
		g.offer(Action{Kind: ActNumber, Value: count(g.actions)})
	}
	g.pose(Decision{Seat: item.Controller, Purpose: ForX, Source: item.Object, Max: count(g.actions) - 1})
	return false
}

// billFor returns the total cost of a spell or ability on the stack.
func (g *Game) billFor(item *StackItem) bill {
	if script := g.Script(item); script.Kind != SpellScript {
		return newBill(&script.Cost, item.Controller, item.Source)
	}
	return g.spellBill(g.Way(item), item.scope())
}

// spellBill applies CR 601.2f, to a spell on the stack or to a card that could be cast.
func (g *Game) spellBill(way *Way, s scope) bill {
	b := newBill(&way.Cost, s.you, s.source)
	if s.item != nil {
		b.mana.Generic += s.item.X
		if g.objects[s.source].Flagged(FlagKicked) {
			b.mana = b.mana.plus(way.Face.kicker.Mana)
		}
	}
	for i := range way.Face.discounts {
		if d := &way.Face.discounts[i]; g.holds(d.If, s) {
			b.mana.Generic = max(b.mana.Generic-g.amount(d.Amount, s), 0)
		}
	}
	return b
}
