package host

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/sbhost/sbhost/v2proto"
)

func TestTimeStandsStillWhileTheHostIsStopped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		keeper := startTimekeeper(nil)
		defer keeper.stop()
		timer := keeper.newTimer(t.Context(), v2proto.Some(v2proto.P0), "")
		timer.begin(CallChoose, time.Second)
		time.Sleep(300 * time.Millisecond)
		keeper.mu.Lock()
		keeper.origin = keeper.origin.Add(-time.Hour) // an hour passes without a tick
		keeper.mu.Unlock()
		time.Sleep(300 * time.Millisecond)
		if elapsed, late := timer.end(); late || elapsed < 550*time.Millisecond || timer.ctx.Err() != nil {
			t.Errorf("charged %v, late %t", elapsed, late)
		}
	})
}
