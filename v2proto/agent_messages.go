package v2proto

import "github.com/go-json-experiment/json/jsontext"

// AgentHello is an agent's hello_ok (spec 10.1).
type AgentHello struct {
	Bot                BotInfo  `json:"bot"`
	Requires           Requires `json:"requires"`
	ExtensionsAccepted []string `json:"extensions_accepted"`
}

// BotInfo is a bot's identity. Neither field may be empty.
type BotInfo struct {
	Name    string `json:"name"`
	Version string `json:"version"`
}

// Requires lists what a bot cannot play without.
type Requires struct {
	Observation []string `json:"observation"` // wire names of [Flags]
	Extensions  []string `json:"extensions"`
}

// GameStart seats an agent in a game (spec 10.2).
type GameStart struct {
	GameID        string        `json:"game_id"`
	Seat          Seat          `json:"seat"`
	Format        string        `json:"format"`
	OwnDeck       Deck          `json:"own_deck"`
	OpponentDeck  *Deck         `json:"opponent_deck"` // nil when the rules hide it
	Rules         Rules         `json:"rules"`
	Engine        EngineInfo    `json:"engine"`
	EngineProfile EngineProfile `json:"engine_profile"`
	TimeControl   TimeControl   `json:"time_control"`
	Limits        Limits        `json:"limits"`
	Resources     Resources     `json:"resources"`
	AgentSeed     uint64        `json:"agent_seed"`
}

// Deck is a deck as agents are shown it.
type Deck struct {
	DeckID   string   `json:"deck_id"`
	Name     string   `json:"name"`
	Decklist Decklist `json:"decklist"`
}

// TimeControl is a game's time budgets in milliseconds (spec 11.4).
type TimeControl struct {
	StartupMS     int64 `json:"startup_ms"`
	GameStartMS   int64 `json:"game_start_ms"`
	BankMS        int64 `json:"bank_ms"`
	IncrementMS   int64 `json:"increment_ms"`
	MaxDecisionMS int64 `json:"max_decision_ms"`
	EngineStepMS  int64 `json:"engine_step_ms"`
}

// Limits are the caps on a game's length (spec 11.4).
type Limits struct {
	MaxDecisions            int `json:"max_decisions"`
	MaxSteps                int `json:"max_steps"`
	MaxSeatDecisionsPerTurn int `json:"max_seat_decisions_per_turn"`
	MaxSeatDecisionsPerGame int `json:"max_seat_decisions_per_game"`
	MaxSeatStepsPerGame     int `json:"max_seat_steps_per_game"`
}

// Resources are what each agent and the engine are declared to have (spec 11.4).
type Resources struct {
	CPUs       int  `json:"cpus"`
	MemoryMB   int  `json:"memory_mb"`
	GPU        bool `json:"gpu"`
	EngineCPUs int  `json:"engine_cpus"`
}

// Ack answers [GameStart] and [GameOver].
type Ack struct{}

// Choose asks an agent for a pick (spec 10.3).
type Choose struct {
	GameID   string        `json:"game_id"`
	Decision *SeatDecision `json:"decision"`
	Clock    Clock         `json:"clock"`

	// Encoded, if set, is Decision as canonical JSON, and is sent in its place.
	Encoded []byte `json:"-"`
}

// Clock is a seat's time when it is asked.
type Clock struct {
	RemainingMS   int64 `json:"remaining_ms"`
	MaxDecisionMS int64 `json:"max_decision_ms"`
}

// Choice is an agent's pick. The echoes are optional, and kept as the agent wrote them.
type Choice struct {
	CandidateID  int
	SeatStep     jsontext.Value
	SemanticEcho jsontext.Value
}

// GameOver tells an agent how its game ended (spec 10.4).
type GameOver struct {
	GameID   string       `json:"game_id"`
	Terminal SeatTerminal `json:"terminal"`
}

// SeatTerminal is a game's end as one seat is told it.
type SeatTerminal struct {
	Result
	SeatStepCount int `json:"seat_step_count"` // the decisions that this seat answered
}
