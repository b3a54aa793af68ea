package rulebot

import (
	"slices"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/cards"
	"github.com/sbhost/sbhost/v2proto"
)

// position is an observation in the engine's terms: a [policy.Position].
type position struct {
	view    *v2proto.Observation
	players [2]engine.Player
	objects []object
	handles map[string]engine.ID
	zones   [2][engine.Command][]engine.ID
	stack   []engine.StackItem

	decision engine.Decision
	actions  []engine.Action
	// candidates has the candidate for each action.
	candidates []int
	options    []string

	// decks has each seat's list, if it is shown, and unseen counts by CardID what is left of one.
	decks  [2][]engine.CardID
	unseen []int
	// What the seat remembers of its own picks, since no observation shows it.
	prevented   engine.Colors
	lastAbility int
}

type object struct {
	engine.Object
	characteristics *v2proto.Characteristics
}

func (p *position) Decision() engine.Decision                           { return p.decision }
func (p *position) Actions() []engine.Action                            { return p.actions }
func (p *position) Options() []string                                   { return p.options }
func (p *position) Turn() int32                                         { return int32(p.view.Turn) }
func (p *position) Step() engine.Step                                   { return steps[p.view.Phase] }
func (p *position) Active() engine.Seat                                 { return engine.Seat(p.view.ActiveSeat.Value) }
func (p *position) Prevented() engine.Colors                            { return p.prevented }
func (p *position) Player(seat engine.Seat) *engine.Player              { return &p.players[seat] }
func (p *position) Zone(seat engine.Seat, zone engine.Zone) []engine.ID { return p.zones[seat][zone] }
func (p *position) Object(id engine.ID) *engine.Object                  { return &p.objects[id].Object }
func (p *position) Card(id engine.ID) *engine.Card                      { return cards.Pool().Card(p.objects[id].Face) }
func (p *position) Stack() []engine.StackItem                           { return p.stack }

func (p *position) Initiative() engine.Seat {
	for seat := range engine.NoSeat {
		if slices.Contains(p.view.Players[seat].Designations, v2proto.DesignationInitiative) {
			return seat
		}
	}
	return engine.NoSeat
}

func (p *position) HasSubtype(id engine.ID, subtype engine.Subtype) bool {
	o := &p.objects[id]
	return hasSubtype(o.characteristics, subtype) || o.Has(engine.Changeling) && creatureTypes[subtype] ||
		o.characteristics == nil && slices.Contains(p.Card(id).Subtypes(), subtype)
}

// libraryLimit bounds the objects made for a hidden zone, whatever size an engine claims.
const libraryLimit = 1000

func (p *position) setDecks(start *v2proto.GameStart) {
	p.handles, p.unseen = map[string]engine.ID{}, make([]int, len(cards.Pool().Cards())+1)
	for seat, deck := range [...]*v2proto.Deck{&start.OwnDeck, start.OpponentDeck} {
		if deck == nil {
			continue
		}
		list := &p.decks[int(start.Seat)^seat]
		for _, row := range deck.Decklist {
			for range min(row.Count, libraryLimit) {
				*list = append(*list, definition(row.Name, false).ID())
			}
		}
	}
}

