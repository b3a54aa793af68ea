package remote

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"

	"github.com/sbhost/sbhost/agents"
	"github.com/sbhost/sbhost/v2proto"
)

// Result is a finished game. Its text comes from the server and the agent: escape it for where it goes.
type Result struct {
	Table
	Names, Decks [2]string
	// Result is "truncated" also if the server stopped.
	v2proto.Result
	// Detail explains an ending that the server decided.
	Detail string
	Turns  int
	Digest string
	// Fault is the first error of the agent itself, if any, and Report what it left behind.
	Fault  error
	Report agents.Report
}

// Won reports whether the player won.
func (r *Result) Won() bool { return r.Winner.Is(r.Seat) }

// Forfeit returns the fault by which the loser lost. It is empty if there was none, as in a concession.
func (r *Result) Forfeit() v2proto.Cause {
	if r.Classification != v2proto.ClassForfeit || r.Detail == agents.ErrConcede.Error() {
		return ""
	}
	return v2proto.Cause(strings.TrimPrefix(r.Reason, "forfeit:"))
}

func (c *client) result(ctx context.Context) (*Result, error) {
	var rows []struct {
		State, Reason, Detail, Head string
		Winner                      *int
		Turns                       int
		Seats                       [2]struct{ Name, Deck string }
	}
	if err := c.call(ctx, http.MethodGet, c.matches(), c.token, nil, &rows); err != nil {
		return nil, fmt.Errorf("cannot read the result: %w", err)
	}
	if len(rows) == 0 {
		return nil, fmt.Errorf("the server has no game at table %s", c.table.ID)
	}
	row := rows[0]
	result := &Result{Table: c.table, Detail: row.Detail, Turns: row.Turns, Digest: row.Head}
	switch {
	case row.State == "crashed":
		result.Result = v2proto.Halted(cmp.Or(row.Reason, row.State))
	case row.State != "finished":
		result.Result = v2proto.Truncated(cmp.Or(row.Reason, row.State))
	default:
		result.Result = v2proto.Draw(row.Reason)
	}
	for i, seat := range row.Seats {
		result.Names[i], result.Decks[i] = seat.Name, seat.Deck
		if row.Winner == nil || *row.Winner != i {
			continue
		}
		result.Result = v2proto.Win(v2proto.Seat(i), row.Reason)
		if cause, ok := strings.CutPrefix(row.Reason, "forfeit:"); ok {
			result.Result = v2proto.Forfeit(v2proto.Seat(1-i), v2proto.Cause(cause))
		}
	}
	return result, nil
}
