package env

import (
	"slices"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/arrays"
	"github.com/sbhost/sbhost/v2proto"
)

// A Lens shows the worlds of one snapshot as a seat would be shown them. What it returns holds until its next use.
type Lens struct {
	sight   *sight
	encoder Encoder
}

// NewLens returns a seat's lens, which makes up the ids of objects.
func NewLens(seat engine.Seat) *Lens {
	return &Lens{sight: newSight(seat.Viewer(), v2proto.GameSecret{})}
}

// KeepIDs gives the objects of a newly sampled world the ids that they have in the seat's real view. Call it before any other method.
func (l *Lens) KeepIDs(world *engine.Game, view *v2proto.Observation) {
	keep := func(id engine.ID, ref *v2proto.ObjectRef) {
		if serial := world.Object(id).Serial(l.sight.viewer); serial != 0 {
			*bySerial(&l.sight.ids, serial) = ref.ID
		}
	}
	for seat := range engine.NoSeat {
		shown := view.Players[seat].Zones()
		for i, zone := range [...]engine.Zone{engine.Hand, engine.Battlefield, engine.Graveyard, engine.Exile, engine.Command} {
			if ids := world.Zone(seat, zone); len(ids) == len(shown[i]) {
				for j, id := range ids {
					keep(id, &shown[i][j].ObjectRef)
				}
			}
		}
	}
	if stack := world.Stack(); len(stack) == len(view.Stack) {
		for i := range stack {
			keep(stack[i].Object, &view.Stack[i].ObjectRef)
		}
	}
}

// View returns the seat's observation.
func (l *Lens) View(world *engine.Game) *v2proto.Observation { return l.sight.observe(world) }

// ViewArrays returns the seat's observation as numbers, so without candidates.
func (l *Lens) ViewArrays(world *engine.Game) *arrays.Decision {
	return l.encoder.encodeView(l.sight, world)
}

// Arrays returns the question that a world poses to the seat as numbers. Candidate i is action i.
func (l *Lens) Arrays(world *engine.Game) *arrays.Decision {
	l.sight.face(world)
	slices.Sort(l.sight.actions)
	return l.encoder.encode(l.sight)
}

// Decision returns the question that a world poses to the seat. Candidate i is action i.
func (l *Lens) Decision(world *engine.Game) *v2proto.SeatDecision {
	d := *l.sight.decide(world)
	inOrder := make([]v2proto.Candidate, len(d.Candidates))
	for i, action := range l.sight.actions {
		inOrder[action] = d.Candidates[i]
		inOrder[action].ID = action
	}
	d.Candidates = inOrder
	return &d
}
