package runs

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"testing"
)

// The standard library is the reference: the same lines are refused, and the rest give the same values.
func FuzzDecoding(f *testing.F) {
	for _, name := range []string{"replay/trials.jsonl", "live/trials.jsonl", "replay/scenarios.jsonl"} {
		text, err := os.ReadFile("../../cmd/focusbench/testdata/released/" + name)
		if err != nil {
			f.Fatal(err)
		}
		for line := range bytes.Lines(text) {
			f.Add(line)
		}
	}
	f.Add([]byte(`{"error":"\ud83d\ude00\u00e9\ud800\"","click":{"x":1e-7,"y":-0.1},"steps":[{"latency_ns":9007199254740993}]}`))
	f.Fuzz(func(t *testing.T, line []byte) {
		for _, kind := range []reflect.Type{reflect.TypeFor[Trial](), reflect.TypeFor[Label]()} {
			got := reflect.New(kind).Interface()
			want := reflect.New(kind).Interface()
			err := decodeLine(line, got)
			wantErr := json.Unmarshal(line, want)
			if (err == nil) != (wantErr == nil) || err == nil && !reflect.DeepEqual(got, want) {
				t.Errorf("%q gives %+v, %v; want %+v, %v", line, got, err, want, wantErr)
			}
		}
	})
}
