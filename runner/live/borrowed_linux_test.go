package live_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/internal/desktoptest"
	"github.com/focusbench/focusbench/runner/live"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// layoutOf returns what each key of a display produces, alone and with shift.
func layoutOf(display string) []string {
	var keys []string
	for line := range strings.Lines(ask(display, "xmodmap", "-pke")) {
		words := strings.Fields(line) // keycode 38 = a A ...
		keys = append(keys, strings.Join(words[:min(5, len(words))], " "))
	}
	return keys
}

// typing returns the edits that make the scene seven a task of typing each text into an editor.
func typing(texts ...string) []string {
	return []string{
		"galculator", "mousepad", `toggle button, name: "7"`, "text", `text: "7"`,
		`text: "` + strings.Join(texts, "") + `"`,
		"expect:", "then: [type: " + strings.Join(texts, ", type: ") + "]\n        expect:",
	}
}

func TestTypingGivesBackTheKeysThatItBorrowed(t *testing.T) {
	t.Parallel()
	desktoptest.Need(t, "mousepad", "xmodmap")
	name, _ := bareServer(t)
	before := layoutOf(name)
	if len(before) == 0 {
		t.Fatal("the layout cannot be read")
	}
	play := func(ctx context.Context, texts ...string) runs.Trial {
		t.Helper()
		suite := sevenWith(t, live.Options{Display: name}, typing(texts...)...)
		trial := (&oracle{}).play(ctx, suite, suite.Labels[0], full)
		if !slices.Equal(layoutOf(name), before) {
			t.Fatalf("typing %.20q changed the layout", texts)
		}
		return trial
	}

	// Together these have more characters than the keyboard has unused keys.
	texts := []string{"абвгдежзЖé", "ийклмнопрс", "туфхцчшщъы"}
	expect(t, play(t.Context(), texts...), runs.Hit, "")
	expect(t, play(t.Context(), strings.Join(texts, "")), runs.Error, "no key left")

	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		defer interrupt()
		borrowed := func() (bool, error) { return !slices.Equal(layoutOf(name), before), nil }
		_ = desktop.Await(ctx, "a key to be borrowed", borrowed)
	}()
	expect(t, play(ctx, strings.Repeat("яA", 2000)), runs.Error, "")
}

// The calculator draws its own frame and shadow, and its menu has a shadow too.
func TestATaskUnderMutter(t *testing.T) {
	t.Parallel()
	desktoptest.Need(t, "galculator")
	name, _ := bareServer(t)
	desktoptest.Manage(t, startSession(t, name), "mutter")
	suite := sevenWith(t, live.Options{Display: name}, "[galculator]", "[env, GTK_CSD=1, galculator]", `text: "7"}]`,
		`text: "7"}]
      - command: Press MS
        targets: [{window: calc, role: toggle button, name: MS}]
        expect: [{widget: {window: calc, role: menu item, starts: save here}}]
      - command: Save it here
        targets: [{window: calc, role: menu item, starts: save here}]
        expect: [{gone: {window: calc, role: menu item, starts: save here}}]`)
	trial := playFirst(t, &oracle{}, suite, focusedPerTask)
	expect(t, trial, runs.Hit, "")
	if got, want := trial.Steps[0].Crop, (geom.ScreenBox{X: 40, Y: 40, W: 400, H: 400}); got != want {
		t.Errorf("got the crop %v, want %v", got, want)
	}
}
