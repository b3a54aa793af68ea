package v2proto

// Result is how a game ended. It is also the digest's adjudication record (spec 11.8).
type Result struct {
	Outcome        Outcome        `json:"outcome"`
	Classification Classification `json:"classification"`
	Winner         Opt[Seat]      `json:"winner"`
	Reason         string         `json:"reason"`
}

// Win returns the natural result in which a seat wins.
func Win(seat Seat, reason string) Result {
	return Result{[...]Outcome{OutcomeP0Win, OutcomeP1Win}[seat], ClassNatural, Some(seat), reason}
}

// Draw returns a natural draw.
func Draw(reason string) Result {
	return Result{Outcome: OutcomeDraw, Classification: ClassNatural, Reason: reason}
}

// Truncated returns the result of a game that reached an engine's cap.
func Truncated(reason string) Result {
	return Result{Outcome: OutcomeTruncated, Classification: ClassTruncated, Reason: reason}
}

// Halted returns the result of a game that could not go on.
func Halted(reason string) Result {
	return Result{Outcome: OutcomeHalted, Classification: ClassHalted, Reason: reason}
}

// Forfeit returns the result that a host records against a seat (spec 11.5).
func Forfeit(loser Seat, cause Cause) Result {
	result := Win(loser.Other(), "forfeit:"+string(cause))
	result.Classification = ClassForfeit
	return result
}
