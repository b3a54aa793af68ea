// Package engine is Magic's rules for two players, over plain data.
//
// "CR" cites the Comprehensive Rules of 17 April 2026, and "spec" the
// SpellBench v2 protocol.
//
// # Playing
//
// A [Game] always waits at one [Decision] with a list of [Action] values, of
// which [Game.Apply] takes one. Declarations such as attackers are groups of
// such picks, and no pick leads to a dead end. A game holds no closures and
// no goroutines, so [Game.CopyFrom] works at any decision.
//
// A game knows every hidden card. What a seat may have of it is a [Snapshot],
// from which search bots sample worlds.
//
// # Declaring a card
//
// A [Card] is declared from parts that can be inspected and that describe
// themselves. Package cards holds the pool.
//
//   - An [Ability] that is played: [Spell], [Modal], [Activated], [ManaAbility], [Triggered], [Room]
//   - One that holds: [Static], [Enters], [ProtectionFrom], [BlockedByAtLeast]
//   - One that changes casting: [AltCast], [KickerCost], [Discount]
//   - An [Effect] on players: [Damage], [PreventColor], [GainLife], [LoseLife], [Draw], [Discard],
//     [ExileFromHand], [AddMana], [TakeInitiative], [Venture]
//   - On objects: [Move], [Destroy], [CreateToken], [Boost], [Goad], [PutCounters], [Attach], [Tap],
//     [Untap], [UntapChosen], [CounterSpell], [CopySpell]
//   - On a library: [Search], [Shuffle], [Mill], [Impulse], [PutBack], [Tuck], [Sift], [Recruit],
//     [Scry], [Reorder], [Dig], [Explore]
//   - On other effects: [If], [May], [MayPay]
//   - What these are made of: [Cost], [Target], [Ref], [Filter], [Amount], [Condition]
package engine
