package render

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/internal/wording"
	"github.com/focusbench/focusbench/runner/focus"
)

func causesSection(s compare.Summary) document.Section {
	table := document.Table{Header: []string{"cause"}, Words: 1}
	for _, v := range s.Variants {
		table.AddColumn(About(v.Name), Title(v.Variant))
	}
	for _, cause := range reports.Causes {
		if slices.ContainsFunc(s.Variants, func(v reports.Variant) bool { return v.Causes[cause] > 0 }) {
			row := []string{string(cause)}
			for _, v := range s.Variants {
				row = append(row, strconv.Itoa(v.Causes[cause]))
			}
			table.AddAbout(document.Subject{document.Cause: {string(cause)}}, row...)
		}
	}
	return document.Section{Heading: "Misses by cause", Table: upright(s, table)}
}

// upright turns a table with a column for each variant, if a grid has made it wider than it is long.
func upright(s compare.Summary, t document.Table) document.Table {
	if len(s.Grids) == 0 || len(t.Rows) == 0 || len(t.Rows) >= len(s.Variants) {
		return t
	}
	turned := t.Transposed()
	turned.Header[0] = "variant"
	return turned
}

// byCategory makes a table with a row for each category and variant. A row for
// which cells returns nil is left out. A grid has too many variants for that, and gets only the rows for all.
func byCategory(s compare.Summary, header []string, cells func(reports.Figures) []string) document.Table {
	if len(s.Grids) > 0 {
		return byGroup(s, []string{reports.All}, header, cells)
	}
	return byGroup(s, s.Groups(), header, cells)
}

func byGroup(s compare.Summary, groups, header []string, cells func(reports.Figures) []string) document.Table {
	t := document.Table{Header: append([]string{"category", "variant"}, header...), Words: 2, Grouped: true}
	for _, group := range groups {
		label := group
		for _, v := range s.Variants {
			if f := v.In(group); f.Trials > 0 {
				if row := cells(f); row != nil {
					t.AddAbout(About(v.Name).And(AboutCategory(group)), append([]string{label, Title(v.Variant)}, row...)...)
					label = ""
				}
			}
		}
	}
	return t
}

func accuracySection(s compare.Summary) document.Section {
	if hasEpisodes(s) {
		return successSection(s, s.Groups())
	}
	tally := func(t reports.Tally) string {
		if t.Trials == 0 {
			return none
		}
		return Tally(t)
	}
	header := []string{"hits", "accuracy", "95% interval", "clicks", "not there", "unparsable", "errors"}
	return document.Section{
		Heading: "Accuracy",
		Table: byGroup(s, s.Groups(), header, func(f reports.Figures) []string {
			return []string{Tally(f.Tally), wording.Percent(f.Accuracy.Value), OrUnknown(f.Accuracy.Interval, rateInterval),
				tally(f.Clicks), tally(f.Absences), fmt.Sprint(f.Unparsable), fmt.Sprint(f.Errors)}
		}),
		Notes: []string{`Intervals are Wilson's, clustered by screen. "Not there" covers the scenarios with nothing to click.`,
			"Unparsable counts replies about where to click; an unparsable detection is a fallback."},
	}
}

func framingSection(s compare.Summary) document.Section {
	seen := map[focus.Fallback]int{}
	for _, v := range s.Variants {
		maps.Copy(seen, v.Framing.Fallbacks)
	}
	reasons := slices.Sorted(maps.Keys(seen))
	header := []string{"cropped"}
	var notes []string
	labelled := !hasEpisodes(s)
	if labelled {
		header = append(header, "holds target", "window IoU", "holds, with fallbacks")
		notes = []string{`"Holds target" and the overlap with the labelled window (IoU) are over the crops made.`,
			`"Holds, with fallbacks" is how often the last picture holds the target, cropped or not.`}
	}
	for _, reason := range reasons {
		header = append(header, string(reason))
	}
	return document.Section{
		Heading: "Crops, and fallbacks by reason",
		Table: byCategory(s, header, func(figures reports.Figures) []string {
			f := figures.Framing
			if f.Cropped == 0 && len(f.Fallbacks) == 0 {
				return nil
			}
			row := []string{countAndShare(f.Cropped, f.Decisions)}
			if labelled {
				row = append(row, OrUnknown(f.HoldsTarget, wording.Percent),
					OrUnknown(f.MeanIoU, twoPlaces), OrUnknown(f.PictureHoldsTarget, wording.Percent))
			}
			for _, reason := range reasons {
				row = append(row, countAndShare(f.Fallbacks[reason], f.Decisions))
			}
			return row
		}),
		Notes: notes,
	}
}

