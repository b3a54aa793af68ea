package engine

// Ref names the objects or players that an effect acts on: a [Role] or a [Filter].
type Ref interface {
	String() string
	ref()
}

// Role names objects or players by their part in a spell or ability.
type Role uint8

// The roles.
const (
	// You is the controller of the spell or ability.
	You Role = iota
	Opponent
	// This is its source.
	This
	Targets
	// TargetController is the targeted player, or the controller of the targeted object.
	TargetController
	// TargetGraveyards is the cards in the targeted players' graveyards.
	TargetGraveyards
	// It is the object that the previous effect made or moved.
	It
	// Subject is the object that a trigger is about, where the event left it.
	Subject
	SubjectController
	// Host is the permanent that the source is attached to.
	Host
	// ExiledByThis is the cards that the source's linked ability exiled (CR 607.2a).
	ExiledByThis
)

func (Role) ref()   {}
func (Filter) ref() {}

func (r Role) String() string {
	return [...]string{
		"you", "the opponent", "this", "the target", "the target's controller", "the target's whole graveyard",
		"it", "it", "its controller", "the creature wearing this", "the card that this exiled",
	}[r]
}

// named appends what a reference stands for now. What has left its zone is no longer named (CR 400.7).
func (g *Game) named(found []ID, ref Ref, s scope) []ID {
	role, ok := ref.(Role)
	if !ok {
		filter, _ := ref.(Filter)
		return g.matching(found, &filter, s)
	}
	switch role {
	case Targets:
		for _, id := range s.item.Chosen() {
			found = g.appendPresent(found, id)
		}
	case TargetGraveyards:
		for _, id := range s.item.Chosen() {
			if id.IsPlayer() {
				found = append(found, g.zones[id.Seat()][Graveyard]...)
			}
		}
	case ExiledByThis:
		for seat := range g.zones {
			for _, id := range g.zones[seat][Exile] {
				if g.objects[id].ExiledBy == s.source {
					found = append(found, id)
				}
			}
		}
	case This:
		found = g.appendPresent(found, s.source)
	case It:
		found = g.appendPresent(found, s.it)
	case Subject:
		found = g.appendPresent(found, s.item.Subject)
	case Host:
		found = g.appendPresent(found, g.objects[s.source].AttachedTo)
	case You, Opponent, TargetController, SubjectController:
		if seat := g.player(role, s); seat != NoSeat {
			found = append(found, seat.ID())
		}
	}
	return found
}

func (g *Game) appendPresent(found []ID, id ID) []ID {
	if id.IsPlayer() || id.IsObject() && g.objects[id].Zone != Gone {
		return append(found, id)
	}
	return found
}

// player returns the player whom a role stands for, or NoSeat.
func (g *Game) player(role Role, s scope) Seat {
	switch role {
	case Opponent:
		return s.you.Other()
	case Targets, TargetController:
		return s.item.TargetSeat
	case SubjectController:
		return g.seatOf(s.item.Subject)
	default:
		return s.you
	}
}

// seatOf returns a player, or an object's controller.
func (g *Game) seatOf(id ID) Seat {
	switch {
	case id.IsPlayer():
		return id.Seat()
	case id.IsObject():
		return g.objects[id].Owner
	}
	return NoSeat
}
