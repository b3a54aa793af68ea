package v2proto

import "slices"

// Accepts returns the [*Error] with which an engine refuses step when r is its
// latest response, in the order of spec 9.4, or nil. A nil r means no game yet.
func (r *Response) Accepts(step *Step) error {
	id := step.Selection.CandidateID
	switch {
	case r == nil:
		return Errorf(CodeStepBeforeReset, "no game has been reset")
	case step.GameID != r.GameID:
		return Errorf(CodeGameIDMismatch, "the current game is %q", r.GameID)
	case r.Decision == nil:
		return Errorf(CodeGameAlreadyTerminal, "the game %q is over", r.GameID)
	case step.ExpectedStep != r.Step:
		return Errorf(CodeExpectedStepMismatch, "the pending step is %d, not %d", r.Step, step.ExpectedStep)
	case id < 0 || id >= len(r.Decision.Candidates):
		return Errorf(CodeCandidateIDOutOfRange, "there is no candidate %d among %d", id, len(r.Decision.Candidates))
	case step.Selection.Echo == nil || !step.Selection.Echo.Equal(&r.Decision.Candidates[id].Semantic):
		return Errorf(CodeSemanticEchoMismatch, "the echo is not the semantic of candidate %d", id)
	}
	return nil
}

// Supports returns the [*Error] with which the engine that said h refuses a
// reset, or nil. It cannot tell whether the engine knows a decklist's cards.
func (h *EngineHello) Supports(reset *Reset) error {
	var lists [2]Decklist
	for i, seat := range reset.Seats {
		var err error
		if lists[i], err = h.Resolve(reset.Format, seat.Deck); err != nil {
			return err
		}
	}
	for i, seat := range reset.Seats {
		if id := lists[i].ID(); seat.Deck.DeckID != id {
			return Errorf(CodeDeckIDMismatch, "the list of %s has the deck_id %s", seat.Seat, id)
		}
	}
	return h.supportsRules(&reset.Rules)
}

// Resolve returns the list that a deck stands for, or the [*Error] for a
// format, deck source or catalog id that the engine does not declare.
func (h *EngineHello) Resolve(format string, deck DeckSpec) (Decklist, error) {
	if !slices.Contains(h.Formats, format) {
		return nil, Errorf(CodeUnsupportedFormat, "the engine plays %q, not %.80q", h.Formats, format)
	}
	if deck.CatalogID == "" {
		if !slices.Contains(h.DeckSources, SourceDecklist) {
			return nil, Errorf(CodeUnsupportedDeck, "the engine plays only the decks of its catalog")
		}
		return deck.Decklist, nil
	}
	for _, entry := range h.Catalog {
		if entry.CatalogID == deck.CatalogID {
			return entry.Decklist, nil
		}
	}
	return nil, Errorf(CodeUnsupportedDeck, "the catalog has no deck %.80q", deck.CatalogID)
}

func (p *EngineProfile) supportsRules(rules *Rules) error {
	switch {
	case !slices.Contains(p.RulesSupported.Mulligan, rules.Mulligan):
		return Errorf(CodeUnsupportedRule, "the engine supports the mulligan rules %q, not %q", p.RulesSupported.Mulligan, rules.Mulligan)
	case !slices.Contains(p.RulesSupported.StartingPlayer, rules.StartingPlayer):
		return Errorf(CodeUnsupportedRule, "the engine supports the starting_player rules %q, not %q",
			p.RulesSupported.StartingPlayer, rules.StartingPlayer)
	case rules.Probe && !p.Fairness.NoninterferenceProbe:
		return Errorf(CodeUnsupportedRule, "the engine has no probe")
	}
	for _, name := range rules.Extensions {
		if !p.HasExtension(name) {
			return Errorf(CodeUnsupportedRule, "the engine has no extension %.80q", name)
		}
	}
	return nil
}

// HasExtension reports whether the engine declares an extension.
func (p *EngineProfile) HasExtension(name string) bool {
	return slices.ContainsFunc(p.Extensions, func(e ExtensionInfo) bool { return e.Name == name })
}
