package enginetest

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/cards"
)

// start is where a scenario begins.
type start struct {
	engine.Position
	// pregame, if not nil, lists the rules of a new game.
	pregame []string
}

var errNotPosition = errors.New("no part of a position")

// setup reads the position, and returns the statements that follow it.
func (s Scenario) setup() (start, []statement, error) {
	var st start
	for seat := range st.Sides {
		st.Sides[seat].Library = slices.Repeat([]*engine.Card{cards.Lookup("Plains")}, 20)
	}
	for i, statement := range s.statements {
		err := st.set(statement.key, statement.value)
		if errors.Is(err, errNotPosition) {
			return st, s.statements[i:], nil
		}
		for _, earlier := range s.statements[:i] {
			if earlier.key == statement.key {
				err = errors.New("the position has this already")
			}
		}
		if err != nil {
			return st, nil, s.fault(statement, err)
		}
	}
	return st, nil, nil
}

func (st *start) game() *engine.Game {
	if st.pregame == nil {
		return engine.NewPosition(cards.Pool(), st.Position)
	}
	config := engine.Config{
		First: st.Active, FirstChooses: slices.Contains(st.pregame, "toss"), Mulligans: slices.Contains(st.pregame, "mulligans"), Sink: st.Sink,
	}
	for seat, side := range st.Sides {
		for _, card := range side.Library {
			config.Decks[seat] = append(config.Decks[seat], card.ID())
		}
	}
	return engine.NewGame(cards.Pool(), config)
}

func (st *start) set(key, value string) (err error) {
	if seat, rest := cutSeat(key); seat != engine.NoSeat {
		return setSide(&st.Sides[seat], rest, value)
	}
	switch key {
	case "turn":
		st.Turn, err = parseNumber(value)
	case "step":
		st.Step, err = parseStep(value)
	case "active":
		st.Active, err = parseSeat(value)
	case "initiative":
		seat, err := parseSeat(value)
		if err != nil {
			return err
		}
		st.Sides[seat].Initiative = true
	case "pregame":
		st.pregame = strings.Split(value, ", ")
		for _, rule := range st.pregame {
			if rule != "plain" && rule != "mulligans" && rule != "toss" {
				return errors.New("the rules of a pregame are plain, mulligans and toss")
			}
		}
	default:
		return errNotPosition
	}
	return err
}

func setSide(side *engine.Side, key, value string) (err error) {
	switch key {
	case "life":
		if side.Life, err = parseNumber(value); err == nil && side.Life <= 0 {
			return errors.New("a player needs life")
		}
	case "lands played":
		side.LandsPlayed, err = parseNumber(value)
	case "mana":
		side.Mana, err = parseMana(value)
	case "room":
		side.Room, err = parseRoom(value)
	case "hand":
		side.Hand, err = parseCards(value)
	case "library":
		side.Library, err = parseCards(value)
	case "graveyard":
		side.Graveyard, err = parseCards(value)
	case "exile":
		side.Exile, err = parseCards(value)
	case "battlefield":
		side.Battlefield, err = parsePermanents(value)
	default:
		return errNotPosition
	}
	return err
}

// entry is one card of a list, with the facts in its parentheses.
type entry struct {
	name  string
	facts []string
}

// parseList reads "2 A, B (x, y)" as A, A and B.
func parseList(text string) []entry {
	var entries []entry
	for text != "" && text != "none" {
		var e entry
		head, rest, _ := strings.Cut(text, ", ")
		if name, _, ok := strings.Cut(head, " ("); ok {
			facts, after, _ := strings.Cut(text[len(name)+len(" ("):], ")")
			head, rest, e.facts = name, strings.TrimPrefix(after, ", "), strings.Split(facts, ", ")
		}
		var n int
		n, e.name = cutCount(head)
		entries, text = append(entries, slices.Repeat([]entry{e}, n)...), rest
	}
	return entries
}

// cutCount splits "2 things", and counts anything else once.
func cutCount(text string) (int, string) {
	first, rest, ok := strings.Cut(text, " ")
	if n, err := strconv.ParseUint(first, 10, 12); ok && err == nil {
		return int(n), rest
	}
	return 1, text
}

