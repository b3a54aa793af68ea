package v2proto

// Outcome is how a game came out (spec 9.5).
type Outcome string

// The values of [Outcome].
const (
	OutcomeP0Win     Outcome = "p0_win"
	OutcomeP1Win     Outcome = "p1_win"
	OutcomeDraw      Outcome = "draw"
	OutcomeTruncated Outcome = "truncated"
	OutcomeHalted    Outcome = "halted"
)

// Classification is the sort of ending. Only hosts record a forfeit (spec 11.5).
type Classification string

// The values of [Classification].
const (
	ClassNatural   Classification = "natural"
	ClassTruncated Classification = "truncated"
	ClassHalted    Classification = "halted"
	ClassForfeit   Classification = "forfeit"
)

// Cause is why a seat forfeits (spec 11.5).
type Cause string

// The values of [Cause].
const (
	CauseTimeout           Cause = "timeout"
	CauseStalling          Cause = "stalling"
	CauseMalformedResponse Cause = "malformed_response"
	CauseInvalidSelection  Cause = "invalid_selection"
	CauseAgentError        Cause = "agent_error"
	CauseTransportError    Cause = "transport_error"
)

// Visibility says whether a seat is shown the other decklist (spec 12.2).
type Visibility string

// The values of [Visibility].
const (
	DecklistVisible Visibility = "visible"
	DecklistHidden  Visibility = "hidden"
)

// Valid reports whether the spec lists v.
func (v Visibility) Valid() bool {
	switch v {
	case DecklistVisible, DecklistHidden:
		return true
	}
	return false
}

// MulliganRule is the mulligan rule of a game.
type MulliganRule string

// The values of [MulliganRule].
const (
	MulliganLondon MulliganRule = "london"
	MulliganNone   MulliganRule = "none"
)

// Valid reports whether the spec lists v.
func (v MulliganRule) Valid() bool {
	switch v {
	case MulliganLondon, MulliganNone:
		return true
	}
	return false
}

// StartRule says who picks the starting player.
type StartRule string

// The values of [StartRule].
const (
	StartHostAssigned      StartRule = "host_assigned"
	StartTossWinnerChooses StartRule = "toss_winner_chooses"
)

// Valid reports whether the spec lists v.
func (v StartRule) Valid() bool {
	switch v {
	case StartHostAssigned, StartTossWinnerChooses:
		return true
	}
	return false
}

// DeckSource is a way to name a deck to an engine.
type DeckSource string

// The values of [DeckSource].
const (
	SourceCatalog  DeckSource = "catalog"
	SourceDecklist DeckSource = "decklist"
)

// Valid reports whether the spec lists v.
func (v DeckSource) Valid() bool {
	switch v {
	case SourceCatalog, SourceDecklist:
		return true
	}
	return false
}

// Default is a rule by which an engine answers a decision itself (spec 7.6).
type Default string

// The values of [Default].
const (
	DefaultEngineOrder   Default = "engine_order"
	DefaultEngineAutopay Default = "engine_autopay"
)

// Code is the code of an error response (spec 9.8 and 10.5).
type Code string

// The values of [Code].
const (
	CodeMalformedJSON          Code = "malformed_json"
	CodeMalformedRequest       Code = "malformed_request"
	CodeProtocolMismatch       Code = "protocol_mismatch"
	CodeRequestIDReuseMismatch Code = "request_id_reuse_mismatch"
	CodeStepBeforeReset        Code = "step_before_reset"
	CodeGameAlreadyActive      Code = "game_already_active"
	CodeGameIDMismatch         Code = "game_id_mismatch"
	CodeExpectedStepMismatch   Code = "expected_step_mismatch"
	CodeCandidateIDOutOfRange  Code = "candidate_id_out_of_range"
	CodeSemanticEchoMismatch   Code = "semantic_echo_mismatch"
	CodeUnsupportedFormat      Code = "unsupported_format"
	CodeUnsupportedDeck        Code = "unsupported_deck"
	CodeDeckIDMismatch         Code = "deck_id_mismatch"
	CodeUnsupportedRule        Code = "unsupported_rule"
	CodeUnsupportedRequest     Code = "unsupported_request"
	CodeProbeRefused           Code = "probe_refused"
	CodeGameAlreadyTerminal    Code = "game_already_terminal"
	CodeUnknownGame            Code = "unknown_game"
	CodeDecisionPending        Code = "decision_pending"
	CodeInternalError          Code = "internal_error"
)
