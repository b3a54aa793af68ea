package env

import (
	"slices"
	"strconv"
	"sync"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/arrays"
	"github.com/sbhost/sbhost/engine/card"
	"github.com/sbhost/sbhost/v2proto"
)

// sight shows games to one viewer, in buffers that it reuses. It reads an
// object only through the viewer's serial, so it cannot name what they do not see.
type sight struct {
	viewer engine.Viewer
	// byHandle has ref give the ids of [arrays.HandleID].
	byHandle bool
	game     *engine.Game
	// actions gives the engine's action for each candidate. It begins in firstActions, since a trainer reads little else of a sight.
	actions      []int
	firstActions [16]int

	hasher *v2proto.ObjectIDs
	// ids and seen are indexed by serial.
	ids             []string
	seen            []seenObject
	characteristics map[look]*v2proto.Characteristics
	labels          map[labelKey]string

	decision v2proto.SeatDecision
	// shown has, by seat and zone, the object from which each of the decision's records was made.
	shown    [2][engine.Stack][]engine.Object
	twins    []twin
	options  []string
	known    []engine.KnownCard
	counters []engine.Counters
	targets  []engine.Target
}

type seenObject struct {
	look            look
	characteristics *v2proto.Characteristics
	permanent       *v2proto.Permanent
}

// look is all that an object's characteristics depend on, unless it is altered.
type look struct {
	engine.Traits
	face engine.CardID
}

func newSight(viewer engine.Viewer, secret v2proto.GameSecret) *sight {
	s := &sight{
		viewer: min(viewer, engine.Public), hasher: secret.ObjectIDs(),
		characteristics: map[look]*v2proto.Characteristics{}, labels: map[labelKey]string{},
	}
	s.actions = s.firstActions[:0]
	return s
}

// bySerial returns a serial's place in a list, which it lengthens as needed.
func bySerial[T any](list *[]T, serial uint32) *T {
	if missing := int(serial) + 1 - len(*list); missing > 0 {
		*list = append(*list, make([]T, missing)...)
	}
	return &(*list)[serial]
}

// idOf returns the keyed hash of the viewer and a serial (spec 5.3).
func (s *sight) idOf(serial uint32) string {
	id := bySerial(&s.ids, serial)
	if *id == "" && serial != 0 {
		var digits [10]byte
		*id = s.hasher.ID([...]string{"p0", "p1", "public"}[s.viewer], strconv.AppendUint(digits[:0], uint64(serial), 10))
	}
	return *id
}

// id is empty for an object that is gone or out of sight.
func (s *sight) id(object engine.ID) string { return s.idOf(s.game.Object(object).Serial(s.viewer)) }

// ref is null for an object that is gone or out of sight (spec 5.1).
func (s *sight) ref(id engine.ID) v2proto.ObjectRef {
	o := s.game.Object(id)
	serial := o.Serial(s.viewer)
	if serial == 0 {
		return v2proto.ObjectRef{}
	}
	if s.byHandle {
		return v2proto.ObjectRef{ID: arrays.HandleID(id)}
	}
	return v2proto.ObjectRef{
		ID: s.idOf(serial), Name: s.definition(id).Name, Owner: v2proto.Seat(o.Owner), Controller: v2proto.Seat(o.Controller), Zone: zones[o.Zone],
	}
}

// definition returns what the viewer knows an object to be: a face-down card is itself only to its controller (spec 6.8).
func (s *sight) definition(id engine.ID) *engine.Card {
	if o := s.game.Object(id); o.Flagged(engine.FlagFaceDown) && o.Controller.Viewer() == s.viewer {
		return s.game.Table().Card(o.Front)
	}
	return s.game.Card(id)
}

func (s *sight) target(id engine.ID) v2proto.TargetRef {
	if id.IsPlayer() {
		return v2proto.PlayerTarget(v2proto.Seat(id.Seat()))
	}
	return v2proto.ObjectTarget(s.ref(id))
}

// characteristicsOf returns a value that never changes, and that like objects share.
func (s *sight) characteristicsOf(id engine.ID) *v2proto.Characteristics {
	o := s.game.Object(id)
	switch {
	case o.Flagged(engine.FlagFaceDown) && o.Zone == engine.Exile && o.Controller.Viewer() != s.viewer:
		return nil
	case o.Flagged(engine.FlagFaceDown) && o.Zone == engine.Exile:
		return characteristics(s.definition(id).Printed(), s.definition(id).Subtypes(), nil)
	case o.Altered():
		return s.describe(id)
	}
	seen, now := bySerial(&s.seen, o.Serial(s.viewer)), look{o.Traits, o.Face}
	if seen.look != now {
		seen.look, seen.characteristics = now, s.characteristics[now]
		if seen.characteristics == nil {
			seen.characteristics = s.describe(id)
			s.characteristics[now] = seen.characteristics
		}
	}
	return seen.characteristics
}

func (s *sight) describe(id engine.ID) *v2proto.Characteristics {
	keywords := s.game.AppendKeywords(nil, id)
	if s.game.Object(id).Flagged(engine.FlagBestowed) {
		keywords = append(keywords, "enchant") // CR 702.103b
	}
	c := characteristics(&s.game.Object(id).Traits, s.game.AppendSubtypes(nil, id), keywords)
	if s.game.HasAllCreatureTypes(id) { // spec 6.4 asks for the current values
		c.Subtypes = append(c.Subtypes, slices.DeleteFunc(slices.Clone(creatureTypes()), func(t v2proto.Subtype) bool { return slices.Contains(c.Subtypes, t) })...)
	}
	return c
}

var creatureTypes = sync.OnceValue(func() []v2proto.Subtype { return words[v2proto.Subtype](card.CreatureTypes()) })

func characteristics(o *engine.Traits, subtypes []card.Subtype, keywords []string) *v2proto.Characteristics {
	c := &v2proto.Characteristics{
		Supertypes: words[v2proto.Supertype]((o.Types & card.Supertypes).Names()),
		Types:      words[v2proto.CardType]((o.Types &^ card.Supertypes).Names()),
		Subtypes:   words[v2proto.Subtype](subtypes),
		Colors:     words[v2proto.Color](o.Colors.Names()),
		Keywords:   words[v2proto.Keyword](append(o.Keywords.Names(), keywords...)),
		ManaValue:  int(o.ManaValue),
	}
	if o.Is(card.Creature) {
		c.Power, c.Toughness = v2proto.Some(int(o.Power)), v2proto.Some(int(o.Toughness))
	}
	return c
}

// resize sets a list's length. Elements keep their old contents, so that their own lists can be reused.
func resize[T any](list []T, n int) []T { return slices.Grow(reuse(list), n)[:n] }

// reuse empties a list and keeps its storage. Unlike list[:0] the result is
// never nil, so a nullable list is sent as [] and not as null.
func reuse[S ~[]E, E any](list S) S {
	if list == nil {
		return S{}
	}
	return list[:0]
}