// observe rebuilds the position. Permanents come first, so that their handles last through a declaration.
func (p *position) observe(view *v2proto.Observation) {
	p.view, p.stack = view, p.stack[:0]
	p.objects = p.objects[:0]
	for range engine.P1.ID() + 1 { // no object, and the players
		p.objects = append(p.objects, object{Object: engine.Object{Zone: engine.Nowhere}})
	}
	clear(p.handles)
	for seat := range engine.NoSeat {
		from := &view.Players[seat]
		pool := from.ManaPool
		p.players[seat] = engine.Player{
			Life: int32(from.Life), LandsPlayed: int32(from.LandsPlayed), Mulligans: int32(from.MulligansTaken),
			Mana: engine.ManaPool{int32(pool.W), int32(pool.U), int32(pool.B), int32(pool.R), int32(pool.G), int32(pool.C)},
		}
		for zone := range p.zones[seat] {
			p.zones[seat][zone] = p.zones[seat][zone][:0]
		}
		p.addZone(seat, engine.Battlefield, from.Battlefield)
	}
	for seat := range engine.NoSeat {
		from := &view.Players[seat]
		p.addZone(seat, engine.Hand, from.Hand)
		p.addZone(seat, engine.Graveyard, from.Graveyard)
		p.addZone(seat, engine.Exile, from.Exile)
	}
	for i := range view.Stack {
		entry := &view.Stack[i]
		o := p.add(entry.ID, definition(entry.Name, false), entry.Characteristics, engine.Seat(entry.Controller), engine.Stack)
		o.Flags = flag(entry.Kind != v2proto.StackSpell, engine.FlagAbility) | flag(entry.Copy, engine.FlagCopy)
	}
	for i := range view.Known {
		known, zone := &view.Known[i], engine.Library
		if known.Zone == v2proto.ZoneHand {
			zone = engine.Hand
		}
		p.add(known.ID, definition(known.Name, false), nil, engine.Seat(known.Owner), zone)
	}
	for seat := range engine.NoSeat {
		p.linkPermanents(view.Players[seat].Battlefield)
		p.addUnseen(seat)
	}
	for i := range view.Stack {
		p.stack = append(p.stack, p.stackItem(&view.Stack[i]))
	}
}

// add makes an object, which holds until the next is made.
func (p *position) add(id string, card *engine.Card, c *v2proto.Characteristics, seat engine.Seat, zone engine.Zone) *engine.Object {
	handle := engine.ID(len(p.objects))
	p.objects = append(p.objects, object{engine.Object{Traits: traitsOf(c, card), Face: card.ID(), Owner: seat, Zone: zone}, c})
	if id != "" {
		p.handles[id] = handle
	}
	if zone < engine.Command {
		p.zones[seat][zone] = append(p.zones[seat][zone], handle)
	}
	return p.Object(handle)
}

func (p *position) addZone(seat engine.Seat, zone engine.Zone, records []v2proto.Object) {
	for i := range records {
		r := &records[i]
		state, card := r.Permanent, definition(r.Name, r.Token)
		if state != nil && state.PhasedOut {
			continue
		}
		if r.FaceDown {
			card = blank
		}
		o := p.add(r.ID, card, r.Characteristics, seat, zone)
		if o.Flags = flag(r.Token, engine.FlagToken); state == nil {
			continue
		}
		o.Flags |= flag(state.Tapped, engine.FlagTapped) | flag(state.SummoningSick, engine.FlagSick) |
			flag(state.Attacking, engine.FlagAttacking) | flag(state.Blocking, engine.FlagBlocking) |
			flag(slices.Contains(state.Statuses, v2proto.StatusGoaded), engine.FlagGoaded)
		o.Damage = int32(state.Damage)
		o.Counters[engine.PlusOne] = int32(state.Counters.Get(v2proto.CounterP1P1))
		o.Counters[engine.MinusToughness] = int32(state.Counters.Get("m0m1"))
		for _, chosen := range state.Chosen {
			o.Chosen |= colorBits[v2proto.Color(chosen.Value)]
		}
	}
}

func flag(set bool, f engine.Flags) engine.Flags {
	if set {
		return f
	}
	return 0
}

func (p *position) linkPermanents(records []v2proto.Object) {
	for i := range records {
		state := records[i].Permanent
		if state == nil || state.PhasedOut || state.AttachedTo.IsNull() && len(state.BlockedAttackers) == 0 {
			continue
		}
		o := p.Object(p.handles[records[i].ID])
		o.AttachedTo = p.target(state.AttachedTo)
		for _, attacker := range state.BlockedAttackers {
			o.Blocks = p.handles[attacker.ID]
			p.objects[o.Blocks].Flags |= engine.FlagBlocked
		}
	}
}

