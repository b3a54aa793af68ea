package batch

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

// BenchmarkStep is the Go side of a step of VectorEnv, with random picks.
func BenchmarkStep(b *testing.B) {
	const envs = 256
	var s Service
	b.Cleanup(func() { _ = s.Close() })
	s.Answer(b.Context(), fmt.Appendf(nil, `{"op":"open","options":{"num_envs":%d,"opponent":"self","threads":1}}`, envs))
	s.Answer(b.Context(), []byte(`{"op":"reset","seed":"bench"}`))
	random := rand.New(rand.NewPCG(1, 1))
	var line []byte
	for b.Loop() {
		line = append(line[:0], `{"op":"step","actions":[`...)
		for i := range envs {
			_, episode := s.batch.Running(i)
			line = fmt.Append(line, random.IntN(len(episode.Actions())), ",")
		}
		s.Answer(b.Context(), append(line[:len(line)-1], "]}"...))
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*envs), "ns/choice")
}
