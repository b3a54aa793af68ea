package batch

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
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
	var actions []byte
	for b.Loop() {
		actions = actions[:0]
		for i := range envs {
			_, episode := s.batch.Running(i)
			actions = binary.LittleEndian.AppendUint64(actions, random.Uint64N(uint64(len(episode.Actions()))))
		}
		line := fmt.Appendf(nil, `{"op":"step","actions":"%s"}`, base64.StdEncoding.EncodeToString(actions))
		if answer := s.Answer(b.Context(), line); bytes.Contains(answer, []byte(`"error"`)) {
			b.Fatalf("%s", answer)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*envs), "ns/choice")
}
