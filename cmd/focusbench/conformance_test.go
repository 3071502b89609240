package main

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/published"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// public returns the path of one of other people's files; docs/public-benchmarks.md lists them.
func public(t *testing.T, name string) string {
	dir := os.Getenv("FOCUSBENCH_PUBLIC")
	if dir == "" {
		t.Skip("set FOCUSBENCH_PUBLIC to the folder of public files")
	}
	return filepath.Join(dir, name)
}

// figures runs focusbench, and decodes the JSON that it prints.
func figures(t *testing.T, args ...string) (r compare.Review) {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command("focusbench", append(args, "--format", "json")...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", args, err, &stderr)
	}
	check(t, json.Unmarshal(out, &r))
	return r
}

func TestConformanceOfPublishedTotals(t *testing.T) {
	for _, c := range [][2]string{
		{"dimo-gui/pro-osatlas-7b.json", "785/1581, 0 unparsable"}, {"dimo-gui/pro-uground-v1.json", "750/1581, 0 unparsable"},
		{"dimo-gui/pro-osatlas-4b.json", "167/1581, 1 unparsable"}, {"dimo-gui/v2-osatlas-7b.json", "1090/1272, 0 unparsable"},
		{"mai-ui/pro-local.json", "1046/1581, 0 unparsable"}, {"mai-ui/pro-server.jsonl", "1060/1581, 0 unparsable"},
	} {
		v := figures(t, "report", public(t, "results/"+c[0])).Variants[0]
		got := fmt.Sprintf("%d/%d, %d unparsable", v.Hits, v.Trials, v.Unparsable)
		if t.Logf("%-30s %.1f%%  %s", c[0], 100*v.Accuracy.Value, got); got != c[1] {
			t.Errorf("want %s", c[1])
		}
	}
}

func TestConformanceOfPairedCounts(t *testing.T) {
	for _, c := range [][3]string{
		{"dimo-gui/pro-uground-v1.json", "dimo-gui/pro-osatlas-7b.json", "won 185, lost 150: pass"},
		{"mai-ui/pro-local.json", "mai-ui/pro-server.jsonl", "won 46, lost 32: pass"},
		{"mai-ui/pro-server.jsonl", "mai-ui/pro-local.json", "won 32, lost 46: pass"},
	} {
		r := figures(t, "compare", public(t, "results/"+c[0]), public(t, "results/"+c[1]), "--gate").Comparisons[0]
		got := fmt.Sprintf("won %d, lost %d: %s", r.Won, r.Lost, r.Verdict)
		if t.Logf("%s → %s  %s (p = %.3f)", c[0], c[1], got, r.P); got != c[2] {
			t.Errorf("want %s", c[2])
		}
	}
	// One has ids and the other none, and their image paths start differently.
	r := figures(t, "compare", public(t, "results/dimo-gui/pro-osatlas-7b.json"), public(t, "results/mai-ui/pro-server.jsonl")).Comparisons[0]
	if r.Won-r.Lost != 1060-785 || r.Difference.Scenarios != 1581 {
		t.Errorf("across harnesses: won %d and lost %d of %d", r.Won, r.Lost, r.Difference.Scenarios)
	}
}

func TestConformanceOfTheReplyParser(t *testing.T) {
	run, err := published.Read(public(t, "results/mai-ui/pro-server.jsonl"))
	check(t, err)
	hits := 0
	for i, label := range run.Labels {
		frame := replies.Frame{Unit: replies.Thousandths, Picture: label.Screen.Size}
		if at, err := frame.Location(run.Trials[i].Last().Calls[0].Text); err == nil && label.Hit(geom.ScreenPoint(at.Point)) {
			hits++
		}
	}
	if t.Logf("raw replies of mai-ui/pro-server.jsonl, parsed here: %d/%d", hits, len(run.Labels)); hits != 1060 {
		t.Error("want 1060")
	}
}

