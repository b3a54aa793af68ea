package arrays

import (
	"strings"

	"github.com/sbhost/sbhost/engine/card"
)

// These lists are part of the layout, so they are spelled out here and do not follow the wire's or the rules' own.

// named is a flag of the rules with the wire's word for it.
type named[F any] struct {
	name string
	flag F
}

func names[F any](flags []named[F]) (list []string) {
	for _, f := range flags {
		list = append(list, f.name)
	}
	return list
}

var types = [...]named[card.Types]{
	{"land", card.Land}, {"creature", card.Creature}, {"artifact", card.Artifact},
	{"enchantment", card.Enchantment}, {"instant", card.Instant}, {"sorcery", card.Sorcery},
}

var keywords = [...]named[card.Keywords]{
	{"deathtouch", card.Deathtouch}, {"defender", card.Defender}, {"double_strike", card.DoubleStrike}, {"first_strike", card.FirstStrike},
	{"flash", card.Flash}, {"flying", card.Flying}, {"haste", card.Haste}, {"hexproof", card.Hexproof}, {"indestructible", card.Indestructible},
	{"infect", card.Infect}, {"lifelink", card.Lifelink}, {"menace", card.Menace}, {"reach", card.Reach}, {"trample", card.Trample},
	{"vigilance", card.Vigilance},
}

// Both are in the order of [card.Colors.Index].
var (
	colors = [...]string{"white", "blue", "black", "red", "green"}
	manas  = [...]string{"W", "U", "B", "R", "G", "C"}
)

// A vocabulary numbers words from 1. Any other word is 0.
type vocabulary map[string]int16

func numbered(text string) vocabulary {
	v := vocabulary{}
	for i, word := range strings.Fields(text) {
		v[word] = int16(i + 1)
	}
	return v
}

func (v vocabulary) list() []string {
	list := make([]string, len(v)+1)
	for word, number := range v {
		list[number] = word
	}
	return list
}

// lastLookup spares most candidates the lookup of their words, since those that are alike come together.
type lastLookup struct {
	word  string
	found int16
}

func (l *lastLookup) number(v vocabulary, word string) int16 {
	if word != l.word {
		l.word, l.found = word, v[word]
	}
	return l.found
}

// The values of the column zone.
const (
	ofPlayer = 1 + iota
	inHand
	onBattlefield
	inGraveyard
	inExile
	inCommand
	onStack
	inLibrary
)

var (
	zones  = numbered(`player hand battlefield graveyard exile command stack library`)
	phases = numbered(`pregame untap upkeep draw precombat_main beginning_of_combat declare_attackers declare_blockers
		combat_damage end_of_combat postcombat_main end_step cleanup`)
	kinds = numbered(`pass play_land cast_spell activate_mana_ability activate_ability special_action choose_target
		finish_target_selection choose_cost_target choose_cast_method choose_spell_mode choose_option choose_color choose_number
		choose_boolean choose_name select_object finish_selection optional_cost choose_cost_option optional_cast mulligan order_pick
		arrange_card choose_replacement choose_starting_player declare_attack declare_block distribute choose_pile`)
	// purposes has the kinds of cost too.
	purposes = numbered(`discard sacrifice exile destroy return_to_hand search reveal put_onto_battlefield put_into_hand
		put_into_graveyard legend_rule tap untap delve convoke attach keep vote modes may_ability optional_trigger may_cast
		change_copy_targets optional_replacement x_value amount life_payment cost_repetitions effect_option top_or_bottom
		odd_or_even mana protection effect card_name creature_type card_type land_type basic_land_type triggers library_top
		library_bottom mulligan_bottom arrangement scry surveil dig look_at_top pile_split damage combat_damage counters life
		mana_payment remove_counter other`)
	// words has the methods, mana, colors, destinations, optional costs, special actions and replaced events. No kind has two of those.
	words = numbered(`normal alternative flashback escape evoke overload adventure disturb foretell plot mdfc_back split_left
		split_right fuse prototype morph disguise madness miracle cascade discover rebound suspend free
		W U B R G C white blue black red green top bottom graveyard exile hand battlefield pile_0 pile_1
		kicker buyback entwine conspire casualty bargain gift offspring copy unless_payment additional turn_face_up unlock_door
		zone_change damage draw enter_battlefield counters life other`)
)
