package scale_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
)

var timings = table{
	title:   "Timings",
	columns: []string{"What", "Usual size", "At that size", "At ten times it"},
	words:   2,
}

// A row is something to time, at its usual size and at ten times that.
type row struct {
	// name is the benchmark's, and what is the table's.
	name, what string
	usual      int
	unit       string
	// prepare makes the inputs, off the clock, and returns what to time.
	prepare func(b *testing.B, size int) command
	// aim, if set, records an aim that these figures bear on.
	aim func(what string, size int, usual, tenTimes usage)
}

var rows = []row{
	{name: "run-full", what: "`run` in `full`", usual: 1000, unit: "trials",
		prepare: run(plainModel, "full"), aim: flatMemory},
	{name: "run-focused", what: "`run` in `focused`", usual: 1000, unit: "trials",
		prepare: run(plainModel, "focused"), aim: flatMemory},
	{name: "run-resized", what: "`run` in `full`, resized", usual: 500, unit: "trials",
		prepare: run(resizingModel, "full")},
	{name: "run-budgets", what: "`run` in `full`, at four budgets", usual: 250, unit: "scenarios", prepare: runBudgets},
	{name: "run-files", what: "`run` in `full`, through `files:`", usual: 1000, unit: "trials", prepare: runFiles},
	{name: "run-ocr", what: "`run` in `full`, with `ocr`", usual: 3, unit: "screens", prepare: runOCR},
	{name: "resume", what: "`run`, resuming the last trial", usual: 1000, unit: "trials", prepare: resume},
	{name: "live", what: "`run --live`", usual: 1, unit: "task", prepare: runLive},
	{name: "fleet", what: "`focusbench-fleet run`", usual: 200, unit: "trials", prepare: runFleet},
	{name: "report-text", what: "`report`", usual: 2000, unit: "trials", prepare: report("text"), aim: flatMemory},
	{name: "report-json", what: "`report --format json`", usual: 2000, unit: "trials", prepare: report("json")},
	{name: "report-html", what: "`report --format html`", usual: 2000, unit: "trials", prepare: reportHTML},
	{name: "history", what: "`report` of a history", usual: 30, unit: "nights",
		prepare: reportHistory, aim: quickHistory},
	{name: "compare", what: "`compare`", usual: 2000, unit: "trials", prepare: compare},
	{name: "nightly", what: "`nightly`, the first night", usual: 100, unit: "scenarios", prepare: firstNight},
	{name: "nightly-history", what: "`nightly`, after a history", usual: 30, unit: "nights", prepare: laterNight},
	{name: "tune", what: "`tune`", usual: 300, unit: "scenarios", prepare: tune},
	{name: "estimate", what: "`estimate`", usual: 1000, unit: "scenarios", prepare: estimate},
	{name: "doctor", what: "`doctor DATASET`", usual: 1000, unit: "scenarios", prepare: doctor},
	{name: "record", what: "`record`", usual: 1, unit: "scene", prepare: record},
	{name: "do", what: "`do --dry-run`", usual: 2, unit: "megapixels", prepare: dryRun},
	{name: "api-decide", what: "Go: `Agent.Decide` in `focused`", usual: 30, unit: "screens", prepare: api("decide", 1)},
	{name: "api-bench", what: "Go: `bench.Run` in two modes", usual: 200, unit: "scenarios", prepare: api("bench", 10)},
}

func BenchmarkTimings(b *testing.B) {
	needPrograms(b)
	for _, r := range rows {
		b.Run("row="+r.name, r.measure)
	}
}

func (r row) measure(b *testing.B) {
	size := shrunk(r.usual)
	var used []usage
	for _, n := range []int{size, 10 * size} {
		b.Run(fmt.Sprint("size=", n), func(b *testing.B) { used = append(used, r.prepare(b, n).measure(b)) })
	}
	if len(used) < 2 {
		timings.add(r.what, sprintf("%d %s", size, r.unit), "not measured", "not measured")
		return
	}
	timings.add(r.what, sprintf("%d %s", size, r.unit), used[0].String(), used[1].String())
	if r.aim != nil {
		r.aim(r.what, size, used[0], used[1])
	}
}

func flatMemory(what string, size int, usual, tenTimes usage) {
	what = sprintf("%s: memory at %d trials, over that at %d", what, 10*size, size)
	aimUnder(what, "%.2f times", 1.3, tenTimes.peakMB/usual.peakMB)
}

func quickHistory(what string, size int, _, tenTimes usage) {
	aimUnder(sprintf("%s of %d nights", what, 10*size), "%.1f s", 3, tenTimes.seconds)
}

