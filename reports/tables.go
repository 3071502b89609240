package reports

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/focusbench/focusbench/reports/document"
	"github.com/focusbench/focusbench/runner/focus"
)

// Document words the summary: what was found, and then the tables behind it,
// with a breakdown for each of dimensions.
func (s Summary) Document(dimensions ...string) document.Document {
	sections := []document.Section{s.headline(), {Heading: "Comparisons", Sentences: findings(s.Comparisons)}, s.accuracy(), s.steps(), s.causes(), s.framing(), s.reported(), s.pictures(), s.latency(), s.memory()}
	for _, dimension := range dimensions {
		sections = append(sections, s.breakdown(dimension))
	}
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
		models = appendNew(models, v.Model)
	}
	return models
}

func (s Summary) headline() document.Section {
	var sentences []string
	if s.Shard.Count > 0 {
		sentences = append(sentences, fmt.Sprintf("This is shard %v alone. For the run's figures, give all its shards to focusbench report.", s.Shard))
	}
	if s.Missing > 0 {
		sentences = append(sentences, fmt.Sprintf("INCOMPLETE: %s not made. The figures cover only the finished ones.", count(s.Missing, "trial")))
	}
	sentences = append(sentences, s.Notes...)
	sentences = append(sentences, warningsAbout(s.Variants)...)
	for _, a := range s.Advice {
		sentences = append(sentences, a.sentences()...)
	}
	return document.Section{Sentences: sentences, Table: overview(s.Variants)}
}

// overview is a row of headline figures for each variant.
func overview(variants []Variant) document.Table {
	cost := CostScale(variants)
	t := document.Table{Header: []string{"variant", "hits", "accuracy", "95% interval", "errors", cost.Name, "mean ms"}, Words: 1}
	for _, v := range variants {
		accuracy := unknown
		if v.Trials > 0 {
			accuracy = percent(v.Accuracy.Value)
		}
		t.Add(v.Title(), v.String(), accuracy, OrUnknown(v.Accuracy.Interval, rateInterval), strconv.Itoa(v.Errors),
			OrUnknown(cost.Of(v.Figures), amount), OrUnknown(LatencyScale.Of(v.Figures), amount))
	}
	return t
}

func (s Summary) causes() document.Section {
	table := document.Table{Header: []string{"cause"}, Words: 1}
	for _, v := range s.Variants {
		table.Header = append(table.Header, v.Title())
	}
	for _, cause := range Causes {
		if slices.ContainsFunc(s.Variants, func(v Variant) bool { return v.Causes[cause] > 0 }) {
			row := []string{string(cause)}
			for _, v := range s.Variants {
				row = append(row, strconv.Itoa(v.Causes[cause]))
			}
			table.Add(row...)
		}
	}
	return document.Section{Heading: "Misses by cause", Table: table}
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
					t.Add(append([]string{label, v.Title()}, row...)...)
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
		Notes: []string{`Intervals are Wilson's, clustered by screen. "Not there" covers the scenarios with nothing to click.`,
			"Unparsable counts replies about where to click; an unparsable detection is a fallback."},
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
			row := []string{countAndShare(f.Cropped, f.Decisions), OrUnknown(f.HoldsTarget, percent), OrUnknown(f.MeanIoU, twoPlaces)}
			for _, reason := range reasons {
				row = append(row, countAndShare(f.Fallbacks[reason], f.Decisions))
			}
			return row
		}),
		Notes: []string{`"Holds target" and the overlap with the labelled window (IoU) are over the crops made.`},
	}
}

// Stages lists [Total] and the stages that any variant timed, in the order that they run.
func (s Summary) Stages() []string {
	return slices.DeleteFunc([]string{Total, captureStage, string(focus.Choose), string(focus.Detect), string(focus.Locate), actStage}, func(stage string) bool {
		return !slices.ContainsFunc(s.Variants, func(v Variant) bool { return v.Latency[stage].P95 > 0 })
	})
}

func (s Summary) latency() document.Section {
	stages := s.Stages()
	return document.Section{
		Heading: "Latency in milliseconds, p50 / p95",
		Table: s.table(stages, func(f Figures) []string {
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
