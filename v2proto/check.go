package v2proto

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sbhost/sbhost/v2proto/internal/form"
)

func checkNameOrNull(name string) error {
	if name != "" && !form.IsCardName(name) {
		return fmt.Errorf("the name %+.80q is not in Unicode NFC", name)
	}
	return nil
}

// Check reports a seat, zone or name that the wire cannot carry. A null reference passes.
func (r ObjectRef) Check() error {
	switch {
	case r.ID == "":
		return nil
	case !r.Owner.Valid() || !r.Controller.Valid():
		return errors.New("the owner or controller is not a seat")
	case !r.Zone.Valid():
		return fmt.Errorf("%.40q is not a zone", r.Zone)
	}
	return checkNameOrNull(r.Name)
}

// Check reports a target that the wire cannot carry. A null target passes.
func (t TargetRef) Check() error {
	if t.Player.Valid && (!t.Player.Value.Valid() || t.Object.ID != "") {
		return errors.New("must name one seat or one object")
	}
	return t.Object.Check()
}

func checkRefs(refs []ObjectRef) error {
	for _, ref := range refs {
		if ref.IsNull() {
			return errors.New("holds a null reference")
		}
		if err := ref.Check(); err != nil {
			return err
		}
	}
	return nil
}

// need returns the complaint unless ok. With [cmp.Or] it makes a list of rules.
func need(ok bool, complaint string) error {
	if ok {
		return nil
	}
	return errors.New(complaint)
}

// isSet reports whether the list's values are valid and distinct.
func isSet[T ~string](list []T, valid func(T) bool) bool {
	seen := make(map[T]bool, len(list))
	for _, v := range list {
		if seen[v] || !valid(v) {
			return false
		}
		seen[v] = true
	}
	return true
}

func isFilledSet[T ~string](list []T, valid func(T) bool) bool {
	return len(list) > 0 && isSet(list, valid)
}

func filled(s string) bool { return s != "" }

func isHashID(id string) bool {
	digits, ok := strings.CutPrefix(id, hashPrefix)
	return ok && decodeHash(new([32]byte), digits) == nil
}

func (h *Hello) check() error {
	return need(form.IsU32(h.ProtocolMinor), "protocol_minor is out of range")
}

// check reports how the hello breaks spec 9.1.
func (h *EngineHello) check() error {
	ids := make([]string, len(h.Catalog))
	for i, deck := range h.Catalog {
		ids[i] = deck.CatalogID
		if err := cmp.Or(need(deck.Name != "", "the name is empty"), deck.Decklist.Check()); err != nil {
			return fmt.Errorf("catalog deck %.40q: %w", deck.CatalogID, err)
		}
	}
	e := h.Engine
	return cmp.Or(
		need(h.ProtocolMinor == Minor, "protocol_minor must not exceed the host's, which is 0"),
		need(e.Name != "" && e.Version != "" && e.RulesSnapshotID != "" && e.CardPoolIdentity != "",
			"engine: name, version, rules_snapshot_id and card_pool_identity must not be empty"),
		need(isFilledSet(h.Formats, filled), "formats must list one or more distinct formats"),
		need(isFilledSet(h.DeckSources, DeckSource.Valid), "deck_sources must be a nonempty subset of catalog and decklist"),
		need(isSet(ids, filled), "catalog ids must be distinct and not empty"),
		need(len(ids) == 0 || slices.Contains(h.DeckSources, SourceCatalog), "catalog must be empty when deck_sources lacks it"),
		h.EngineProfile.check(),
	)
}