// addUnseen fills a seat's hidden zones with the cards of its list that are nowhere else, and then with blanks.
func (p *position) addUnseen(seat engine.Seat) {
	clear(p.unseen)
	for _, card := range p.decks[seat] {
		p.unseen[card]++
	}
	for i := range p.objects {
		if o := &p.objects[i]; o.Owner == seat && o.Face != 0 && !o.Flagged(engine.FlagToken|engine.FlagCopy|engine.FlagAbility) {
			card := cards.Pool().Card(o.Face)
			if card.Layout == engine.FaceCard {
				card = cards.Lookup(card.FullName())
			}
			p.unseen[card.ID()]--
		}
	}
	next, from := len(p.unseen)-1, &p.view.Players[seat]
	for zone, size := range [...]int{engine.Hand: from.HandCount, engine.Library: from.LibraryCount} {
		for len(p.zones[seat][zone]) < min(size, libraryLimit) {
			for next > 0 && p.unseen[next] <= 0 {
				next--
			}
			p.unseen[next]--
			p.add("", cards.Pool().Card(engine.CardID(next)), nil, seat, engine.Zone(zone))
		}
	}
}

func (p *position) target(ref v2proto.TargetRef) engine.ID {
	if ref.Player.Valid {
		return engine.Seat(ref.Player.Value).ID()
	}
	return p.handles[ref.Object.ID]
}

func (p *position) stackItem(entry *v2proto.StackEntry) engine.StackItem {
	id := p.handles[entry.ID]
	item := engine.StackItem{Object: id, Source: id, Controller: engine.Seat(entry.Controller), X: int32(entry.X.Value)}
	if source := p.handles[entry.Source.ID]; source != engine.None {
		item.Source = source
	}
	for _, target := range entry.Targets[:min(len(entry.Targets), engine.MaxTargets)] {
		item.Targets[item.TargetCount] = p.target(target)
		item.TargetCount++
	}
	if script := p.script(entry, p.Card(id)); script != nil {
		item.Script = script.ID
	}
	return item
}

// script finds what a stack entry does: by its text where that is the built-in engine's, else by the likeliest ability of its card.
func (p *position) script(entry *v2proto.StackEntry, card *engine.Card) *engine.Script {
	var scripts []*engine.Script
	likeliest := 0
	switch entry.Kind {
	case v2proto.StackSpell:
		for _, way := range definition(card.FullName(), false).Ways() {
			if way.Face == card && (scripts == nil || way.Method == engine.ByManaCost) {
				scripts = way.Modes
			}
		}
		if len(entry.Modes) > 0 {
			likeliest = entry.Modes[0]
		}
	case v2proto.StackActivatedAbility:
		scripts, likeliest = card.Activated(), p.lastAbility
	default:
		scripts = slices.Concat(card.Triggers(), card.Rooms())
		likeliest = slices.IndexFunc(scripts, func(s *engine.Script) bool {
			if room, ok := s.Part.(engine.Room); ok {
				progress := p.view.Players[entry.Controller].Progress
				return progress != nil && progress.DungeonRoom == room.Name
			}
			return s.Target.Max() > 0 || s.Optional()
		})
	}
	if i := slices.IndexFunc(scripts, func(s *engine.Script) bool { return entry.Text.Is(s.Text) }); i >= 0 {
		return scripts[i]
	}
	if likeliest >= 0 && likeliest < len(scripts) {
		return scripts[likeliest]
	}
	if len(scripts) > 0 {
		return scripts[0]
	}
	return nil
}

// noteColor remembers a color that was chosen to have its damage prevented.
func (p *position) noteColor(color v2proto.Color) {
	for i := range p.stack {
		if item := &p.stack[i]; item.Object == p.decision.Source {
			for effect := range cards.Pool().Script(item.Script).AllEffects() {
				if _, ok := effect.(engine.PreventColor); ok {
					p.prevented |= colorBits[color]
				}
			}
		}
	}
}
