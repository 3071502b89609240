package reports

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/tokens"
)

// Document words the summary: what was found, and then the tables behind it.
func (s Summary) Document() document.Document {
	sections := []document.Section{s.headline(), s.accuracy(), s.framing(), s.reported(), s.pictures(), s.latency(), s.memory()}
	return document.Document{
		Title: fmt.Sprintf("%s: %s, %s", s.Dataset.Name, count(s.Dataset.Scenarios, "scenario"), strings.Join(s.models(), ", ")),
		Sections: slices.DeleteFunc(sections, func(s document.Section) bool {
			return len(s.Sentences) == 0 && len(s.Table.Rows) == 0
		}),
	}
}

func (s Summary) models() []string {
	var models []string
	for _, v := range s.Variants {
		if !slices.Contains(models, v.Model) {
			models = append(models, v.Model)
		}
	}
	return models
}

func (s Summary) headline() document.Section {
	var sentences, cautions []string
	if s.Missing > 0 {
		sentences = append(sentences, fmt.Sprintf("INCOMPLETE: %s not made. The figures cover only the finished ones.", count(s.Missing, "trial")))
	}
	for _, v := range s.Variants {
		if v.BetterUnit != nil {
			sentences = append(sentences, v.BetterUnit.sentence(v.Name))
		}
	}
	for _, c := range s.Comparisons {
		sentences = append(sentences, c.accuracySentences()...)
		for _, caution := range c.cautions() {
			if !slices.Contains(cautions, caution) {
				cautions = append(cautions, caution)
			}
		}
	}
	return document.Section{Sentences: append(sentences, cautions...)}
}

// table makes a table with a row for each category and variant. A row for
// which cells returns nil is left out.
func (s Summary) table(header []string, cells func(Figures) []string) document.Table {
	t := document.Table{Header: append([]string{"category", "variant"}, header...), Words: 2}
	for _, group := range s.Groups() {
		label := group
		for _, v := range s.Variants {
			if f := v.In(group); f.Trials > 0 {
				if row := cells(f); row != nil {
					t.Add(append([]string{label, v.Name}, row...)...)
					label = ""
				}
			}
		}
	}
	return t
}

func (s Summary) accuracy() document.Section {
	tally := func(t Tally) string {
		if t.Trials == 0 {
			return none
		}
		return t.String()
	}
	header := []string{"hits", "accuracy", "95% interval", "clicks", "not there", "unparsable", "errors"}
	return document.Section{
		Heading: "Accuracy",
		Table: s.table(header, func(f Figures) []string {
			return []string{f.String(), percent(f.Accuracy.Value), OrUnknown(f.Accuracy.Interval, rateInterval),
				tally(f.Clicks), tally(f.Absences), fmt.Sprint(f.Unparsable), fmt.Sprint(f.Errors)}
		}),
		Notes: []string{`Intervals are Wilson's, clustered by screen. "Not there" covers the scenarios with nothing to click.`},
	}
}

func (s Summary) framing() document.Section {
	seen := map[focus.Fallback]int{}
	for _, v := range s.Variants {
		maps.Copy(seen, v.Framing.Fallbacks)
	}
	reasons := slices.Sorted(maps.Keys(seen))
	header := []string{"cropped", "holds target", "window IoU"}
	for _, reason := range reasons {
		header = append(header, string(reason))
	}
	return document.Section{
		Heading: "Crops, and fallbacks by reason",
		Table: s.table(header, func(figures Figures) []string {
			f := figures.Framing
			if f.Cropped == 0 && len(f.Fallbacks) == 0 {
				return nil
			}
			row := []string{share(f.Cropped, f.Decisions), OrUnknown(f.HoldsTarget, percent), OrUnknown(f.MeanIoU, twoPlaces)}
			for _, reason := range reasons {
				row = append(row, share(f.Fallbacks[reason], f.Decisions))
			}
			return row
		}),
		Notes: []string{`"Holds target" and the overlap with the labelled window (IoU) are over the crops made.`},
	}
}