// Each of these replies holds one point or box, at its end. DiMo-GUI's refer to a crop
// that is not recorded, so they are checked against their own numbers, not against pred.
func TestConformanceOfEveryRawReply(t *testing.T) {
	square := geom.Size{W: 1000, H: 1000}
	frame := replies.Frame{Unit: replies.Thousandths, Picture: square, Seen: square}
	digits := regexp.MustCompile(`\d+`)
	for file, count := range map[string]int{
		"dimo-gui/pro-osatlas-7b.json": 4, "dimo-gui/v2-osatlas-7b.json": 4, "dimo-gui/pro-osatlas-4b.json": 2,
		"dimo-gui/pro-uground-v1.json": 2, "mai-ui/pro-local.json": 2, "mai-ui/pro-server.jsonl": 2,
	} {
		run, err := published.Read(public(t, "results/"+file))
		check(t, err)
		read := 0
		for _, trial := range run.Trials {
			text := trial.Last().Calls[0].Text
			numbers := digits.FindAllString(text, -1)
			var sums [2]float64
			for i, number := range numbers[len(numbers)-count:] {
				n, err := strconv.ParseFloat(number, 64)
				check(t, err)
				sums[i%2] += n
			}
			want := geom.PicturePoint{X: sums[0] * 2 / float64(count), Y: sums[1] * 2 / float64(count)}
			if got, err := frame.Location(text); err != nil || got.Point != want {
				t.Errorf("%s: %q gave %+v, %v; want %v", file, text, got, err, want)
				continue
			}
			read++
		}
		t.Logf("%-30s %d/%d raw replies read", file, read, len(run.Trials))
	}
}

// The sets' screenshots are not among the public files, so blank ones of the stated sizes stand in.
func TestConformanceOfAnnotations(t *testing.T) {
	for set, want := range map[string]int{
		"mai-ui/screenspot-pro": 1581, "gui-actor": 1272, "mai-ui/ui-vision-basic.json": 1772, "mai-ui/ui-vision-spatial.json": 1935,
	} {
		path, images, blanks := public(t, "annotations/"+set), t.TempDir(), t.TempDir()
		files, _ := filepath.Glob(filepath.Join(path, "*.json"))
		if len(files) == 0 {
			files = []string{path}
		}
		for _, file := range files {
			var rows []datasets.Annotation
			text, err := os.ReadFile(file)
			check(t, err)
			check(t, json.Unmarshal(text, &rows))
			for _, row := range rows {
				blank, name := filepath.Join(blanks, row.Size().String()), filepath.Join(images, row.Image())
				if _, err := os.Stat(blank); err != nil {
					check(t, os.WriteFile(blank, pngHeader(row.Size()), 0o644))
				}
				check(t, os.MkdirAll(filepath.Dir(name), 0o755))
				_ = os.Link(blank, name) // rows share screenshots
			}
		}
		d, err := datasets.Open(path, datasets.Options{Images: images})
		check(t, err)
		if t.Logf("%-30s %d scenarios, %d warnings", set, len(d.Scenarios), len(d.Warnings)); len(d.Scenarios) != want {
			t.Errorf("want %d", want)
		}
	}
}

// pngHeader returns a PNG whose header claims a size, which is all that opening a dataset reads.
func pngHeader(size geom.Size) []byte {
	file, _ := screen.Encode(image.NewRGBA(image.Rect(0, 0, 1, 1)))
	binary.BigEndian.PutUint32(file.Data[16:], uint32(size.W))
	binary.BigEndian.PutUint32(file.Data[20:], uint32(size.H))
	binary.BigEndian.PutUint32(file.Data[29:], crc32.ChecksumIEEE(file.Data[12:29]))
	return file.Data
}

func TestConformanceOnRealScreenshots(t *testing.T) {
	out := t.TempDir()
	check(t, exec.Command("focusbench", "run", public(t, "screenshots/cuactspot-gui/annotations.json"), "--memory-sample", "0", "--out", out).Run())
	for _, v := range figures(t, "report", out).Variants {
		if t.Logf("ocr on CUActSpot's screenshots, %s: %v", v.Name, v.Tally); v.Trials != 13 || v.Errors > 0 || v.Framing.MeanIoU != nil {
			t.Errorf("got %+v", v.Figures)
		}
	}
}