func latencySection(s compare.Summary) document.Section {
	stages := s.Stages()
	return document.Section{
		Heading: "Latency in milliseconds, p50 / p95",
		Table: byCategory(s, stages, func(f reports.Figures) []string {
			var row []string // stays nil if nothing was timed
			for _, stage := range stages {
				if l, ok := f.Latency[stage]; ok {
					row = append(row, milliseconds(l.P50)+" / "+milliseconds(l.P95))
				} else {
					row = append(row, none)
				}
			}
			return row
		}),
		Notes: []string{"On " + s.Machine + ". Shared work is charged to every trial; queueing and retries to none."},
	}
}

func memorySection(s compare.Summary) document.Section {
	header := []string{"trials", "allocated per trial", "peak resident", "children's peak"}
	return document.Section{
		Heading: "Memory in megabytes",
		Table: byCategory(s, header, func(f reports.Figures) []string {
			m := f.Memory
			if m == nil {
				return nil
			}
			return []string{fmt.Sprint(m.Trials), megabytes(m.Allocated), OrUnknown(m.Peak, megabytes),
				OrUnknown(m.ChildPeak, megabytes)}
		}),
		Notes: []string{"From a separate pass over a sample, one trial at a time."},
	}
}

func stepsSection(s compare.Summary) document.Section {
	header := []string{"tasks", "steps reached", "steps", "step success", "box and effect agree", "in box, failed",
		"outside, worked"}
	return document.Section{
		Heading: "Live tasks and their steps",
		Table: byCategory(s, header, func(f reports.Figures) []string {
			l := f.Steps
			if l == nil {
				return nil
			}
			labelled := l.Reached - l.Unlabelled
			return []string{Tally(f.Tally), fmt.Sprintf("%d/%d", l.Reached, l.Planned),
				fmt.Sprintf("%d/%d", l.Succeeded, l.Reached), share(l.Succeeded, l.Reached),
				share(labelled-l.InBoxButFailed-l.OutsideButSucceeded, labelled), fmt.Sprint(l.InBoxButFailed),
				fmt.Sprint(l.OutsideButSucceeded)}
		}),
		Notes: []string{"A step succeeds when the application does what it should. " +
			"A task is a hit when every step succeeds, and stops at the first that fails."},
	}
}

func breakdownSection(s compare.Summary, dimension string) document.Section {
	values := map[string]reports.Slice{}
	table := document.Table{Header: []string{dimension}, Words: 1}
	for _, v := range s.Variants {
		maps.Copy(values, v.Breakdowns[dimension])
		table.AddColumn(About(v.Name), Title(v.Variant))
	}
	for _, value := range slices.Sorted(maps.Keys(values)) {
		row := []string{value}
		for _, v := range s.Variants {
			cell := none
			if slice, ok := v.Breakdowns[dimension][value]; ok {
				cell = fmt.Sprintf("%s  %s (%s)", Tally(slice.Tally), wording.Percent(slice.Accuracy.Value),
					OrUnknown(slice.Accuracy.Interval, rateInterval))
			}
			row = append(row, cell)
		}
		table.AddAbout(document.Subject{document.Breakdown(dimension): {value}}, row...)
	}
	heading := "Accuracy by " + dimension + " (exploratory; intervals are not adjusted)"
	return document.Section{Heading: heading, Table: upright(s, table)}
}
