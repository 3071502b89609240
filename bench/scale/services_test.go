package scale_test

import (
	"fmt"
	"io"
	"log/slog"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/testsuite"
)

// This file prepares the rows that need a desktop or a Temporal server.

// needFeatures skips a row if focusbench doctor finds something missing for it.
func needFeatures(b *testing.B, features string) {
	if missing := focusbench("doctor", "--packages", features).output(b); len(missing) > 1 {
		b.Skip("needs ", missing)
	}
}

// scene has an editor under the server's fixed point, so its task succeeds.
const scene = `version: 1
windows:
  - {id: editor, run: [mousepad, --disable-server], at: {x: %d, y: 40, w: 1000, h: 700}}
scenarios:
  - command: Open the Search menu
    category: single-app
    tags: [quoted, text]
    targets: [{window: editor, role: menu, name: Search}]
tasks:
  - name: write
    goal: Write a word
    category: single-app
    steps:
      - command: Click in the document
        targets: [{window: editor, role: text}]
        then: [type: granite]
        expect: [{widget: {window: editor, role: text}, contains: granite}]
`

func writeScenes(b *testing.B, count int) string {
	needFeatures(b, "desktop,scenes")
	dir := b.TempDir()
	for i := range count {
		writeFile(b, filepath.Join(dir, fmt.Sprintf("editor-%d.yaml", i)), fmt.Appendf(nil, scene, 40+10*i))
	}
	return dir
}

func record(b *testing.B, scenes int) command {
	return focusbench("record", writeScenes(b, scenes), "--out", b.TempDir())
}

func runLive(b *testing.B, tasks int) command {
	live := focusbench("run", "--live", writeScenes(b, tasks), "--modes", "full", "--out", b.TempDir())
	return live.with(plainModel.serve(b).args()...)
}

// dryRun captures an empty X display of its own, and never the user's.
func dryRun(b *testing.B, megapixels int) command {
	needFeatures(b, "desktop")
	height := int(math.Sqrt(float64(megapixels) * 1e6 * 9 / 16))
	size := fmt.Sprintf("%dx%dx24", height*16/9, height)
	xvfb := exec.CommandContext(b.Context(), "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size)
	announced, err := xvfb.StdoutPipe()
	check(b, err)
	start(b, xvfb)
	var display int
	_, err = fmt.Fscan(announced, &display)
	check(b, err)

	alone := command{"env", "-i", "PATH=" + os.Getenv("PATH"), fmt.Sprint("DISPLAY=:", display)}
	do := focusbench("do", "Open the ledger", "--dry-run", "--out", filepath.Join(b.TempDir(), "do.png"))
	return alone.with(do...).with(plainModel.serve(b).args()...)
}

// runFleet has one worker beside the run. The memory that is measured is the run's.
func runFleet(b *testing.B, trials int) command {
	program, err := exec.LookPath("temporal")
	if err != nil {
		b.Skip("needs the Temporal CLI")
	}
	options := testsuite.DevServerOptions{ExistingPath: program, LogLevel: "never", Stdout: io.Discard}
	options.ClientOptions = &client.Options{Logger: log.NewStructuredLogger(slog.New(slog.DiscardHandler))}
	temporal, err := testsuite.StartDevServer(b.Context(), options)
	check(b, err)
	b.Cleanup(func() { _ = temporal.Stop() })

	shared := command{usualDataset(b, trials), "--temporal", temporal.FrontendHostPort(), "--modes", "full"}
	shared = shared.with(plainModel.serve(b).args()...)
	fleet := built("focusbench-fleet")
	worker := fleet.with("worker").with(shared...)
	start(b, exec.CommandContext(b.Context(), worker[0], worker[1:]...))
	return fleet.with("run", "--out", b.TempDir()).with(shared...)
}