// usualWorkers is the concurrency against a server that answers at once: Inspect's default number of connections.
const usualWorkers = 10

func run(m model, mode string) func(*testing.B, int) command {
	return func(b *testing.B, trials int) command {
		return m.serve(b).run(usualDataset(b, trials), mode, usualWorkers, b.TempDir())
	}
}

func runBudgets(b *testing.B, scenarios int) command {
	return run(plainModel, "full")(b, scenarios).with("--image-tokens", "125,250,1000,native")
}

// runFiles returns the round in which the replies are read.
func runFiles(b *testing.B, trials int) command {
	folder := b.TempDir()
	round := focusbench("run", usualDataset(b, trials), "--modes", "full", "--model", "files:"+folder, "--out", b.TempDir())
	_ = exec.CommandContext(b.Context(), round[0], round[1:]...).Run() // it exits 3, and then the requests are there
	var replies []byte
	for line := range bytes.Lines(readFile(b, filepath.Join(folder, "requests.jsonl"))) {
		var request struct{ ID string }
		check(b, json.Unmarshal(line, &request))
		replies = append(replies, jsonLine(b, map[string]any{"id": request.ID, "x": 300, "y": 200})...)
	}
	writeFile(b, filepath.Join(folder, "replies.jsonl"), replies)
	return round
}

func tune(b *testing.B, scenarios int) command {
	return focusbench("tune", usualDataset(b, scenarios), "--out", b.TempDir()).with(plainModel.serve(b).args()...)
}

func runOCR(b *testing.B, screens int) command {
	needFeatures(b, "ocr")
	dataset := drawn1080p.dataset(b, screens, 1)
	return focusbench("run", dataset, "--modes", "full", "--memory-sample", "0", "--out", b.TempDir())
}

func resume(b *testing.B, trials int) command {
	out := b.TempDir()
	again := plainModel.serve(b).run(usualDataset(b, trials), "full", usualWorkers, out)
	again.output(b)
	path := filepath.Join(out, trialsFile)
	lines := slices.Collect(bytes.Lines(readFile(b, path)))
	writeFile(b, path, slices.Concat(lines[:len(lines)-1]...))
	return again
}

func report(format string) func(*testing.B, int) command {
	return func(b *testing.B, trials int) command {
		return focusbench("report", finishedRun(b, trials, 0), "--format", format)
	}
}

func reportHTML(b *testing.B, trials int) command {
	return report("html")(b, trials).with("--out", b.TempDir())
}

func reportHistory(b *testing.B, nights int) command {
	return focusbench("report", plainModel.serve(b).history(b, nights))
}

func compare(b *testing.B, trials int) command {
	dir := finishedRun(b, trials, 0)
	return focusbench("compare", dir+":full", dir+":focused", "--gate")
}

func firstNight(b *testing.B, scenarios int) command {
	return plainModel.serve(b).nightly(b, scenarios, b.TempDir())
}

func laterNight(b *testing.B, nights int) command {
	s := plainModel.serve(b)
	return s.nightly(b, shrunk(coreScenarios), s.history(b, nights))
}

func estimate(b *testing.B, scenarios int) command {
	return focusbench("estimate", usualDataset(b, scenarios)).with(resizingModel.serve(b).args()...)
}

func doctor(b *testing.B, scenarios int) command {
	return focusbench("doctor", usualDataset(b, scenarios))
}

func api(job string, perScreen int) func(*testing.B, int) command {
	return func(b *testing.B, scenarios int) command {
		return built("api").with(job, drawn1080p.dataset(b, scenarios, perScreen))
	}
}

// BenchmarkLargeReport reports on 100,000 trials, with short replies and with long ones.
func BenchmarkLargeReport(b *testing.B) {
	needPrograms(b)
	trials := shrunk(100_000)
	for _, prose := range []int{0, 4000} {
		b.Run("prose="+strconv.Itoa(prose), func(b *testing.B) {
			used := focusbench("report", finishedRun(b, trials, prose)).measure(b)
			what := sprintf("`report` of %d trials", trials)
			if prose > 0 {
				aimUnder(sprintf("%s, with %d more bytes in each reply", what, prose), "%.0f MB", 150, used.peakMB)
				return
			}
			aimUnder(what, "%.0f MB", 150, used.peakMB)
			const inMemorySeconds = 3.3 // what a report takes that holds the whole run
			aimUnder(what, "%.1f s", inMemorySeconds, used.seconds)
		})
	}
}
