package experiment

import (
	"context"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A requirement is what a mode needs of a scenario to send less than the whole screen.
type requirement struct {
	// source is the part of a dataset that the mode takes its crop from.
	source string
	has    func(scenarios.Scenario) bool
	// crops returns every crop that the mode might make for a scenario that has the source.
	crops func(context.Context, scenarios.Scenario, *screen.Screen) []geom.ScreenBox
}

var (
	namedWindow    = requirement{source: "window lists", has: hasWindowList, crops: pickedCrop(focus.ByWords)}
	focusedWindow  = requirement{source: "window lists", has: hasWindowList, crops: pickedCrop(focus.ByFocus)}
	anyWindow      = requirement{source: "window lists", has: hasWindowList, crops: askedCrops}
	labelledWindow = requirement{source: "labelled windows", has: hasLabelledWindow, crops: labelledCrop}
)

func hasWindowList(s scenarios.Scenario) bool { return s.Windows != "" }

func hasLabelledWindow(s scenarios.Scenario) bool {
	return len(s.Targets) > 0 && !s.Targets[0].Window.Empty()
}

// pickedCrop returns the crop of a pick that calls no model. A fallback gives an empty one.
func pickedCrop(pick focus.Pick) func(context.Context, scenarios.Scenario, *screen.Screen) []geom.ScreenBox {
	return func(ctx context.Context, s scenarios.Scenario, shown *screen.Screen) []geom.ScreenBox {
		framing, _ := pick.Frame(ctx, &focus.Step{Command: s.Command, Screen: shown}) // only a model can fail
		return []geom.ScreenBox{framing.Box}
	}
}

// askedCrops returns the crop of a plain choice, or else that of every window.
func askedCrops(_ context.Context, s scenarios.Scenario, shown *screen.Screen) []geom.ScreenBox {
	if w, plain := focus.PlainChoice(s.Command, shown); plain {
		return []geom.ScreenBox{focus.Around(w, shown).Box}
	}
	var crops []geom.ScreenBox
	for _, w := range shown.Windows {
		crops = append(crops, focus.Around(w, shown).Box)
	}
	return crops
}

func labelledCrop(_ context.Context, s scenarios.Scenario, shown *screen.Screen) []geom.ScreenBox {
	return []geom.ScreenBox{focus.Widen(s.Targets[0].Window, focus.MinSide, shown.Size)}
}

// unmetBy returns why no scenario of d meets r, or "" if one does.
func (r *requirement) unmetBy(ctx context.Context, d *datasets.Dataset) (string, error) {
	if !slices.ContainsFunc(d.Scenarios, r.has) {
		return "they have no " + r.source, nil
	}
	for _, s := range d.Scenarios {
		if !r.has(s) {
			continue
		}
		shown, err := d.Screen(s)
		if err != nil {
			return "", err
		}
		isPart := func(crop geom.ScreenBox) bool {
			return focus.Validate(crop, shown.Size) == "" && crop != shown.Size.Box()
		}
		if slices.ContainsFunc(r.crops(ctx, s, shown), isPart) {
			return "", nil
		}
	}
	return "their " + r.source + " give it no crop", nil
}

// fallbackWarnings returns a warning for each mode of variants that can only send the whole screen on d.
func fallbackWarnings(ctx context.Context, variants []variant, d *datasets.Dataset) ([]string, error) {
	var warnings []string
	checked := map[string]bool{}
	for _, v := range variants {
		if v.mode.needs == nil || checked[v.Mode] {
			continue
		}
		checked[v.Mode] = true
		reason, err := v.mode.needs.unmetBy(ctx, d)
		if err != nil {
			return nil, err
		}
		if reason != "" {
			const format = "on these scenarios the mode %s can only send the whole screen, because %s. " +
				"Leave it out with --modes."
			warnings = append(warnings, fmt.Sprintf(format, v.Mode, reason))
		}
	}
	return warnings, nil
}
