package record

import (
	"context"
	"errors"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/sbhost/sbhost/agents/host"
)

func TestDeferredRecordEqualsTheLiveOne(t *testing.T) {
	gone := func(context.Context) ([]byte, error) { return nil, errors.New("gone") }
	for name, p1 := range map[string]wiretap{
		"whole game": {}, "forfeit at hello": {fail: gone}, "first pick": {fail: gone, failAt: 2}, "forfeit": {fail: gone, failAt: 30},
	} {
		t.Run(name, func(t *testing.T) {
			m := magicMatch(1, &wiretap{}, &p1)
			m.Seats[0].SkipForced = true
			live, deferred := Attach(&m, filepath.Join(t.TempDir(), "live")), Attach(&m, filepath.Join(t.TempDir(), "deferred"))
			deferred.Defer()
			m.Observers = append(m.Observers, host.Observer{Asked: func(ask *host.Ask) {
				if ask.Step%50 == 20 { // as in a game too long to wait in memory
					live.spill()
					deferred.spill()
				}
			}})
			result, err := host.Play(t.Context(), m)
			if err != nil {
				t.Fatal(err)
			}
			var decisions [2][]Decision
			var ends [2]*End
			for i, recorder := range []*Recorder{live, deferred} {
				path, err := recorder.Save(result)
				if err != nil {
					t.Fatal(err)
				}
				var r *Reader
				r, decisions[i] = readAll(t, path)
				ends[i] = r.End
			}
			ends[1].Time = ends[0].Time
			if len(decisions[1]) < result.Steps || !reflect.DeepEqual(decisions[0], decisions[1]) || !reflect.DeepEqual(ends[0], ends[1]) {
				t.Errorf("the records differ, with %d and %d decisions of %d", len(decisions[0]), len(decisions[1]), result.Steps)
			}
		})
	}
}
