package tune

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/render"
	"github.com/focusbench/focusbench/reports/search"
)

// Sentence says what to ship, and how sure that is.
func (r Result) Sentence() string {
	i := slices.IndexFunc(r.Finalists, func(f Finalist) bool { return f.Name == r.Choice.Name })
	switch {
	case r.Confirmed:
		return fmt.Sprintf("%s: %s.", r.Choice.words(), r.Finalists[i].words())
	case i >= 0:
		const format = "The data cannot tell whether the likeliest choice is within %g points. It is %s: %s."
		return fmt.Sprintf(format, points(r.Margin), r.Choice.words(), r.Finalists[i].words())
	case len(r.Finalists) > 0:
		const format = "Keep full at its own size: what looked cheaper and within %g points did not hold up on other screens."
		return fmt.Sprintf(format, points(r.Margin))
	}
	return fmt.Sprintf("Keep full at its own size: nothing cheaper came within %g points of it.", points(r.Margin))
}

func (c Choice) words() string {
	size := "at its own size"
	if c.ImageTokens != nil {
		size = fmt.Sprintf("at %d tokens", *c.ImageTokens)
	}
	words := []string{c.Mode + " " + size}
	if c.FirstLookTokens != nil {
		words = append(words, fmt.Sprintf("looking first at %d", *c.FirstLookTokens))
	}
	if c.ImageFormat != "" {
		words = append(words, "as "+c.ImageFormat)
	}
	if c.RetryWhole {
		words = append(words, "retrying the whole screen")
	}
	return strings.Join(words, ", ")
}

var measureWords = map[reports.Measure]string{
	reports.Cost: "cost", reports.Tokens: "tokens", reports.Estimated: "estimated tokens",
}

func (f Finalist) words() string {
	words := "as accurate as full"
	switch gain := points(f.Difference.Value); {
	case gain != 0:
		words = fmt.Sprintf("%.1f points %s full", math.Abs(gain), map[bool]string{true: "above", false: "below"}[gain > 0])
	case f.Difference.Interval == nil:
		words += " on every screen"
	}
	if f.Difference.Interval != nil {
		words += " (" + interval(f.Difference) + ")"
	}
	if f.Cost != nil {
		words += fmt.Sprintf(", at %s of the %s", percent(*f.Cost), measureWords[f.Measure])
	}
	return words
}

func interval(m reports.Mean) string {
	if m.Interval == nil {
		return "-"
	}
	return fmt.Sprintf("%+.1f to %+.1f", points(m.Interval.Low), points(m.Interval.High))
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }

func signed(m reports.Mean) string { return fmt.Sprintf("%+.1f", points(m.Value)) }

// Document lays out the result, and ends with its sentence.
func (r Result) Document() document.Document {
	d := document.Document{Title: fmt.Sprintf("%s: %d scenarios, %s", r.Dataset.Name, r.Dataset.Scenarios, r.Model)}
	d.Sections = append(d.Sections, r.searchSection())
	if len(r.Finalists) > 0 {
		d.Sections = append(d.Sections, r.confirmationSection())
	}
	closing := []string{"The choice is in " + r.Experiment + ", for run, nightly, do and serve."}
	if r.Paid != nil {
		closing[0] += " Tuning cost " + render.Dollars(*r.Paid) + "."
	}
	if r.PossiblyBilled != nil {
		closing[0] += " Another " + render.Dollars(*r.PossiblyBilled) + " was possibly billed."
	}
	d.Sections = append(d.Sections, document.Section{Notes: append(closing, r.Sentence())})
	return d
}

// searchSection shows the settings that came close, and counts the others.
func (r Result) searchSection() document.Section {
	settings := slices.Clone(r.Settings)
	slices.SortStableFunc(settings, func(a, b search.Setting) int { return cmp.Compare(a.Cost, b.Cost) })
	table := document.Table{Words: 1, Header: []string{"searched", "share of cost", "screens", "points against full", "result"}}
	var droppedEarly, untried int
	for _, s := range settings {
		switch {
		case s.Status == search.Open:
			untried++
		case s.Status == search.Dropped && s.Screens < r.Search:
			droppedEarly++
		default:
			table.Add(s.Name, percent(s.Cost), strconv.Itoa(s.Screens), signed(s.Difference), string(s.Status))
		}
	}
	section := document.Section{Table: table}
	if droppedEarly > 0 {
		section.Notes = append(section.Notes, fmt.Sprintf("Settings that were dropped on fewer screens, and are not shown: %d.", droppedEarly))
	}
	if untried > 0 {
		section.Notes = append(section.Notes, fmt.Sprintf("Settings that cost too much to matter, and were not tried: %d.", untried))
	}
	return section
}

func (r Result) confirmationSection() document.Section {
	table := document.Table{Words: 1, Header: []string{"finalist", "share of cost", "points against full", "95% interval", "gate"}}
	note := fmt.Sprintf("These are from the %d screens that took no part in choosing.", r.Confirmation)
	for _, f := range r.Finalists {
		table.Add(f.Name, render.OrUnknown(f.Cost, percent), signed(f.Difference), interval(f.Difference), string(f.Verdict))
		if f.Name == r.Choice.Name && !r.Confirmed {
			note += " An interval leaves out failures that happen not to show, so confirming takes more"
			if f.ScreensToDecide > 0 {
				note += fmt.Sprintf(": about %d screens, or a wider --margin", f.ScreensToDecide)
			}
			note += "."
		}
	}
	return document.Section{Table: table, Notes: []string{note}}
}
