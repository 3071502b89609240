package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/reports/internal/wording"
)

func needsSection(s compare.Summary, g compare.Grid) document.Section {
	if g.Best == nil {
		return document.Section{}
	}
	t := document.Table{Header: []string{"mode", "needs", "95% interval", "saving", "95% interval"}, Words: 1}
	for _, c := range g.Curves {
		row := []string{CurveTitle(c), needCell(c), intervalCell(*c.Needs, whole), none, none}
		if c.Saving != nil {
			row[3] = rangeWords(c.Saving.Range, times)
			row[4] = intervalCell(*c.Saving, times)
		}
		t.AddAbout(aboutCurve(c), row...)
	}
	notes := []string{
		fmt.Sprintf("The %s per trial that keep a mode within %s of the best accuracy, %s. "+
			"That figure leaves out modes that use labels, and allows for the luck of picking the highest of many.",
			reports.TotalScale(g.Measure).Name, marginOf(s), wording.Percent(*g.Best)),
		`"Saving" is what plain shrinking needs over what the mode needs. Trust it only if its interval is above 1.`,
		"A figure is interpolated between two budgets, and its interval covers the whole gap between them. " +
			"A bound means that the budgets end too soon.",
	}
	return document.Section{Heading: "What each mode needs with " + GridAgent(s, g), Table: t, Notes: notes}
}

func times(ratio float64) string { return fmt.Sprintf("%.2f×", ratio) }

func needCell(c compare.Curve) string {
	switch {
	case c.Needs == nil:
		return none
	case c.Never():
		return "never"
	}
	return rangeWords(c.Needs.Range, whole)
}

func rangeWords(r compare.Range, format func(float64) string) string {
	switch {
	case r.High == nil && r.Low == 0:
		return wording.Unknown
	case r.High == nil:
		return "more than " + format(r.Low)
	case r.Low == 0:
		return "at most " + format(*r.High)
	case format(r.Low) == format(*r.High):
		return format(r.Low)
	}
	return format(r.Low) + " to " + format(*r.High)
}

func intervalCell(b compare.Bounded, format func(float64) string) string {
	switch i := b.Interval; {
	case i == nil:
		return wording.Unknown
	case i.High == nil && i.Low > 0:
		return format(i.Low) + " or more"
	case i.High != nil && i.Low == 0:
		return format(*i.High) + " or less"
	}
	return rangeWords(*b.Interval, format)
}

// intervalPhrase words an estimate's interval for a sentence, with a space before it.
func intervalPhrase(b compare.Bounded, format func(float64) string) string {
	if cell := intervalCell(b, format); cell != wording.Unknown {
		return " (95% interval " + cell + ")"
	}
	return " (too uncertain for an interval)"
}

// needsSentences say what plain shrinking needs, what the mode that needs least saves over it,
// and whether closer budgets would tell more.
func needsSentences(s compare.Summary, g compare.Grid) []string {
	unsound := slices.ContainsFunc(s.Advice, func(a compare.Advice) bool {
		return a.Full == g.Lead && a.Ground == compare.TrialsFailed
	})
	if g.Best == nil || unsound {
		return nil
	}
	first := g.Curves[0]
	subject := CurveTitle(first)
	if g.Shrinks {
		subject = "plain shrinking"
	}
	need := needPhrase(first, reports.TotalScale(g.Measure).Name+" per trial")
	sentences := []string{fmt.Sprintf("To stay within %s of the best with %s (%s, allowing for luck), %s %s.",
		marginOf(s), GridAgent(s, g), wording.Percent(*g.Best), subject, need)}
	rivals := slices.DeleteFunc(slices.Clone(g.Curves[1:]), func(c compare.Curve) bool { return c.UsesLabels })
	if len(rivals) == 0 {
		return append(sentences, gapSentences(first.Needs)...)
	}
	most := func(c compare.Curve) float64 { return *cmp.Or(c.Needs.High, new(math.Inf(1))) }
	least := slices.MinFunc(rivals, func(a, b compare.Curve) int { return cmp.Compare(most(a), most(b)) })
	if least.Needs.High == nil {
		sentences = append(sentences, gapSentences(first.Needs)...)
		return append(sentences, "No other mode without labels comes that close at these budgets.")
	}
	name := "The mode " + least.Name
	if len(rivals) > 1 {
		name = "The leanest other mode, " + least.Name + ","
	}
	sentences = append(sentences, name+" "+needPhrase(least, "tokens")+savingPhrase(least.Saving)+".")
	return append(sentences, gapSentences(first.Needs, least.Needs, least.Saving)...)
}

func gapSentences(figures ...*compare.Bounded) []string {
	if !slices.ContainsFunc(figures, func(b *compare.Bounded) bool { return b != nil && b.WideFromGaps }) {
		return nil
	}
	return []string{"The gaps between budgets widen these intervals; closer budgets would narrow them."}
}

func needPhrase(c compare.Curve, unit string) string {
	if c.Never() {
		return "is not enough at any size tried"
	}
	about := ""
	if c.Needs.Exact() {
		about = "about "
	}
	return "needs " + about + rangeWords(c.Needs.Range, whole) + " " + unit + intervalPhrase(*c.Needs, whole)
}

func savingPhrase(saving *compare.Bounded) string {
	if saving == nil {
		return ""
	}
	ratio := rangeWords(saving.Range, twoPlaces)
	if ratio == wording.Unknown {
		return "; add smaller budgets to see what it saves"
	}
	phrase := "; shrinking needs " + ratio + " times as many" + intervalPhrase(*saving, twoPlaces)
	if saving.Interval == nil || saving.Interval.Low <= 1 {
		phrase += ", so no saving is shown"
	}
	return phrase
}