func cardName(card *engine.Card) string { return strings.ReplaceAll(card.Name, ",", "") }

func parseCard(name string) (*engine.Card, error) {
	if card := cards.Lookup(name); card != nil {
		return card, nil
	}
	for _, card := range cards.All() {
		if cardName(card) == name {
			return card, nil
		}
	}
	return nil, fmt.Errorf("no card is named %q", name)
}

func parseCards(text string) ([]*engine.Card, error) {
	var list []*engine.Card
	for _, e := range parseList(text) {
		card, err := parseCard(e.name)
		if err != nil {
			return nil, err
		}
		if e.facts != nil || card.Layout != engine.DeckCard {
			return nil, fmt.Errorf("%s: only plain cards can start in this zone", e.name)
		}
		list = append(list, card)
	}
	return list, nil
}

func parsePermanents(text string) ([]engine.Permanent, error) {
	entries := parseList(text)
	permanents := make([]engine.Permanent, len(entries))
	for i, e := range entries {
		card, err := parseCard(e.name)
		if err != nil {
			return nil, err
		}
		if !card.Printed().Is(engine.PermanentTypes) {
			return nil, fmt.Errorf("%s is no permanent", e.name)
		}
		permanents[i].Card = card
		for _, fact := range e.facts {
			if !setFact(&permanents[i], fact, entries) {
				return nil, fmt.Errorf("%s cannot start as %q", e.name, fact)
			}
		}
	}
	return permanents, nil
}

func setFact(p *engine.Permanent, fact string, battlefield []entry) bool {
	if host, ok := strings.CutPrefix(fact, "on "); ok {
		p.AttachedTo = 1 + slices.IndexFunc(battlefield, func(e entry) bool { return e.name == host })
		return p.AttachedTo > 0 && host != cardName(p.Card) && p.Card.Printed().Has(engine.Equip|engine.Bestow)
	}
	if color, ok := strings.CutPrefix(fact, "chosen "); ok {
		i := slices.Index(engine.AnyColor.Names(), color)
		p.Chosen = 1 << max(i, 0)
		return i >= 0
	}
	n, what := cutCount(fact)
	for kind := range engine.CounterKinds {
		if what == kind.String() {
			p.Counters[kind] = int32(n)
			return true
		}
	}
	switch what {
	case "tapped":
		p.Tapped = true
	case "sick":
		p.Sick = true
	case "damage":
		p.Damage = int32(n)
	default:
		return false
	}
	return true
}

func parseRoom(name string) (*engine.Script, error) {
	for _, script := range cards.Pool().Scripts() {
		if room, ok := script.Part.(engine.Room); ok && room.Name == name {
			return script, nil
		}
	}
	return nil, fmt.Errorf("no room is named %q", name)
}

func parseMana(text string) (engine.ManaPool, error) {
	var pool engine.ManaPool
	for _, symbol := range strings.TrimPrefix(text, "none") {
		if i := strings.IndexRune("WUBRGC", symbol); i >= 0 {
			pool[i]++
		} else if symbol != '{' && symbol != '}' {
			return pool, errors.New("mana is written with W, U, B, R, G and C")
		}
	}
	return pool, nil
}

func parseNumber(text string) (int32, error) {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return 0, fmt.Errorf("%q is no number", text)
	}
	return int32(n), nil
}

func parseStep(name string) (engine.Step, error) {
	var names []string
	for step := engine.StepUpkeep; step <= engine.StepCleanup; step++ {
		if step.String() == name {
			return step, nil
		}
		names = append(names, step.String())
	}
	return 0, fmt.Errorf("the steps are %s", strings.Join(names, ", "))
}

func parseSeat(name string) (engine.Seat, error) {
	seat, rest := cutSeat(name)
	if seat == engine.NoSeat || rest != "" {
		return 0, errors.New("the seats are p0 and p1")
	}
	return seat, nil
}

// cutSeat splits off a first word that is a seat. It returns NoSeat and the whole text if there is none.
func cutSeat(text string) (engine.Seat, string) {
	first, rest, _ := strings.Cut(text, " ")
	for seat := range engine.NoSeat {
		if first == seat.String() {
			return seat, rest
		}
	}
	return engine.NoSeat, text
}
