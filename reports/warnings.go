package reports

import (
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/runner/runs"
)

// notesOn returns what a reader must know about how r was made.
func notesOn(r *runs.Run) []string {
	builds := r.Builds()
	if len(builds) < 2 {
		return nil
	}
	return []string{fmt.Sprintf("Warning: the figures of %s mix several builds of focusbench (%s). "+
		"For one build's figures without paying again, repeat its command with --reuse %s and a new --out.", r.Name(), list(builds), r.Dir)}
}

// warningsAbout returns each of the variants' warnings once.
func warningsAbout(variants []Variant) []string {
	var all []string
	for _, v := range variants {
		all = appendNew(all, v.warnings()...)
	}
	return all
}

func appendNew(list []string, more ...string) []string {
	for _, s := range more {
		if !slices.Contains(list, s) {
			list = append(list, s)
		}
	}
	return list
}

// warnings name signs that the variant's figures measure its set-up rather than its model.
func (v Variant) warnings() []string {
	// No provider that keeps a picture's size charges as little as a token for this many pixels.
	const pixelsPerToken = 4000
	var warnings []string
	warn := func(format string, args ...any) {
		warnings = append(warnings, "Warning: "+fmt.Sprintf(format, args...))
	}
	for _, text := range v.FileWarnings {
		warn("%s", text)
	}
	if b := v.BetterUnit; b != nil {
		warn("%s", b.warning(v))
	} else if mean := v.PerTrial; mean != nil && mean.InputTokens != nil && replies.Unit(v.Settings["coords"]).InPixels() &&
		mean.Pixels > pixelsPerToken**mean.InputTokens && 2*v.Clicks.Hits < v.Clicks.Trials {
		warn("%s reports too few tokens for its pictures. If the server shrinks them, answers in pixels are off; ask for a relative unit with --coords.", v.Model)
	}
	if n := v.Shortfalls[focus.CutOff]; n > 0 {
		warn("%s had %s cut off, and so unparsable; raise --max-output, or lower --thinking.", v.Name, count(n, "call"))
	}
	if f := v.Framing; f.FellBack() == f.Decisions && f.Decisions > 0 {
		warn("%s fell back to the whole screen every time, so it shows nothing about its mode.", v.Name)
	}
	return warnings
}
