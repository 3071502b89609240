package render

import (
	"fmt"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/internal/wording"
	"github.com/focusbench/focusbench/runner/focus"
)

// warningsAbout returns each of the variants' warnings once.
func warningsAbout(variants []reports.Variant) []string {
	var all []string
	for _, v := range variants {
		all = wording.AppendNew(all, warningsOf(v)...)
	}
	return all
}

// warningsOf name signs that the variant's figures measure its set-up rather than its model.
func warningsOf(v reports.Variant) []string {
	var warnings []string
	warn := func(format string, args ...any) {
		warnings = append(warnings, "Warning: "+fmt.Sprintf(format, args...))
	}
	for _, text := range v.FileWarnings {
		warn("%s", text)
	}
	if b := v.BetterUnit; b != nil {
		warn("%s", unitWarning(*b, v))
	} else if v.SeemsDownscaled() {
		warn("%s reports too few tokens for its pictures. If the server shrinks them, answers in pixels are off; "+
			"ask for a relative unit with --coords.", v.Model)
	}
	if n := v.Shortfalls[focus.CutOff]; n > 0 {
		warn("%s had %s cut off, and so unparsable; raise --max-output, or lower --thinking.", v.Name, wording.Count(n, "call"))
	}
	if f := v.Framing; f.FellBack() == f.Decisions && f.Decisions > 0 {
		warn("%s fell back to the whole screen every time, so it shows nothing about its mode.", v.Name)
	}
	return warnings
}

func unitWarning(b reports.BetterUnit, v reports.Variant) string {
	remedy := fmt.Sprint("run it with --coords ", b.Unit)
	if v.Settings["coords"] == "" {
		remedy = `a results file must give "pred" in pixels`
	}
	return fmt.Sprintf("%d of %d missed clicks of %s would be hits if its replies were read as %s. "+
		"Its figures are probably wrong; %s.",
		b.Hits, b.Misses, v.Name, b.Unit, remedy)
}
