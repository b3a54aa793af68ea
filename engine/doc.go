// Package engine is Magic's rules for two players, over plain data.
//
// A [Game] always waits at one [Decision] with a list of [Action] values, of
// which [Game.Apply] takes one. Declarations such as attackers are groups of
// such picks, and no pick leads to a dead end. A game holds no closures and
// no goroutines, so [Game.CopyFrom] works at any decision.
//
// A [Card] is declared from parts ([Ability], [Effect], [Filter], [Cost]) that
// can be inspected and that describe themselves. Package cards holds the pool.
//
// A game knows every hidden card. What a seat may have of it is a [Snapshot],
// from which search bots sample worlds.
//
// "CR" cites the Comprehensive Rules of 17 April 2026, and "spec" the
// SpellBench v2 protocol.
package engine
