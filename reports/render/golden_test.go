package render_test

import (
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/render"
	"github.com/focusbench/focusbench/reports/sources"
)

var update = flag.Bool("update", false, "write the golden reports anew")

const stored = "../../cmd/focusbench/testdata/released/"

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func TestGoldenReports(t *testing.T) {
	replay := must(reports.Read(stored + "replay"))
	history := must(sources.Options{}.Report([]string{stored + "history"}, compare.Outline)).History
	review := must(compare.DefaultGate.ReviewRun(compare.Side{Run: replay}))
	summary := func(r *reports.Results, format render.Format) func(io.Writer) error {
		return func(w io.Writer) error { return render.WriteSummary(w, format, compare.Summarise(r), "tag") }
	}
	gate := func(format render.Format) func(io.Writer) error {
		return func(w io.Writer) error { return render.WriteReview(w, format, review, render.Gating{On: true}) }
	}
	for name, write := range map[string]func(io.Writer) error{
		"brief.txt":   render.BriefDocument(compare.Summarise(replay)).WriteText,
		"replay.txt":  summary(replay, render.Text),
		"replay.csv":  summary(replay, render.CSV),
		"live.md":     summary(must(reports.Read(stored+"live")), render.Markdown),
		"gate.txt":    gate(render.Text),
		"gate.csv":    gate(render.CSV),
		"gate.xml":    gate(render.JUnit),
		"history.txt": func(w io.Writer) error { return render.WriteHistory(w, render.Text, history) },
	} {
		var got strings.Builder
		path := filepath.Join("testdata", name)
		if err := write(&got); err != nil {
			t.Fatal(err)
		}
		if *update {
			must(0, os.WriteFile(path, []byte(got.String()), 0o644))
		}
		if want := string(must(os.ReadFile(path))); got.String() != want {
			t.Errorf("%s has changed; if that is meant, run this test with -update:\n%s", name, &got)
		}
	}
}
