// Package desktoptest helps tests that need a private desktop.
package desktoptest

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// Need skips the test unless a desktop and the given programs can run here.
// Where the variable CI is set it fails instead, so that a broken build
// machine cannot pass by testing nothing.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	skipOn(t, sandbox.Check(programs...))
}

// NeedSandbox is [Need] for a confined desktop.
func NeedSandbox(t testing.TB, programs ...string) {
	t.Helper()
	Need(t, programs...)
	skipOn(t, sandbox.CheckConfinement())
}

func skipOn(t testing.TB, err error) {
	t.Helper()
	if err == nil {
		return
	}
	if os.Getenv("CI") != "" {
		t.Fatal(err)
	}
	t.Skip(err)
}

// Options returns those of a plain black desktop.
func Options(size geom.Size) sandbox.Options {
	return sandbox.Options{Size: size, Scale: 1, FontFamily: "DejaVu Sans", FontPoints: 10, Theme: "Clearlooks"}
}

// Start returns a desktop that lasts as long as the test.
func Start(t testing.TB, options sandbox.Options) *sandbox.Desktop {
	t.Helper()
	Need(t)
	d, err := sandbox.Start(t.Context(), options)
	check(t, err)
	t.Cleanup(func() {
		if err := d.Close(); err != nil {
			t.Error(err)
		}
	})
	return d
}

// Open launches a program with any NAME=VALUE variables, gives its window a frame and the focus, and returns its ID.
func Open(t testing.TB, d *sandbox.Desktop, program string, frame geom.ScreenBox, variables ...string) uint32 {
	t.Helper()
	Need(t, program, "wmctrl")
	_, err := d.Launch([]string{program}, variables...)
	check(t, err)
	var id uint32
	check(t, desktop.Await(t.Context(), program, func() (bool, error) {
		windows, err := d.Display.Windows()
		for _, w := range windows {
			if strings.EqualFold(w.Class, program) {
				id = w.ID
			}
		}
		return id != 0, err
	}))
	Settle(t, d)
	check(t, d.Display.Place(id, frame))
	Run(t, d, "wmctrl -ia %d", id)
	return id
}

// Run formats a shell script, runs it on a desktop, and waits for the screen to settle.
func Run(t testing.TB, d *sandbox.Desktop, format string, args ...any) {
	t.Helper()
	script := fmt.Sprintf(format, args...)
	p, err := d.Launch([]string{"sh", "-c", script})
	check(t, err)
	check(t, desktop.Await(t.Context(), script, func() (bool, error) { return p.Ended(), p.Err() }))
	Settle(t, d)
}

// Settle waits for a desktop's screen to stop changing.
func Settle(t testing.TB, d *sandbox.Desktop) {
	t.Helper()
	_, err := d.Settle(t.Context())
	check(t, err)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Scene parses text as desk.yaml, gives it a home with the empty files a.txt and b.txt, and [Need]s its programs.
func Scene(t testing.TB, text string) *scenes.Scene {
	t.Helper()
	scene, err := scenes.Parse("desk.yaml", []byte(text))
	check(t, err)
	scene.Home = fstest.MapFS{"a.txt": {}, "b.txt": {}}
	for _, window := range scene.Windows {
		Need(t, window.Program())
	}
	return scene
}
