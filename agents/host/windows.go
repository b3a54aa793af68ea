package host

import (
	"sync"

	"github.com/sbhost/sbhost/agents"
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
	set    func(*env.Window)
}

// add returns a window that opens with the game, and the function that shuts it for good.
func (w *windows) add(viewer engine.Viewer) (window *agents.Window, shut func()) {
	if w.env == nil {
		return nil, func() {}
	}
	window, set := agents.NewWindow(w)
	w.panes = append(w.panes, pane{viewer, set})
	return window, func() {
		w.Lock()
		defer w.Unlock()
		set(nil)
	}
}

// open needs the lock.
func (w *windows) open() {
	for _, p := range w.panes {
		p.set(w.env.Window(p.viewer))
	}
}

// shutAll needs the lock.
func (w *windows) shutAll() {
	for _, p := range w.panes {
		p.set(nil)
	}
}
