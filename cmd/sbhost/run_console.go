package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/sbhost/sbhost/agents/host"
	"github.com/sbhost/sbhost/internal/safetext"
)

const (
	redrawEvery = 200 * time.Millisecond
	logEvery    = time.Minute // where stderr is no terminal
	barWidth    = 20
)

// A runConsole is a run's output, for any goroutine. Below it a terminal has one
// line that shows the progress, and whom the host is waiting for.
type runConsole struct {
	results  io.Writer // stdout, unless that is kept for JSON
	terminal bool
	stop     chan struct{}
	drawing  sync.WaitGroup

	mu       sync.Mutex
	failed   error // the first failure to write a result
	drawn    bool
	progress progress
	wait     host.Wait
	waitSeen time.Time
}

type progress struct {
	before, done, total int // before is those done in an earlier process
	began               time.Time
	remark              string // follows the time left
}

func newRunConsole(json bool) *runConsole {
	c := &runConsole{results: os.Stdout, stop: make(chan struct{})}
	if json {
		c.results = os.Stderr
	}
	interval := logEvery
	if c.terminal = term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("TERM") != "dumb"; c.terminal {
		interval = redrawEvery
	}
	c.drawing.Go(func() {
		for tick := time.Tick(interval); ; {
			select {
			case <-c.stop:
				return
			case <-tick:
				c.draw()
			}
		}
	})
	return c
}

// resultf prints a result. Like notef it escapes the text and ends the line.
func (c *runConsole) resultf(format string, args ...any) {
	_ = c.write(c.results, safetext.Lines(fmt.Sprintf(format, args...))+"\n") // close reports it
}

// notef prints to stderr.
func (c *runConsole) notef(format string, args ...any) {
	_ = c.write(os.Stderr, safetext.Lines(fmt.Sprintf(format, args...))+"\n") // nowhere is left to report it
}

func (c *runConsole) write(w io.Writer, text string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	_, err := io.WriteString(w, text)
	if w == os.Stdout {
		c.failed = cmp.Or(c.failed, err)
	}
	return err
}

func (c *runConsole) startProgress(done, total int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.progress = progress{before: done, done: done, total: total, began: time.Now()}
}

func (c *runConsole) setRemark(remark string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.progress.remark = remark
}

func (c *runConsole) gameDone() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.progress.done++
}

// waiting notes a silent agent or engine. The loop repeats it every second, and the longest wait shows.
func (c *runConsole) waiting(wait host.Wait) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.isWaiting() || wait.Elapsed >= c.wait.Elapsed {
		c.wait, c.waitSeen = wait, time.Now()
	}
}

// showWait shows a wait that the match loop does not time, until the returned function is called.
func (c *runConsole) showWait(wait host.Wait) (done func()) {
	stop := make(chan struct{})
	go func() {
		for tick := time.Tick(time.Second); ; {
			select {
			case <-stop:
				return
			case <-tick:
				if wait.Elapsed += time.Second; wait.Elapsed >= 3*time.Second {
					c.waiting(wait)
				}
			}
		}
	}()
	return func() { close(stop) }
}

func (c *runConsole) isWaiting() bool { return time.Since(c.waitSeen) < 1200*time.Millisecond }

func (c *runConsole) draw() {
	c.mu.Lock()
	defer c.mu.Unlock()
	var parts []string
	if c.progress.total > 1 {
		parts = append(parts, c.progress.describe(time.Now(), c.terminal && !c.isWaiting()))
	}
	if c.isWaiting() {
		parts = append(parts, describeWait(c.wait))
	}
	line := strings.Join(parts, "; ")
	switch {
	case line == "":
		c.erase()
	case c.terminal:
		width, _, err := term.GetSize(int(os.Stderr.Fd()))
		if err != nil || width < 10 {
			width = 80
		}
		// A line that wraps could not be erased.
		fmt.Fprint(os.Stderr, "\r", safetext.Excerpt(safetext.Line(line), width-4), "\x1b[K")
		c.drawn = true
	default:
		fmt.Fprintln(os.Stderr, safetext.Line(line))
	}
}

func (c *runConsole) erase() {
	if c.drawn {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		c.drawn = false
	}
}

func (c *runConsole) close() error {
	close(c.stop)
	c.drawing.Wait()
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	return c.failed
}

func (p progress) describe(now time.Time, withBar bool) string {
	text := fmt.Sprintf("%d/%d games", p.done, p.total)
	if played := p.done - p.before; played > 0 {
		seconds := now.Sub(p.began).Seconds() / float64(played) * float64(p.total-p.done)
		text += fmt.Sprintf(", %v left%s", time.Duration(min(seconds, 1e9))*time.Second, p.remark)
	}
	if !withBar {
		return text
	}
	return fmt.Sprintf("[%-*s] %s", barWidth, strings.Repeat("#", barWidth*p.done/p.total), text)
}

func describeWait(w host.Wait) string {
	text := fmt.Sprintf("waiting for %s to answer %s: %v", w.Name, w.Call, w.Elapsed.Round(time.Second))
	if w.Limit > 0 {
		text += fmt.Sprintf(" of %v", w.Limit.Round(time.Second))
	}
	return text
}
