// Package gate controls who may look at a running game, and when. An
// agents.Window is a Gate whose holder can only look.
package gate

import (
	"sync"

	"github.com/sbhost/sbhost/engine/env"
)

// Gate guards one viewer's [env.Window]. A nil Gate is always shut.
type Gate struct {
	lock   sync.Locker
	source *env.Window
	lender *Gate // in place of a source
}

// New returns a shut gate. Whoever changes the game holds lock.
func New(lock sync.Locker) *Gate { return &Gate{lock: lock} }

// Set opens the gate on a source, or shuts it with nil. It needs the lock.
func (g *Gate) Set(source *env.Window) { g.source = source }

// Lend returns a gate that shows what g does until it is shut. It is for
// handing a seat to someone who may have to give it back.
func (g *Gate) Lend() *Gate {
	if g == nil {
		return nil
	}
	return &Gate{lock: g.lock, lender: g}
}

// Shut waits for those who are looking.
func (g *Gate) Shut() {
	if g == nil {
		return
	}
	g.lock.Lock()
	defer g.lock.Unlock()
	g.source, g.lender = nil, nil
}

// Look calls at while the game rests, unless the gate is shut.
func (g *Gate) Look(at func(*env.Window)) {
	if g == nil {
		return
	}
	g.lock.Lock()
	defer g.lock.Unlock()
	for g.lender != nil {
		g = g.lender
	}
	if g.source != nil {
		at(g.source)
	}
}
