package env

import (
	"slices"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/card"
	"github.com/sbhost/sbhost/v2proto"
)

// history writes one seat's x_public_history_v1. It names a card only from an event that was
// cut for the seat, or from what the seat knows, so it tells nothing that the seat may not know.
type history struct {
	seat  engine.Seat
	sight *sight
	// events are those since the seat's last decision.
	events []v2proto.HistoryEvent
	// noCards has the serials of tokens, copies and abilities, whose moves are left out.
	noCards map[uint32]bool
	// told has the library cards whose places the seat has been told.
	told []engine.ID
	// arranging has the library cards that the latest decision of either seat showed. Only their number is told.
	arranging []engine.ID
	known     []engine.KnownCard
}

func newHistory(seat engine.Seat, s *sight) *history {
	return &history{seat: seat, sight: s, noCards: map[uint32]bool{}}
}

// note takes an event as it happens. The game is nil for the opening shuffles and draws.
func (h *history) note(g *engine.Game, table *engine.Table, e engine.Event) {
	e = e.For(h.seat.Viewer())
	player, owner := v2proto.Seat(e.Player), v2proto.Seat(e.Object.Seat)
	switch {
	case e.Kind == engine.EventTurnBegan:
		h.add(v2proto.HistoryEvent{Kind: v2proto.HistoryTurnBegan, Turn: int(e.Amount), ActiveSeat: player})
	case e.Kind == engine.EventDrew:
		h.add(v2proto.HistoryEvent{Kind: v2proto.HistoryDraw, Seat: owner, Card: h.card(table, e.Object)})
	case e.Kind == engine.EventShuffled:
		h.add(v2proto.HistoryEvent{Kind: v2proto.HistoryLibraryShuffled, Owner: player})
		h.told = slices.DeleteFunc(h.told, func(id engine.ID) bool { return g.Object(id).Owner == e.Player })
	case e.Kind == engine.EventMulliganed:
		h.noteMulligan(g, e.Player)
	case e.Kind == engine.EventArranged:
		h.noteArrangement(g, e.Player, int(e.Amount))
	case e.Kind == engine.EventRevealed && e.From == engine.Library:
		h.noteLooks(g)
	case e.Kind == engine.EventRevealed:
		h.noteReveal(owner, h.card(table, e.Object))
	case e.Moves && e.From == engine.Nowhere:
		h.noteCreation(g, table, e)
	case e.Moves:
		h.noteMove(table, e)
	}
}

func (h *history) add(e v2proto.HistoryEvent) { h.events = append(h.events, e) }

func (h *history) card(table *engine.Table, m engine.Mention) *v2proto.HistoryCard {
	if m.Card == 0 {
		return nil
	}
	return h.named(table.Card(m.Card), m.Seat, m.Serial)
}

func (h *history) named(c *engine.Card, owner engine.Seat, serial uint32) *v2proto.HistoryCard {
	return &v2proto.HistoryCard{ID: v2proto.Some(h.sight.idOf(serial)), Name: c.Name, Owner: v2proto.Seat(owner)}
}

func (h *history) noteReveal(owner v2proto.Seat, c *v2proto.HistoryCard) {
	if owner != v2proto.Seat(h.seat) {
		h.add(v2proto.HistoryEvent{Kind: v2proto.HistoryCardRevealed, Owner: owner, Zone: v2proto.ZoneHand, Card: c})
	}
}

// noteMulligan tells of a hand that is about to go back, for which the engine has no events.
func (h *history) noteMulligan(g *engine.Game, seat engine.Seat) {
	for _, id := range g.Zone(seat, engine.Hand) {
		e := v2proto.HistoryEvent{
			Kind: v2proto.HistoryZoneMove, Owner: v2proto.Seat(seat),
			From: v2proto.HistoryPlace{Zone: v2proto.ZoneHand}, To: v2proto.HistoryPlace{Zone: v2proto.ZoneLibrary},
		}
		if seat == h.seat {
			e.Card = h.named(g.Card(id), seat, 0)
		}
		h.add(e)
	}
}