func (p *EngineProfile) check() error {
	for _, kind := range [...]Kind{KindPass, KindPlayLand, KindCastSpell, KindDeclareAttack, KindDeclareBlock} {
		if !slices.Contains(p.DecisionKinds, kind) {
			return fmt.Errorf("decision_kinds lacks %s", kind)
		}
	}
	names := make([]string, len(p.Extensions))
	for i, extension := range p.Extensions {
		names[i] = extension.Name
	}
	ordered := func(d Opt[Default]) bool { return !d.Valid || d.Value == DefaultEngineOrder }
	d := p.Defaults
	return cmp.Or(
		need(isSet(p.DecisionKinds, Kind.Valid), "decision_kinds must be distinct kinds of v2.0"),
		need(isFilledSet(p.RulesSupported.Mulligan, MulliganRule.Valid) && isFilledSet(p.RulesSupported.StartingPlayer, StartRule.Valid),
			"rules_supported must hold nonempty subsets of the known rules"),
		need(ordered(d.TriggerOrder) && ordered(d.ReplacementOrder) && ordered(d.CombatDamageAssignment) &&
			(!d.ManaPayment.Valid || d.ManaPayment.Value == DefaultEngineAutopay), "engine_defaults holds an unknown rule"),
		need(isSet(names, form.IsExtensionName), "extensions must have distinct names of the form x_[a-z0-9_]+"),
	)
}

func (d *DeckSpec) check() error {
	if (d.CatalogID == "") == (d.Decklist == nil) {
		return errors.New("a deck needs exactly one of catalog_id and decklist")
	}
	if d.Decklist != nil {
		return d.Decklist.Check()
	}
	return nil
}

func (r *Rules) check() error {
	return cmp.Or(
		need(r.OpponentDecklist.Valid(), "rules: opponent_decklist must be visible or hidden"),
		need(r.Mulligan.Valid(), "rules: mulligan must be london or none"),
		need(r.StartingPlayer.Valid(), "rules: starting_player must be host_assigned or toss_winner_chooses"),
		need(r.StartingSeat.Valid == (r.StartingPlayer == StartHostAssigned), "rules: starting_seat must be set exactly with host_assigned"),
		need(isSet(r.CardNameDomain.Names, form.IsCardName), "rules: card_name_domain needs distinct names in Unicode NFC"),
		need(r.CardNameDomain.DomainID == NewNameDomain(r.CardNameDomain.Names).DomainID, "rules: domain_id does not match the names"),
		need(isSet(r.Extensions, form.IsExtensionName), "rules: extensions must be distinct names of the form x_[a-z0-9_]+"),
	)
}

func (r *Reset) check() error {
	return cmp.Or(
		need(r.GameID != "" && r.Format != "", "game_id and format must not be empty"),
		need(r.Seats[0].Seat == P0 && r.Seats[1].Seat == P1, "seats must list p0, then p1"),
		r.Seats[0].Deck.check(),
		r.Seats[1].Deck.check(),
		need(isHashID(r.Seats[0].Deck.DeckID) && isHashID(r.Seats[1].Deck.DeckID), `deck_id must be "sha256:" and 64 lowercase hex digits`),
		r.Rules.check(),
		need(r.MaxDecisions >= 0 && r.MaxSteps >= 0, "max_decisions and max_steps must not be negative"),
	)
}

func (s *Step) check() error {
	if s.Selection.Echo == nil {
		return errors.New("selection needs a semantic_echo")
	}
	return cmp.Or(
		need(s.GameID != "", "game_id must not be empty"),
		need(s.ExpectedStep >= 0 && form.IsU32(s.Selection.CandidateID), "expected_step or candidate_id is out of range"),
		s.Selection.Echo.Check(),
	)
}

func (v *ValidateDeck) check() error {
	return cmp.Or(need(v.Format != "", "format must not be empty"), need(v.Deck.DeckID == "", "deck/deck_id: unknown field"), v.Deck.check())
}

func (p *ProbeResample) check() error {
	return need(p.GameID != "" && form.IsU32(p.Samples), "game_id is empty or samples is out of range")
}

// Check reports how an engine's terminal breaks spec 9.5.
func (t *Terminal) Check() error {
	allowed := []Result{Win(P0, t.Reason), Win(P1, t.Reason), Draw(t.Reason), Truncated(t.Reason), Halted(t.Reason)}
	return cmp.Or(
		need(slices.Contains(allowed, t.Result), "outcome, classification and winner are not a combination that an engine may report"),
		need(t.Reason != "", "reason must not be empty"),
		need(t.StepCount >= 0 && t.DecisionCount >= 0, "step_count and decision_count must not be negative"),
	)
}
