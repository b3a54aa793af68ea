package env_test

import (
	"bytes"
	"reflect"
	"slices"
	"testing"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/arrays"
	"github.com/sbhost/sbhost/engine/card"
	"github.com/sbhost/sbhost/engine/cards"
	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/v2proto"
)

// An episode is the protocol's game, and its arrays are those that an agent makes of the message that it is sent.
func TestTrainingAndPlayShareOneEncoding(t *testing.T) {
	eachGame(t, 1, func(t *testing.T, g *table) {
		episode := usedEpisode(t, g)
		var encoder arrays.Encoder
		var direct env.Encoder
		for g.response.Decision != nil {
			d, pick := g.response.Decision, g.pick()
			if len(d.Candidates) > 1 {
				sameArrays(t, episode.Arrays(&direct, d.ActingSeat), encoder.Encode(d), d)
				if g.random.IntN(16) == 0 && !bytes.Equal(canonical(episode.Decision()), canonical(d)) {
					t.Fatalf("the episode poses\n%s\nfor\n%s", canonical(episode.Decision()), canonical(d))
				}
				if g.random.IntN(8) == 0 {
					sameView(t, g, episode, d.ActingSeat.Other())
				}
				episode.Take(pick)
			}
			g.step(pick)
		}
		if result, over := episode.Result(); !over || result != g.response.Terminal.Result {
			t.Fatalf("the episode ends with %+v, the game with %+v", result, g.response.Terminal.Result)
		}
		sameView(t, g, episode, v2proto.P0)
	})
}

// usedEpisode starts a table's game in the memory of another one, which is left at a random moment.
func usedEpisode(t *testing.T, g *table) *env.Episode {
	t.Helper()
	episode, other := new(env.Episode), *g.reset
	other.GameSecret[0]++
	other.Seats[0].Deck, other.Seats[1].Deck = other.Seats[1].Deck, other.Seats[0].Deck
	if err := episode.Reset(&other); err != nil {
		t.Fatal(err)
	}
	for range g.random.IntN(300) {
		if _, over := episode.Result(); !over {
			episode.Take(g.random.IntN(len(episode.Actions())))
		}
	}
	if err := episode.Reset(g.reset); err != nil {
		t.Fatal(err)
	}
	return episode
}

// sameView holds the arrays of a seat that is not asked to its observation, and the hidden cards to what that leaves out.
func sameView(t *testing.T, g *table, episode *env.Episode, seat v2proto.Seat) {
	t.Helper()
	var direct env.Encoder
	d := &v2proto.SeatDecision{Observation: *g.Window(engine.Viewer(seat)).View()}
	seen := episode.Arrays(&direct, seat)
	sameArrays(t, seen, new(arrays.Encoder).Encode(d), d)

	layout, view := arrays.Describe(), &d.Observation
	want, got := view.Opponent().HandCount+view.Me().LibraryCount+view.Opponent().LibraryCount, direct.AppendHidden(nil)
	for _, o := range seen.Objects {
		want += int(o[slices.Index(layout.Objects, "face_down")] & o[slices.Index(layout.Objects, "theirs")])
	}
	if len(got) != want || slices.ContainsFunc(got, func(h arrays.Hidden) bool { return h[0] == 0 }) {
		t.Fatalf("%d cards are hidden, and the list is %v", want, got)
	}
	for _, k := range view.Known {
		known := arrays.Hidden{int16(cards.Lookup(k.Name).ID()), int16(slices.Index(layout.Values["zone"], string(k.Zone))), int16(k.Owner ^ seat), 0}
		if k.FromTop.Valid {
			known[3] = int16(k.FromTop.Value + 1)
		}
		if (k.FromTop.Valid || k.Zone == v2proto.ZoneHand) && !slices.Contains(got, known) {
			t.Fatalf("the hidden cards %v lack %v", got, known)
		}
	}
}

func TestDealingAgainLeavesTheArraysUnchanged(t *testing.T) {
	eachGame(t, 1, func(t *testing.T, g *table) {
		var worlds [2]engine.Game
		for ; g.response.Decision != nil; g.step(g.pick()) {
			d := g.response.Decision
			if len(d.Candidates) == 1 || g.random.IntN(4) > 0 {
				continue
			}
			snapshot := g.Window(engine.Viewer(d.ActingSeat)).Snapshot()
			var dealt [2]*arrays.Decision
			for i := range worlds {
				snapshot.SampleInto(&worlds[i], g.random)
				dealt[i] = env.NewLens(snapshot.Seat()).Arrays(&worlds[i])
			}
			sameArrays(t, dealt[0], dealt[1], d)
		}
	})
}

// A tracker adds such cards to its table. The second look finds the encoder's memory in use.
func TestCardsOutsideThePoolKeepTheirColumns(t *testing.T) {
	table := cards.Pool()
	var strangers []*engine.Card
	for _, name := range []string{"First Stranger", "Second Stranger"} {
		var c *engine.Card
		table, c = table.With(&card.Card{Name: name, Cost: card.Mana("{9}"), Type: "Artifact Creature - Golem", Power: 7, Toughness: 7})
		strangers = append(strangers, c)
	}
	side := engine.Side{Hand: strangers, Graveyard: strangers, Exile: strangers, Battlefield: []engine.Permanent{{Card: strangers[0]}}}
	g, lens := engine.NewPosition(table, engine.Position{Sides: [2]engine.Side{side, side}}), env.NewLens(engine.P0)
	for range 2 {
		d := lens.Decision(g)
		sameArrays(t, lens.Arrays(g), new(arrays.Encoder).Encode(d), d)
	}
}

func sameArrays(t *testing.T, got, want *arrays.Decision, d *v2proto.SeatDecision) {
	t.Helper()
	if reflect.DeepEqual(got, want) {
		return
	}
	for row := range min(len(got.Objects), len(want.Objects)) {
		if got.Cards[row] != want.Cards[row] || got.Objects[row] != want.Objects[row] || got.Links[row] != want.Links[row] {
			t.Errorf("row %d is\n%d %v %v, not\n%d %v %v", row, got.Cards[row], got.Objects[row], got.Links[row], want.Cards[row], want.Objects[row], want.Links[row])
		}
	}
	t.Fatalf("%d rows with\n%v %v, not %d with\n%v %v, for\n%s", len(got.Objects), got.State, got.Candidates, len(want.Objects), want.State, want.Candidates, canonical(d))
}
