package bots

import (
	"context"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/v2proto"
)

// referenceVersion is that of SpellBench's builtins, which these three match pick for pick.
const referenceVersion = "2.0.0"

func reference(name string, choose func(*agents.Decision) int) agents.Bot {
	return agents.Bot{Name: name, Version: referenceVersion, Inline: true,
		Choose: func(_ context.Context, d *agents.Decision) (int, error) { return choose(d), nil }}
}

// First always picks the first candidate, and so passes whenever it can.
func First() agents.Bot {
	return reference("first", func(*agents.Decision) int { return 0 })
}

// Uniform picks at random. The seed is the one that a tournament config gives a bot, usually 0.
func Uniform(seed uint64) agents.Bot {
	return reference("uniform", func(d *agents.Decision) int {
		// The reference draws once a decision, forced or not. Counting by
		// seat_step keeps the picks the same when the host skips the forced ones.
		return int(splitMix64(d.Game.AgentSeed^seed, d.SeatStep) % uint64(len(d.Candidates)))
	})
}

// splitMix64 returns draw n, from 0, of the generator with the given seed.
func splitMix64(seed uint64, n int) uint64 {
	z := seed + uint64(n+1)*0x9E3779B97F4A7C15
	z = (z ^ z>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}

// Heuristic keeps every hand, plays and activates all it can, always attacks and never blocks.
func Heuristic() agents.Bot {
	return reference("heuristic", func(d *agents.Decision) int {
		return d.Best(func(s *v2proto.Semantic) float64 {
			switch {
			case s.Kind == v2proto.KindMulligan && s.Yes:
				return 7
			case s.Kind == v2proto.KindPlayLand:
				return 6
			case s.Kind == v2proto.KindCastSpell:
				return 5
			case s.Kind == v2proto.KindActivateManaAbility, s.Kind == v2proto.KindActivateAbility:
				return 4
			case s.Kind == v2proto.KindDeclareAttack && !s.Target.IsNull():
				return 3
			case s.Kind == v2proto.KindDeclareBlock && s.Attacker.IsNull():
				return 2
			case s.Kind == v2proto.KindChooseStartingPlayer && s.Player == d.Game.Seat:
				return 1
			}
			return 0
		})
	})
}
