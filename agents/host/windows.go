package host

import (
	"sync"

	"github.com/sbhost/sbhost/agents/internal/gate"
	"github.com/sbhost/sbhost/engine"
	"github.com/sbhost/sbhost/engine/env"
)

// windowed is an Environment that offers more than v2 carries.
type windowed interface {
	Window(viewer engine.Viewer) *env.Window
}

// windows are all the windows on one game. Its lock is held during each call to the environment.
type windows struct {
	sync.Mutex
	env   windowed // nil if the environment has none
	panes []pane
}

type pane struct {
	viewer engine.Viewer
	gate   *gate.Gate
}

// add returns a gate that opens with the game, or nil if the environment has no windows.
func (w *windows) add(viewer engine.Viewer) *gate.Gate {
	if w.env == nil {
		return nil
	}
	g := gate.New(w)
	w.panes = append(w.panes, pane{viewer, g})
	return g
}

// open needs the lock.
func (w *windows) open() {
	for _, p := range w.panes {
		p.gate.Set(w.env.Window(p.viewer))
	}
}

// shutAll needs the lock.
func (w *windows) shutAll() {
	for _, p := range w.panes {
		p.gate.Set(nil)
	}
}
