package v2proto

import (
	"reflect"
)

// Hello opens the exchange with an engine or an agent (spec 9.1 and 10.1).
type Hello struct {
	ProtocolMinor int `json:"protocol_minor"`
}

// EngineHello is an engine's hello_ok (spec 9.1).
type EngineHello struct {
	ProtocolMinor int           `json:"protocol_minor"`
	Engine        EngineInfo    `json:"engine"`
	Formats       []string      `json:"formats"`
	DeckSources   []DeckSource  `json:"deck_sources"`
	Catalog       []CatalogDeck `json:"catalog"`
	EngineProfile
}

// EngineInfo is an engine's identity.
type EngineInfo struct {
	Name             string      `json:"name"`
	Version          string      `json:"version"`
	SourceRevision   Opt[string] `json:"source_revision"`
	RulesSnapshotID  string      `json:"rules_snapshot_id"`
	CardPoolIdentity string      `json:"card_pool_identity"`
}

// Provenance returns the identity as every [Response] must repeat it.
func (e EngineInfo) Provenance() Provenance {
	return Provenance{e.Name, e.Version, e.RulesSnapshotID, e.CardPoolIdentity}
}

// Provenance is the engine's identity in a response or a ledger row.
type Provenance struct {
	EngineName       string `json:"engine_name"`
	EngineVersion    string `json:"engine_version"`
	RulesSnapshotID  string `json:"rules_snapshot_id"`
	CardPoolIdentity string `json:"card_pool_identity"`
}

// EngineProfile is the part of an engine's hello that agents are told.
type EngineProfile struct {
	RulesSupported RulesSupported  `json:"rules_supported"`
	Observation    Flags           `json:"observation"`
	DecisionKinds  []Kind          `json:"decision_kinds"`
	Defaults       EngineDefaults  `json:"engine_defaults"`
	Rewind         bool            `json:"rewind"`
	Fairness       Fairness        `json:"fairness"`
	Extensions     []ExtensionInfo `json:"extensions"`
}

// RulesSupported lists the values of [Rules] that an engine plays.
type RulesSupported struct {
	Mulligan       []MulliganRule `json:"mulligan"`
	StartingPlayer []StartRule    `json:"starting_player"`
}

// Flags says which optional fields an engine's observations fill (spec 6.9).
type Flags struct {
	Poison           bool `json:"poison"`
	PlayerCounters   bool `json:"player_counters"`
	Designations     bool `json:"designations"`
	PlayerProgress   bool `json:"player_progress"`
	DayNight         bool `json:"day_night"`
	PassedSeats      bool `json:"passed_seats"`
	PendingTriggers  bool `json:"pending_triggers"`
	Keywords         bool `json:"keywords"`
	FullName         bool `json:"full_name"`
	ExiledBy         bool `json:"exiled_by"`
	StackText        bool `json:"stack_text"`
	PermanentDetails bool `json:"permanent_details"`
	KnownCards       bool `json:"known_cards"`
}

// Has reports whether the flag with this wire name is set. An unknown name is not.
func (f Flags) Has(name string) bool {
	for field, value := range reflect.ValueOf(f).Fields() {
		if field.Tag.Get("json") == name {
			return value.Bool()
		}
	}
	return false
}

// EngineDefaults are the decisions that an engine answers itself (spec 7.6).
type EngineDefaults struct {
	TriggerOrder           Opt[Default] `json:"trigger_order"`
	ReplacementOrder       Opt[Default] `json:"replacement_order"`
	CombatDamageAssignment Opt[Default] `json:"combat_damage_assignment"`
	ManaPayment            Opt[Default] `json:"mana_payment"`
}

// Fairness says whether an engine answers the reserved [ProbeResample].
type Fairness struct {
	NoninterferenceProbe bool `json:"noninterference_probe"`
}

// ExtensionInfo declares an extension that an engine can emit (spec 14).
type ExtensionInfo struct {
	Name      string `json:"name"`
	NativeIDs bool   `json:"native_ids"`
}

// CatalogDeck is a deck that an engine knows by id.
type CatalogDeck struct {
	CatalogID string   `json:"catalog_id"`
	Name      string   `json:"name"`
	Decklist  Decklist `json:"decklist"`
}

// DeckSpec names a deck to an engine by exactly one of CatalogID and Decklist.
type DeckSpec struct {
	DeckID    string   `json:"deck_id,omitzero"` // in a [Reset] only
	CatalogID string   `json:"catalog_id,omitzero"`
	Decklist  Decklist `json:"decklist,omitzero"`
}

// SeatDeck gives a seat its deck.
type SeatDeck struct {
	Seat Seat     `json:"seat"`
	Deck DeckSpec `json:"deck"`
}

// Rules are a game's information rules (spec 12.2).
type Rules struct {
	OpponentDecklist Visibility   `json:"opponent_decklist"`
	Mulligan         MulliganRule `json:"mulligan"`
	StartingPlayer   StartRule    `json:"starting_player"`
	StartingSeat     Opt[Seat]    `json:"starting_seat"` // null when a toss decides
	CardNameDomain   NameDomain   `json:"card_name_domain"`
	Extensions       []string     `json:"extensions"`
	Probe            bool         `json:"probe"`
}

// Reset starts a game (spec 9.2).
type Reset struct {
	GameID       string      `json:"game_id"`
	Format       string      `json:"format"`
	Seats        [2]SeatDeck `json:"seats"`
	Rules        Rules       `json:"rules"`
	GameSecret   GameSecret  `json:"game_secret"`
	MaxDecisions int         `json:"max_decisions"`
	MaxSteps     int         `json:"max_steps"`
}

// Step answers the pending decision (spec 9.4).
type Step struct {
	GameID       string    `json:"game_id"`
	ExpectedStep int       `json:"expected_step"`
	Selection    Selection `json:"selection"`
}

// Selection is the candidate that a [Step] plays.
type Selection struct {
	CandidateID int       `json:"candidate_id"`
	Echo        *Semantic `json:"semantic_echo"` // the candidate's own
}

// Response is an engine's answer to a [Reset] or a [Step]: a decision (spec
// 9.3) or a terminal (spec 9.5). Exactly one of Decision, Terminal and Invalid is set.
type Response struct {
	GameID     string
	Step       int // of a decision: the decisions that both seats have answered
	Decision   *SeatDecision
	Terminal   *Terminal
	Provenance Provenance

	// Invalid is why a decoded decision does not fit the schema. That breaks
	// rule V1, yet the response still encodes, since the digest covers it.
	Invalid error

	// received is a decoded seat decision as canonical JSON, kept only where
	// Decision would not encode to the same bytes.
	received []byte
}

// Pick returns the step that answers the response's decision with one of its candidates (spec 9.4).
func (r *Response) Pick(candidateID int) *Step {
	selection := Selection{CandidateID: candidateID, Echo: &r.Decision.Candidates[candidateID].Semantic}
	return &Step{GameID: r.GameID, ExpectedStep: r.Step, Selection: selection}
}

// Terminal is an engine's report of a game's end.
type Terminal struct {
	Result
	StepCount     int `json:"step_count"`     // answered decisions of both seats
	DecisionCount int `json:"decision_count"` // completed groups of both seats
}

// ValidateDeck asks whether an engine can play a deck (spec 9.6).
type ValidateDeck struct {
	Format string   `json:"format"`
	Deck   DeckSpec `json:"deck"`
}

// DeckOK is the yes to [ValidateDeck].
type DeckOK struct{}

// ProbeResample is the reserved noninterference probe (spec 9.7).
type ProbeResample struct {
	GameID  string `json:"game_id"`
	Samples int    `json:"samples"`
}
