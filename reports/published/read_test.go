package published_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/published"
	"github.com/focusbench/focusbench/reports/render"
	"github.com/focusbench/focusbench/runner/runs"
)

func row(command, box, pred string) string {
	return fmt.Sprintf(`{"img_path": "a.png", "instruction": %q, %s, "pred": %s}`, command, box, pred)
}

func read(t testing.TB, text string) (*runs.Run, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "r.json")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return published.Read(path)
}

const box = `"bbox": [10, 20, 50, 40]`

var hit = row("Save", box, "[30, 30]")

func TestOnlyNotThereHitsNothingToClick(t *testing.T) {
	refusal := row("Fly", `"bbox": [0, 0, 0, 0]`, "[-1, -1]")
	for _, nothing := range []string{
		`"bbox": [0, 0, 0, 0]`, `"bbox": [-1, -1, -1, -1]`, `"gt_type": "negative"`, `"box_type": "refusal", "box_coordinates": [0, 0, 0, 0]`,
	} {
		for pred, want := range map[string]runs.Outcome{
			"[-1, -1]": runs.Hit, "[-1.92, -1.08]": runs.Hit, "[0, 0]": runs.Miss, "[-1, 30]": runs.Miss, "null": runs.Unparsable,
		} {
			run, err := read(t, row("Swim", nothing, pred)+"\n"+refusal)
			if err != nil || run.Trials[0].Outcome != want {
				t.Errorf("%s, %s: got %+v, %v, want %s", nothing, pred, run, err, want)
			}
		}
	}
	run, err := read(t, row("Close", `"bbox": [-1, -1, 20, 20]`, "[-1, -1]"))
	if err != nil || run.Trials[0].Outcome != runs.Miss {
		t.Errorf("a refusal of a target in the corner: %+v, %v", run, err)
	}
}

func TestRowsAreFoundUnderAnyKey(t *testing.T) {
	for _, form := range []string{
		"%s", "[%s]", `{"details": [%s]}`, "{\n\"models\": [{\"name\": \"m\"}],\n\"samples\": [\n%s\n],\n\"seed\": 1\n}", `{"predictions": [%s]}`,
	} {
		if run, err := read(t, fmt.Sprintf(form, hit)); err != nil || len(run.Trials) != 1 || run.Trials[0].Outcome != runs.Hit {
			t.Errorf("%s: got %+v, %v", form, run, err)
		}
	}
	withSteps := strings.Replace(hit, "{", `{"details": [{"pred": [1, 1]}], `, 1)
	if run, err := read(t, withSteps+"\n"+withSteps); err != nil || len(run.Trials) != 2 {
		t.Errorf("rows with lists of their own: %v", err)
	}
}

func TestDoubtfulFilesAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		`{"a": [` + hit + `], "b": [` + hit + `]}`:           `several lists of results, ["a" "b"]`,
		strings.Repeat(`{"details": [`+hit+"]}\n", 2):        "more text after",
		`{"results": [` + hit + `, {"img`:                    "cut off",
		"{\n\"accuracy\": 0.5\n}":                            "the format is not known",
		row("Save", `"bbox": ["1", 2, 3, 4]`, "null"):        "r.json:1: bbox cannot hold a JSON string",
		"id,x,y\n1,2,3\n":                                    "the format is not known",
		"[" + hit + "," + row("Open", box, `"here"`) + "]":   `r.json:1: row 2: "pred" must be`,
		row("Save", box, "[0.5, 0.5]"):                       "not in the same unit",
		hit + "\n" + row("", `"gt_type":"negative"`, "null"): `cannot tell "not there"`,
	} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(`{"results": [` + hit + "," + row("Fly", `"bbox": [0, 0, 0, 0]`, "[-1, -1]") + "]}")
	f.Add(hit + "\n" + row("Save", `"box_type": "polygon", "box_coordinates": [1, 2, 3, 4]`, "null"))
	f.Fuzz(func(t *testing.T, text string) {
		if run, err := read(t, text); err == nil && (len(run.Trials) == 0 || run.CheckComplete() != nil) {
			t.Errorf("got %+v", run)
		}
	})
}

func TestClicksInAnotherUnitAreWarnedOf(t *testing.T) {
	const sized = `"img_size": [2000, 500], "bbox": [1190, 90, 1210, 110]`
	for _, c := range []struct {
		fields, pred string
		right        int // of 40; the others are far off in any unit
		want         string
	}{
		{sized, "[600, 200]", 40, "40 of 40 missed clicks of r.json would be hits if its replies were read as thousandths."},
		{sized, "[600, 200]", 12, "12 of 40 missed clicks"},
		{sized, "[200, 600]", 40, "read as thousandths-yx."},
		{sized, "[60, 20]", 40, "read as percent."},
		{`"bbox": [1190, 90, 1210, 110]`, "[600, 200]", 40, "may be in thousandths"},
		{sized, "[1200, 100]", 12, ""},
		{`"bbox": [1190, 90, 1210, 110]`, "[1200, 100]", 1, ""},
	} {
		var text string
		for i := range 40 {
			pred := c.pred
			if i >= c.right {
				pred = "[5, 5]"
			}
			text += row(fmt.Sprint("Press ", i), c.fields, pred) + "\n"
		}
		run, err := read(t, text)
		if err != nil {
			t.Fatal(err)
		}
		results, err := reports.Load(run.Reader())
		if err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprint(render.SummaryDocument(compare.Summarise(results)))
		if !strings.Contains(got, c.want) || strings.Contains(got, `must give "pred" in pixels`) != (c.want != "") {
			t.Errorf("%s: got %s, want %q", c.pred, got, c.want)
		}
	}
}
