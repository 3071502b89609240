package cli

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/desktop/guard"
	"github.com/focusbench/focusbench/runner/desktop/host"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// displayFlags say how a command sees the user's own display.
type displayFlags struct {
	delay        time.Duration
	showTerminal bool
}

func (f *displayFlags) register(flags *pflag.FlagSet, delay time.Duration) {
	flags.DurationVar(&f.delay, "delay", delay, "wait this long before the capture, such as 3s, to raise a window or open a menu")
	flags.BoolVar(&f.showTerminal, "show-terminal", false, "do not blank out the window that focusbench runs in")
}

// open connects to the user's display. Without X11 it returns nil, unless the
// action needs X11: then the error says so, and gives the advice.
func (f displayFlags) open(stderr io.Writer, needsX11 bool, action, advice string) (display *host.Display, err error) {
	if f.delay < 0 {
		return nil, errors.New("--delay cannot be negative")
	}
	display, err = host.Open()
	if errors.Is(err, host.ErrNotX11) && needsX11 {
		return nil, fmt.Errorf("%s %w; %s", action, err, advice)
	} else if err != nil && !errors.Is(err, host.ErrNotX11) {
		return nil, err
	}
	hidden := false
	if display != nil && !f.showTerminal {
		if hidden, err = display.HideTerminal(); err != nil {
			display.Close()
			return nil, err
		}
	}
	if !hidden && !f.showTerminal {
		say(stderr, "note: found no terminal to blank out; if one shows your command, use --delay and put it away")
	}
	return display, nil
}

func (f displayFlags) wait(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return errors.New("interrupted")
	case <-time.After(f.delay):
		return nil
	}
}

// capture returns what display shows. Without X11 it is nil, and there are only pixels.
func capture(ctx context.Context, display *host.Display) (guard.Sight, error) {
	if display != nil {
		return display.Look()
	}
	img, err := host.Screenshot(ctx)
	return guard.Sight{Pixels: img}, err
}

// hereFlags are the flags of record --here.
type hereFlags struct {
	displayFlags
	flags    *pflag.FlagSet
	scenario scenarios.Scenario
}

func (h *hereFlags) register(cmd *cobra.Command) {
	const timeToPrint = 500 * time.Millisecond // the frozen screen should show the instructions
	h.flags = pflag.NewFlagSet("here", pflag.ContinueOnError)
	h.flags.StringVar(&h.scenario.Command, "here", "", "record this `command` on your own display")
	h.flags.BoolVar(&h.scenario.Absent, "absent", false, "with --here, there is nothing to click, so drag no box")
	h.flags.StringVar((*string)(&h.scenario.Category), "category", "", "with --here, the scenario's `category`")
	h.displayFlags.register(h.flags, timeToPrint)
	cmd.Flags().AddFlagSet(h.flags)
	complete(cmd, "category", scenarios.Categories)
}

// unused returns an error if one of the flags was given.
func (h hereFlags) unused() (err error) {
	h.flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Changed {
			err = fmt.Errorf("--%s goes with --here", flag.Name)
		}
	})
	return err
}

// checkHere finds every fault that can be found before the user is asked to drag.
func (r recorder) checkHere(h hereFlags, paths []string) error {
	switch {
	case strings.HasPrefix(h.scenario.Command, "--"):
		return fmt.Errorf(`put the command straight after --here, as in --here "Save this document" %s`, h.scenario.Command)
	case len(paths) > 0 || r.widgets:
		return errors.New(`--here takes no scenes and no --widgets; put the command in quotes, as in --here "Save this document"`)
	case strings.TrimSpace(h.scenario.Command) == "":
		return errors.New(`--here needs a command, such as "Save this document"`)
	case r.out == "":
		return errors.New("give --out DIR for the dataset")
	}
	if err := (datasets.Selection{Category: h.scenario.Category}).Check(); err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Join(r.out, datasets.Index)); err == nil {
		if _, err := datasets.Open(r.out, datasets.Options{}); err != nil {
			return fmt.Errorf("mend %s before adding to it:\n%w", r.out, err)
		}
	}
	return nil
}

func (r recorder) recordHere(ctx context.Context, h hereFlags, paths []string) error {
	if err := r.checkHere(h, paths); err != nil {
		return err
	}
	s := h.scenario
	display, err := h.open(r.stderr, !s.Absent, "dragging a box", "only --absent can be recorded here")
	if err != nil {
		return err
	}
	if display != nil {
		defer display.Close()
	}
	const private = 0o700 // these folders will hold the user's screen
	if err := datasets.PrepareAdd(r.out, private); err != nil {
		return err
	}
	if r.overlays != "" {
		if err := os.MkdirAll(r.overlays, private); err != nil {
			return err
		}
	}
	if !s.Absent {
		say(r.stderr, "The screen is captured in %v; close any open menu after that.\nWhen the pointer becomes a cross, drag a box over the target. Escape cancels.", h.delay)
	}
	if err := h.wait(ctx); err != nil {
		return incomplete(err)
	}
	sight, err := label(ctx, display, &s)
	if err != nil {
		return incomplete(fmt.Errorf("nothing was recorded: %w", err))
	}
	return r.add(sight, s)
}

// label captures the screen, and gives s its right answer.
func label(ctx context.Context, display *host.Display, s *scenarios.Scenario) (guard.Sight, error) {
	if s.Absent {
		s.Tags = []string{scenarios.TagAbsent}
		return capture(ctx, display)
	}
	sight, box, err := display.AskTarget(ctx)
	if err != nil {
		return sight, err
	}
	target := scenarios.Target{Box: box}
	if w := guard.WindowAt(sight.Windows, box.Centre()); w.ID != 0 && w.Type != screen.Panel && w.Type != screen.Desktop {
		// What a rough drag takes in beyond the window is no part of the target.
		target.Window = w.Frame.Intersect(geom.BoxOf[geom.Screen](sight.Pixels.Rect))
		target.Box, s.App = box.Intersect(target.Window), strings.ToLower(w.Class)
	}
	s.Targets = []scenarios.Target{target}
	return sight, nil
}

// add appends s to the dataset, under a name that no other screen has.
func (r recorder) add(sight guard.Sight, s scenarios.Scenario) error {
	seen := sight.Screen()
	s.ID = time.Now().Format("here-20060102-150405-") + strings.ToLower(rand.Text()[:6])
	s.Cluster = layoutName(seen)
	file, err := screen.Encode(sight.Pixels)
	if err != nil {
		return err
	}
	list := []scenarios.Scenario{s}
	if err := datasets.Add(r.out, s.ID, file, seen.Windows, list); err != nil {
		return err
	}
	answer := "nothing to click"
	if !s.Absent {
		answer = fmt.Sprint("target ", s.Targets[0].Box)
	}
	say(r.stdout, "Added %s to %s: %s", s.ID, r.out, answer)
	return r.drawLabels(s.ID, sight.Pixels, list)
}

// layoutName is shared by screens with the same applications in the same places.
// They are near copies, which statistics must not count as independent.
func layoutName(s *screen.Screen) string {
	var places []string
	for _, w := range s.Windows {
		if w.Type == screen.Normal {
			places = append(places, fmt.Sprint(w.Class, w.Frame))
		}
	}
	slices.Sort(places)
	return fmt.Sprintf("here-%.4x", sha256.Sum256(fmt.Append(nil, s.Size, places)))
}