func (h *history) noteCreation(g *engine.Game, table *engine.Table, e engine.Event) {
	h.noCards[e.Object.Serial] = true
	switch {
	case e.To == engine.Battlefield:
		h.add(v2proto.HistoryEvent{Kind: v2proto.HistoryTokenCreated, Controller: v2proto.Seat(e.Player), Card: h.card(table, e.Object)})
	case e.Kind == engine.EventActivated: // which reveals a source in a hand (CR 602.2a)
		id := g.Stack()[len(g.Stack())-1].Source
		if o := g.Object(id); o.Zone == engine.Hand {
			h.noteReveal(v2proto.Seat(o.Owner), h.named(g.Card(id), o.Owner, o.Serial(h.seat.Viewer())))
		}
	}
}

func (h *history) noteMove(table *engine.Table, e engine.Event) {
	if e.Method == card.ByPreparation {
		h.noCards[e.Object.Serial] = true
	}
	if h.noCards[e.Object.Serial] || table.Card(e.Object.Card).Layout == card.TokenCard || e.To == engine.Nowhere {
		return
	}
	owner, c := v2proto.Seat(e.Object.Seat), h.card(table, e.Object)
	move := v2proto.HistoryEvent{
		Kind: v2proto.HistoryZoneMove, Owner: owner, Card: c, From: v2proto.HistoryPlace{Zone: zones[e.From]}, To: v2proto.HistoryPlace{Zone: zones[e.To]},
	}
	if e.FromTop {
		move.From.FromTop = v2proto.Some(0)
	}
	if e.ToPlace > 0 {
		move.To.FromTop = v2proto.Some(int(e.ToPlace - 1))
	}
	if !e.From.Hidden() || !e.To.Hidden() || e.Object.Seat == h.seat {
		h.add(move)
		return
	}
	move.Card = nil
	h.add(move)
	if c != nil && e.To == engine.Hand {
		h.noteReveal(owner, c)
	}
}

// noteArrangement tells how many cards went where, and then the places of those that the seat knows.
func (h *history) noteArrangement(g *engine.Game, seat engine.Seat, atBottom int) {
	kept := slices.DeleteFunc(h.arranging, func(id engine.ID) bool { return g.Object(id).Zone != engine.Library })
	h.add(v2proto.HistoryEvent{Kind: v2proto.HistoryLibraryRearranged, Owner: v2proto.Seat(seat), TopCount: len(kept) - atBottom, BottomCount: atBottom})
	h.told = slices.DeleteFunc(h.told, func(id engine.ID) bool { return slices.Contains(kept, id) })
	h.arranging = kept[:0]
	h.noteLooks(g)
}

// noteLooks tells of the library cards whose places the seat has come to know.
func (h *history) noteLooks(g *engine.Game) {
	h.known = g.AppendKnown(h.known[:0], h.seat)
	var looks [2][]v2proto.HistoryCard
	before := slices.Clone(h.told)
	h.told = h.told[:0]
	for _, k := range slices.Backward(h.known) { // top first
		if k.Position < 0 {
			continue
		}
		library, c := g.Zone(k.Owner, engine.Library), h.named(g.Table().Card(k.Card), k.Owner, g.Object(k.Object).Serial(h.seat.Viewer()))
		id := library[k.Position]
		if k.FromBottom {
			c.FromBottom = v2proto.Some(int(k.Position))
		} else {
			c.FromTop, id = v2proto.Some(int(k.Position)), library[len(library)-1-int(k.Position)]
		}
		h.told = append(h.told, id)
		if !slices.Contains(before, id) {
			looks[k.Owner] = append(looks[k.Owner], *c)
		}
	}
	for owner, cards := range looks {
		if cards != nil {
			h.add(v2proto.HistoryEvent{Kind: v2proto.HistoryLookedAt, Owner: v2proto.Seat(owner), Cards: cards})
		}
	}
}

// noteDecision takes a decision of either seat.
func (h *history) noteDecision(g *engine.Game) {
	seat := g.Decision().Seat
	h.arranging = h.arranging[:0]
	for _, id := range g.Zone(seat, engine.Library) {
		if g.Object(id).Serial(seat.Viewer()) != 0 {
			h.arranging = append(h.arranging, id)
		}
	}
}

// deliver puts the events into the seat's decision.
func (h *history) deliver(g *engine.Game, d *v2proto.SeatDecision) {
	h.noteLooks(g)
	d.SetHistory(h.events)
	h.events = h.events[:0]
}
