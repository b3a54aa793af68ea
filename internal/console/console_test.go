package console

import (
	"testing"
	"time"
)

func TestProgressLeavesOutStoredGames(t *testing.T) {
	p := progress{before: 40, done: 50, total: 100, began: time.Now()}
	if got, want := p.describe(p.began.Add(time.Minute), true), "[##########          ] 50/100 games, 5m0s left"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