func (s Summary) reported() document.Section {
	number := func(n *int) string { return OrUnknown(n, strconv.Itoa) }
	section := document.Section{
		Heading: "Reported tokens and cost, in total",
		Table: s.table([]string{"input", "image", "cached", "output", "thinking", "dollars", "per 1,000 trials"}, func(f Figures) []string {
			if f.InputTokens == nil && f.Unreported == 0 {
				return nil
			}
			perThousand := unknown
			if f.PerTrial != nil && f.PerTrial.USD != nil {
				perThousand = Dollars(1000 * *f.PerTrial.USD)
			}
			return []string{number(f.InputTokens), number(f.ImageTokens), number(f.CachedTokens),
				number(f.OutputTokens), number(f.ThinkingTokens), OrUnknown(f.USD, Dollars), perThousand}
		}),
		Notes: []string{"Input includes image and cached tokens; output includes thinking. Dollars are from " + s.Prices + "."},
	}
	for _, v := range s.Variants {
		if remarks := v.remarks(); len(remarks) > 0 {
			section.Notes = append(section.Notes, v.Name+": "+strings.Join(remarks, "; ")+".")
		}
	}
	return section
}

func (s Spending) remarks() []string {
	var remarks []string
	if len(s.Versions) > 0 {
		remarks = append(remarks, "answered by "+strings.Join(s.Versions, ", "))
	}
	note := func(n int, what string) {
		if n > 0 {
			remarks = append(remarks, count(n, "call")+" "+what)
		}
	}
	note(s.Unreported, "reported no usage")
	note(s.Reused, "reused, counted here but not paid again")
	note(s.Retries, "failed and retried")
	for _, finish := range slices.Sorted(maps.Keys(s.Shortfalls)) {
		note(s.Shortfalls[finish], "came back "+string(finish))
	}
	return remarks
}

func (s Summary) pictures() document.Section {
	header := []string{"calls", "megapixels"}
	for _, reference := range tokens.References {
		header = append(header, reference.Name+" (est.)")
	}
	return document.Section{
		Heading: "Pictures sent and estimated image tokens, per trial",
		Table: s.table(header, func(f Figures) []string {
			if f.PerTrial == nil {
				return nil
			}
			row := []string{twoPlaces(f.PerTrial.Calls), twoPlaces(f.PerTrial.Pixels / 1e6)}
			for _, reference := range tokens.References {
				row = append(row, whole(f.PerTrial.Estimates[reference.Name]))
			}
			return row
		}),
		Notes: []string{"Estimates apply each provider's rule to the same pictures. No provider reported them."},
	}
}

// Stages lists [Total] and the stages that any variant timed, in the order that they run.
func (s Summary) Stages() []string {
	return slices.DeleteFunc([]string{Total, string(focus.Detect), string(focus.Locate)}, func(stage string) bool {
		return !slices.ContainsFunc(s.Variants, func(v Variant) bool { return v.Latency[stage].P95 > 0 })
	})
}

func (s Summary) latency() document.Section {
	stages := s.Stages()
	return document.Section{
		Heading: "Latency in milliseconds, p50 / p95",
		Table: s.table(stages, func(f Figures) []string {
			var row []string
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

func (s Summary) memory() document.Section {
	return document.Section{
		Heading: "Memory in megabytes",
		Table: s.table([]string{"trials", "allocated per trial", "peak resident", "children's peak"}, func(f Figures) []string {
			m := f.Memory
			if m == nil {
				return nil
			}
			return []string{fmt.Sprint(m.Trials), megabytes(m.Allocated), OrUnknown(m.Peak, megabytes), OrUnknown(m.ChildPeak, megabytes)}
		}),
		Notes: []string{"From a separate pass over a sample, one trial at a time."},
	}
}
