package sim

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/agents/bots"
	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/engine/env"
	"github.com/sbhost/sbhost/internal/protocol/conformance"
	"github.com/sbhost/sbhost/v2proto"
)

// client is a bot that uses the service as docs/sim.md says.
type client struct {
	Service
	t      *testing.T
	choose func(c *client, d *v2proto.SeatDecision) (int, error)
}

func (c *client) send(format string, args ...any) gjson.Result {
	c.t.Helper()
	answer := string(c.Answer(c.t.Context(), fmt.Appendf(nil, format, args...)))
	if !gjson.Valid(answer) || strings.Index(answer, "\n") != len(answer)-1 {
		c.t.Fatalf("%.200s got %q", format, answer)
	}
	return gjson.Parse(answer)
}

func (c *client) ask(format string, args ...any) gjson.Result {
	c.t.Helper()
	answer := c.send(format, args...)
	if answer.Get("error").Exists() {
		c.t.Errorf("%.200s got %s", fmt.Sprintf(format, args...), answer.Raw)
	}
	return answer
}

func (c *client) tell(m v2proto.Message) { c.ask("%s", v2proto.AppendLine(nil, "r", m)) }

func (c *client) Hello(context.Context) (*v2proto.AgentHello, error) {
	return &v2proto.AgentHello{Bot: v2proto.BotInfo{Name: "client", Version: "1"}}, nil
}

func (c *client) Start(_ context.Context, game *agents.Game) error {
	c.tell(game.GameStart)
	return nil
}

func (c *client) Choose(_ context.Context, request *agents.Request) (pick int, err error) {
	c.tell(&request.Choose)
	if len(request.Decision.Candidates) > 1 {
		pick, err = c.choose(c, request.Decision)
		c.tell(&v2proto.Choice{CandidateID: pick})
	}
	return pick, err
}

func (*client) GameOver(context.Context, *v2proto.GameOver) error { return nil }
func (*client) Close(context.Context) agents.Report               { return agents.Report{} }

// eventless is the built-in engine as an external one looks.
type eventless struct{ host.Environment }

func play(t *testing.T, agent agents.Agent, deckID string) *host.Result {
	t.Helper()
	hello := env.Hello()
	deck, _ := host.CatalogDeck(hello, deckID)
	result, err := host.Play(t.Context(), host.Match{Config: host.NewConfig(hello, deck), Env: eventless{env.New()},
		Seats: [2]host.Seat{{Agent: agent, Deck: deck}, {Agent: bots.Heuristic().NewAgent(), Deck: deck}}})
	if err != nil || result.Halt != nil || result.Forfeit != nil && !result.Forfeit.Conceded {
		t.Fatal(err, result)
	}
	return result
}

func (c *client) suggestion(bot string) int {
	return int(c.ask(`{"op":"suggest","bot":%q}`, bot).Get("candidate").Int())
}

func TestFollowingTheSuggestionsPlaysTheBotsOwnGame(t *testing.T) {
	for _, spec := range []string{"bot", "heuristic", "uniform", "expert:0", "expert:16"} {
		bot, _ := bots.New(spec, 0)
		follower := &client{t: t, choose: func(c *client, _ *v2proto.SeatDecision) (int, error) {
			c.suggestion("first") // advisers do not disturb each other
			c.suggestion(spec)
			return c.suggestion(spec), nil
		}}
		if got, want := play(t, follower, "Affinity"), play(t, bot.NewAgent(), "Affinity"); got.Digest != want.Digest {
			t.Errorf("%s: the games differ", spec)
		}
	}
}

func TestAdviceDoesNotDependOnHowOftenItIsAsked(t *testing.T) {
	var advice [2][]int
	for i, always := range []bool{true, false} {
		play(t, &client{t: t, choose: func(c *client, d *v2proto.SeatDecision) (int, error) {
			if d.SeatStep%3 == 0 {
				advice[i] = append(advice[i], c.suggestion("bot"))
			} else if always {
				c.suggestion("bot")
			}
			return c.suggestion("uniform"), nil
		}}, "Rally")
	}
	if len(advice[0]) < 5 || fmt.Sprint(advice[0]) != fmt.Sprint(advice[1]) {
		t.Errorf("got %v", advice)
	}
}

func TestWorldsShowTheRealTableAtEveryChoice(t *testing.T) {
	for _, deck := range []string{"Wildfire", "Faeries", "Spy", "Elves"} {
		play(t, &client{t: t, choose: func(c *client, d *v2proto.SeatDecision) (int, error) {
			pick, shown := c.suggestion("bot"), gjson.ParseBytes(d.Observation.AppendJSON(nil))
			world := c.ask(`{"op":"sample"}`).Get("world")
			view := c.ask(`{"op":"view","world":%s}`, world).Get("observation")
			for _, path := range []string{"players.#.[life,hand_count,hand.#.object_id,battlefield.#.[object_id,card_name],graveyard.#.object_id]", "stack.#.object_id"} {
				if view.Get(path).Raw != shown.Get(path).Raw {
					t.Fatalf("%s, decision %d:\n got %s\nwant %s", deck, d.SeatStep, view.Get(path), shown.Get(path))
				}
			}
			if c.ask(`{"op":"step","world":%s,"candidate":%d}`, world, pick).Get("seat").Str != "" {
				next := c.ask(`{"op":"decision","world":%s}`, world).Get("decision")
				if strings.Contains(next.Raw, `"object_id":""`) || next.Get("observation.viewer").Str != next.Get("acting_seat").Str {
					t.Fatalf("%s, after decision %d: %s", deck, d.SeatStep, next.Raw)
				}
			}
			return pick, nil
		}}, deck)
	}
}

