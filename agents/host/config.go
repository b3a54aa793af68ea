package host

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sbhost/sbhost/v2proto"
)

// Config is what the games of a run share.
type Config struct {
	Engine    *v2proto.EngineHello
	Format    string
	Rules     v2proto.Rules
	Time      v2proto.TimeControl
	Limits    v2proto.Limits
	Resources v2proto.Resources
}

// NewConfig returns the reference host's defaults for an engine's first
// format. The cards that may be named are those of the given decks, and agents
// are told them: with hidden decklists, give the engine's whole catalog as well.
func NewConfig(engine *v2proto.EngineHello, decks ...Deck) Config {
	var names []string
	for _, deck := range decks {
		names = append(names, deck.List.Names()...)
	}
	c := Config{
		Engine: engine,
		Rules: v2proto.Rules{
			OpponentDecklist: v2proto.DecklistVisible, Mulligan: v2proto.MulliganNone,
			StartingPlayer: v2proto.StartHostAssigned, StartingSeat: v2proto.Some(v2proto.P0),
			CardNameDomain: v2proto.NewNameDomain(names),
		},
		Time: v2proto.TimeControl{StartupMS: 300_000, GameStartMS: 60_000, BankMS: 600_000,
			IncrementMS: 2000, MaxDecisionMS: 60_000, EngineStepMS: 120_000},
		Limits: v2proto.Limits{MaxDecisions: 10_000, MaxSteps: 100_000, MaxSeatDecisionsPerTurn: 500,
			MaxSeatDecisionsPerGame: 4999, MaxSeatStepsPerGame: 49_999},
		Resources: v2proto.Resources{CPUs: 1, MemoryMB: 4096, EngineCPUs: 1},
	}
	if len(engine.Formats) > 0 {
		c.Format = engine.Formats[0]
	}
	if slices.Contains(engine.RulesSupported.Mulligan, v2proto.MulliganLondon) {
		c.Rules.Mulligan = v2proto.MulliganLondon
	}
	return c
}

// Check reports what would keep the engine from playing the decks under c (spec 11.1).
func (c *Config) Check(decks ...Deck) error {
	if err := errors.Join(checkTime(c.Time), checkLimits(c.Limits), c.checkDomain()); err != nil {
		return err
	}
	for _, deck := range decks {
		if err := c.Engine.Supports(c.reset(deck, deck)); err != nil {
			return fmt.Errorf("%s cannot play %s: %w", c.Engine.Engine.Name, deck.Name, err)
		}
	}
	return nil
}

// Enable turns on the extensions that an agent requires, as far as the engine has them.
func (c *Config) Enable(hello *v2proto.AgentHello) {
	enabled := slices.Clone(c.Rules.Extensions)
	for _, offered := range c.Engine.Extensions {
		if slices.Contains(hello.Requires.Extensions, offered.Name) {
			enabled = append(enabled, offered.Name)
		}
	}
	slices.Sort(enabled)
	c.Rules.Extensions = slices.Compact(enabled)
}

// Admit reports the first requirement of an agent that c does not meet (spec 11.1).
func (c *Config) Admit(hello *v2proto.AgentHello) error {
	for _, flag := range hello.Requires.Observation {
		if !c.Engine.Observation.Has(flag) {
			return fmt.Errorf("it requires the observation field %.60q, which the engine %s does not fill", flag, c.Engine.Engine.Name)
		}
	}
	for _, name := range hello.Requires.Extensions {
		if slices.Contains(c.Rules.Extensions, name) {
			continue
		}
		if c.Engine.HasExtension(name) {
			return fmt.Errorf("it requires the extension %q, which is not enabled", name)
		}
		return fmt.Errorf("it requires the extension %.60q, which the engine %s does not have", name, c.Engine.Engine.Name)
	}
	return nil
}

func (c *Config) reset(p0, p1 Deck) *v2proto.Reset {
	return &v2proto.Reset{
		Format: c.Format, Rules: c.Rules, MaxDecisions: c.Limits.MaxDecisions, MaxSteps: c.Limits.MaxSteps,
		Seats: [2]v2proto.SeatDeck{{Seat: v2proto.P0, Deck: p0.spec()}, {Seat: v2proto.P1, Deck: p1.spec()}},
	}
}

// checkDomain refuses a name domain from which a hidden list could be read (spec 12.2).
func (c *Config) checkDomain() error {
	if c.Rules.OpponentDecklist != v2proto.DecklistHidden {
		return nil
	}
	for _, deck := range c.Engine.Catalog {
		for _, name := range deck.Decklist.Names() {
			if !slices.Contains(c.Rules.CardNameDomain.Names, name) {
				return fmt.Errorf("the decklists are hidden, and card_name_domain could give them away: "+
					"it must hold every card of the engine's catalog, and lacks %.60q", name)
			}
		}
	}
	return nil
}

func checkTime(t v2proto.TimeControl) error {
	return errors.Join(
		inRange("startup_ms", t.StartupMS, 1), inRange("game_start_ms", t.GameStartMS, 1),
		inRange("bank_ms", t.BankMS, 1), inRange("increment_ms", t.IncrementMS, 0),
		inRange("max_decision_ms", t.MaxDecisionMS, 1), inRange("engine_step_ms", t.EngineStepMS, 1))
}

func checkLimits(l v2proto.Limits) error {
	err := errors.Join(
		inRange("max_decisions", l.MaxDecisions, 1), inRange("max_steps", l.MaxSteps, 1),
		inRange("max_seat_decisions_per_turn", l.MaxSeatDecisionsPerTurn, 1),
		inRange("max_seat_decisions_per_game", l.MaxSeatDecisionsPerGame, 1),
		inRange("max_seat_steps_per_game", l.MaxSeatStepsPerGame, 1))
	if err != nil {
		return err
	}
	return errors.Join(
		belowHalf("max_seat_decisions_per_game", l.MaxSeatDecisionsPerGame, "max_decisions", l.MaxDecisions),
		belowHalf("max_seat_steps_per_game", l.MaxSeatStepsPerGame, "max_steps", l.MaxSteps))
}

func inRange[N int | int64](key string, value N, least int64) error {
	if int64(value) < least || int64(value) > v2proto.MaxInt {
		return fmt.Errorf("%s is %d, but must be from %d to 2^53-1", key, value, least)
	}
	return nil
}

// belowHalf keeps a losing seat from running the game into an unrated truncation (spec 11.4).
func belowHalf(seatKey string, seatCap int, gameKey string, gameCap int) error {
	if 2*seatCap >= gameCap {
		return fmt.Errorf("%s (%d) must be below half of %s (%d): lower it, or raise %[3]s to %[5]d", seatKey, seatCap, gameKey, gameCap, 2*seatCap+1)
	}
	return nil
}
