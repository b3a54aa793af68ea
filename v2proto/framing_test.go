package v2proto_test

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/sbhost/sbhost/v2proto"
)

func TestLineLimit(t *testing.T) {
	full := strings.Repeat("x", v2proto.MaxLineBytes)
	input := strings.NewReader(full + "\r\n" + full + "x\n\n" + full + full + "\nlast")
	var got strings.Builder
	err := v2proto.Serve(t.Context(), input, &got, func(_ context.Context, line []byte) []byte { return fmt.Appendln(nil, len(line)) })
	refusal := v2proto.AppendLine(nil, "", v2proto.Errorf(v2proto.CodeMalformedJSON, "the line is longer than 8 MiB"))
	if want := fmt.Sprintf("%d\n%s0\n%[2]s4\n", len(full), refusal); err != nil || got.String() != want {
		t.Errorf("answered %q, %v; want %q", &got, err, want)
	}
}

func FuzzServe(f *testing.F) {
	f.Add("a\r\n\n\r\r\nb")
	f.Fuzz(func(t *testing.T, stream string) {
		var got, want []string
		for line := range strings.Lines(stream) {
			want = append(want, strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r"))
		}
		input := iotest.DataErrReader(iotest.HalfReader(strings.NewReader(stream)))
		err := v2proto.Serve(t.Context(), input, io.Discard, func(_ context.Context, line []byte) []byte {
			got = append(got, string(line))
			return nil
		})
		if err != nil || !slices.Equal(got, want) {
			t.Fatalf("read %q, %v; want %q", got, err, want)
		}
	})
}
