package server

import (
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/gofrs/flock"
	"github.com/google/renameio/v2/maybe"

	"github.com/sbhost/sbhost/internal/record"
	"github.com/sbhost/sbhost/internal/safetext"
)

// A folder holds each finished game as a record, g7.sbrec, and a note, g7.json.
type folder struct {
	path string
	lock *flock.Flock // nil if the folder is temporary
}

const noteFormat = "sbhost-table/v1"

// A note is what a table knows beyond its record.
type note struct {
	Format    string  `json:"format"`
	Open      [2]bool `json:"open"`
	BotPolicy string  `json:"bot_policy"`
	Seed      uint64  `json:"seed"`
	Grants    []grant `json:"tokens"` // set only in the file
}

func (f *folder) recordPath(id string) string { return filepath.Join(f.path, id+record.Extension) }
func (f *folder) notePath(id string) string   { return filepath.Join(f.path, id+".json") }

func (f *folder) close() error {
	if f.lock == nil {
		return os.RemoveAll(f.path)
	}
	return f.lock.Close()
}

func (s *Server) openFolder() (err error) {
	f := &folder{path: s.config.Dir}
	if s.folder = f; f.path == "" {
		f.path, err = os.MkdirTemp("", "sbhost-serve-")
		return err
	}
	if err := os.MkdirAll(f.path, 0o700); err != nil {
		return err
	}
	f.lock = flock.New(filepath.Join(f.path, "serve.lock"), flock.SetFlag(os.O_CREATE|os.O_RDWR))
	if locked, err := f.lock.TryLock(); err != nil {
		return fmt.Errorf("cannot write to %s: %w", f.path, err)
	} else if !locked {
		return fmt.Errorf("another server is using %s", f.path)
	}
	files, err := os.ReadDir(f.path)
	if err != nil {
		return errors.Join(err, f.close())
	}
	var recorded []int
	for _, file := range files {
		id, extension, _ := strings.Cut(file.Name(), ".")
		if number, err := strconv.Atoi(strings.TrimPrefix(id, "g")); err == nil && id == "g"+strconv.Itoa(number) {
			// A number that any file has is never used again, so nothing is overwritten.
			if s.lastNumber = max(s.lastNumber, number); "."+extension == record.Extension {
				recorded = append(recorded, number)
			}
		}
	}
	slices.Sort(recorded)
	for _, number := range recorded {
		id := "g" + strconv.Itoa(number)
		s.enter(s.recordedTable(id, f.recordPath(id), f.notePath(id)))
	}
	return nil
}

// AddRecord lists a record as a finished game, and returns the path of its watchers' link. The file is read when first needed.
func (s *Server) AddRecord(path string) (link string) {
	t := s.recordedTable("", path, "")
	t.file = filepath.Base(path)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.enter(t)
	return t.watchTicket().Join
}

func (s *Server) recordedTable(id, path, notePath string) *table {
	t := &table{server: s, id: id, path: path, taken: make(chan struct{})}
	t.saved = t.taken
	close(t.saved)
	t.load = sync.OnceValue(func() error {
		err := t.readSummary(notePath)
		if err != nil {
			s.config.Log(safetext.Line(err.Error()))
		}
		return err
	})
	return t
}

func (t *table) readSummary(notePath string) error {
	header, end, err := record.Summary(t.path)
	if err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	for i, p := range header.Players {
		t.players[i] = player{name: p.Name, deck: p.Deck.Name}
	}
	detail, _, _ := strings.Cut(end.Report, "\n") // the rest may hold an agent's stderr
	t.state, t.ending = stateOf(end.Result), ending{Result: end.Result, digest: end.Digest, detail: detail, turns: end.Turns, time: end.Time}
	text, err := os.ReadFile(notePath)
	if errors.Is(err, fs.ErrNotExist) {
		return nil // the record alone is enough to watch
	}
	if err == nil {
		err = json.Unmarshal(text, &t.note)
	}
	if err == nil && t.note.Format != noteFormat {
		err = fmt.Errorf("its format is %.40q, not %s", t.note.Format, noteFormat)
	}
	if err != nil {
		t.note = note{}
		t.server.config.Log(safetext.Line(fmt.Sprintf("%s: %v; the game's old links do not work", notePath, err)))
	}
	t.grants = append(t.grants, slices.DeleteFunc(t.note.Grants, func(g grant) bool { return !validViewer(g.Viewer) })...)
	return nil
}

// saveNote lets a later server honor the game's links.
func (t *table) saveNote() error {
	if t.server.folder.lock == nil {
		return nil
	}
	stored := t.note
	stored.Grants = t.grants
	text, err := marshal(stored)
	if err != nil {
		return err
	}
	return maybe.WriteFile(t.server.folder.notePath(t.id), append(text, '\n'), 0o600)
}

// forgetOldGames bounds a temporary folder.
func (s *Server) forgetOldGames() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.folder.lock == nil && len(s.order)-s.live > keptGames {
		i := slices.IndexFunc(s.order, func(t *table) bool { return isClosed(t.saved) && t.file == "" })
		if i < 0 {
			return
		}
		t := s.order[i]
		for _, g := range t.grants {
			delete(s.holders, g.Hash)
		}
		delete(s.tables, t.id)
		s.order = slices.Delete(s.order, i, i+1)
		_ = os.Remove(t.path) // a game that crashed has none
	}
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// Record returns the file of the game that a request under [MatchPath] names,
// for the holder of any of its tokens. A record shows both seats' hidden cards, so a live game has none.
func (s *Server) Record(r *http.Request) (path string, err error) {
	t, viewer, err := s.visited(r)
	if err != nil {
		return "", err
	}
	if t.row(viewer, nil).State == stateLive {
		return "", refuse(http.StatusConflict, "the game is not over")
	}
	select {
	case <-t.saved:
	case <-r.Context().Done():
	}
	if _, err := os.Stat(t.path); err != nil {
		return "", NotFound("the game has no record")
	}
	return t.path, nil
}