func TestAWrongRequestSpoilsNothing(t *testing.T) {
	play(t, &client{t: t, choose: func(c *client, d *v2proto.SeatDecision) (int, error) {
		if d.Observation.Turn < 3 {
			return c.suggestion("bot"), nil
		}
		c.ask(`{"op":"sample"}`)
		state := func() string {
			return c.ask(`{"op":"view","world":1}`).Raw + c.ask(`{"op":"rollouts","count":2,"turns":2,"seed":1}`).Raw + c.ask(`{"op":"text"}`).Raw
		}
		before := state()
		earlier := d.Clone()
		earlier.SeatStep--
		for request, want := range map[string]string{
			``:                                  wrongRequest,
			`[]`:                                wrongRequest,
			`{"op":"step"`:                      wrongRequest,
			`{"op":7}`:                          wrongRequest,
			`{"op":"jump"}`:                     wrongRequest,
			`{"op":"sample","sead":1}`:          wrongRequest,
			`{"op":"sample","seed":-1}`:         wrongRequest,
			`{"op":"step","world":1}`:           wrongRequest,
			`{"op":"step","candidate":0}`:       wrongRequest,
			`{"op":"free","world":1}`:           wrongRequest,
			`{"op":"copy","world":2}`:           unknownWorld,
			`{"op":"suggest","bot":"x"}`:        wrongRequest,
			`{"op":"rollouts"}`:                 wrongRequest,
			`{"op":"rollouts","count":1000000}`: overLimit,

			`{"op":"view","world":1,"seat":"p2"}`:                           wrongRequest,
			`{"op":"step","world":1,"candidate":0`:                          wrongRequest,
			`{"op":"step","world":1,"candidate":-1}`:                        wrongRequest,
			`{"op":"step","world":1,"candidate":0.5}`:                       wrongRequest,
			`{"op":"rollouts","count":9223372036854775807}`:                 overLimit,
			`{"op":"rollouts","count":1,"candidates":[]}`:                   wrongRequest,
			`{"op":"rollouts","count":1,"candidates":[0,99]}`:               wrongRequest,
			`{"op":"rollouts","count":1,"policy":"search"}`:                 wrongRequest,
			`{"op":"rollouts","count":1,"turns":-1}`:                        wrongRequest,
			`{"op":"rollouts","count":1,"as_dealt":true}`:                   wrongRequest,
			`{"response_type":"choice","selection":{"candidate_id":99}}`:    wrongRequest,
			`{"response_type":"choice","selection":{"candidate_id":"one"}}`: wrongRequest,

			string(v2proto.AppendLine(nil, "r", &v2proto.Choose{GameID: "another", Decision: d})):                 wrongRequest,
			string(v2proto.AppendLine(nil, "r", &v2proto.Choose{GameID: c.seat.start.GameID, Decision: earlier})): wrongRequest,
		} {
			if got := c.send("%s", request).Get("error"); got.Get("code").Str != want || got.Get("message").Str == "" {
				t.Errorf("%.100s: got %s, want %s", request, got, want)
			}
		}
		if after := state(); after != before {
			t.Errorf("before: %s\nafter: %s", before, after)
		}

		for range MaxWorlds - 1 {
			c.ask(`{"op":"copy","world":1}`)
		}
		for i, keep := range []string{"", `,"keep_forced":true`} {
			usual, other := c.ask(`{"op":"step","world":%d,"candidate":0%s}`, 2+i, keep), c.ask(`{"candidate":0%s, "world":%d, "op":"step"}`, keep, 4+i)
			if path := "[seat,candidates,turn]"; usual.Get(path).Raw != other.Get(path).Raw {
				t.Errorf("two spellings of a step gave %s and %s", usual, other)
			}
		}
		if got := c.send(`{"op":"sample"}`).Get("error.code").Str; got != overLimit {
			t.Errorf("one world too many: %q", got)
		}
		c.ask(`{"op":"free","worlds":[1,1,-5]}`)
		if got := c.ask(`{"op":"sample"}`).Get("world").Int(); got != MaxWorlds+1 {
			t.Errorf("the next world is %d", got)
		}
		return 0, agents.ErrConcede
	}}, "Burn")
}

// The made-up decisions fit no game, as those of an engine with other cards may not.
func TestForeignDecisionsAreToldAndNeverSimulatedWrongly(t *testing.T) {
	for _, kind := range v2proto.Kinds() {
		c, d := &client{t: t}, conformance.SampleDecision(kind, 0)
		c.tell(&v2proto.GameStart{GameID: "g", Seat: d.ActingSeat})
		c.tell(&v2proto.Choose{GameID: "g", Decision: d})
		status, rollouts := c.ask(`{"op":"status"}`), c.send(`{"op":"rollouts","count":1,"turns":1}`)
		if status.Get("verdict").Str == "exact" || status.Get("reasons.#").Int() == 0 ||
			status.Get("verdict").Str == "unavailable" && rollouts.Get("error.code").Str != unavailable {
			t.Errorf("%s: %s, %s", kind, status, rollouts)
		}
		c.ask(`{"op":"events"}`)
		c.suggestion("bot")
		if listed := c.ask(`{"op":"text","cards":true}`).Get("candidates.#").Int(); listed == 0 {
			t.Errorf("%s: the text has no choices", kind)
		}
	}
}
