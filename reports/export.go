package reports

import (
	"encoding/xml"
	"io"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/reports/document"
)

// Sheet returns a row for each variant and category.
func (s Summary) Sheet() document.Sheet {
	sheet := document.Sheet{{
		"variant", "category", "trials", "hits", "unparsable", "errors", "accuracy", "accuracy_low", "accuracy_high",
		"input_tokens", "output_tokens", "usd", "pixels_per_trial", "latency_p50_ns", "latency_p95_ns",
	}}
	for _, v := range s.Variants {
		for _, group := range s.Groups() {
			f := v.In(group)
			if f.Trials == 0 {
				continue
			}
			var low, high, pixels, p50, p95 any
			if i := f.Accuracy.Interval; i != nil {
				low, high = i.Low, i.High
			}
			if f.PerTrial != nil {
				pixels = f.PerTrial.Pixels
			}
			if l, ok := f.Latency[Total]; ok {
				p50, p95 = int64(l.P50), int64(l.P95)
			}
			sheet = append(sheet, []any{v.Name, group, f.Trials, f.Hits, f.Unparsable, f.Errors, f.Accuracy.Value, low, high,
				cell(f.InputTokens), cell(f.OutputTokens), cell(f.USD), pixels, p50, p95})
		}
	}
	return sheet
}

func cell[T any](v *T) any {
	if v == nil {
		return nil
	}
	return *v
}

// Sheet returns a row for each scenario of each comparison.
func (r Review) Sheet() document.Sheet {
	sheet := document.Sheet{{"baseline", "candidate", "verdict", "scenario", "command", "category", "baseline_score", "candidate_score", "change", "cause"}}
	for _, c := range r.Comparisons {
		for _, s := range c.scores {
			sheet = append(sheet, []any{c.Baseline, c.Candidate, string(c.Verdict), s.Scenario, s.Command, s.Category, s.Baseline, s.Candidate, s.Change(), string(s.Cause)})
		}
	}
	return sheet
}

type junitSuite struct {
	XMLName  xml.Name    `xml:"testsuite"`
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Failure *junitMessage `xml:"failure"`
	Error   *junitMessage `xml:"error"`
	Skipped *junitMessage `xml:"skipped"`
	Output  string        `xml:"system-out"`
}

type junitMessage struct {
	Message string `xml:"message,attr"`
}

// WriteJUnit writes a test case for each comparison. An inconclusive one is
// skipped, or fails if strict is set.
func (r Review) WriteJUnit(w io.Writer, strict bool) error {
	suite := junitSuite{Name: "focusbench", Tests: len(r.Comparisons)}
	for _, c := range r.Comparisons {
		lines := slices.Concat(c.sentences(), c.Changes)
		for _, flip := range c.Flips {
			lines = append(lines, flip.Change()+": "+flip.Scenario)
		}
		for i, line := range lines {
			lines[i] = document.Plain(line)
		}
		test := junitCase{Name: document.Plain(c.Candidate + " against " + c.Baseline), Class: "focusbench", Output: strings.Join(lines, "\n")}
		switch message := (&junitMessage{document.Plain(c.verdictSentence())}); {
		case c.Verdict == Invalid:
			test.Error, suite.Errors = message, suite.Errors+1
		case c.Verdict == Regressed, c.Verdict == Inconclusive && strict:
			test.Failure, suite.Failures = message, suite.Failures+1
		case c.Verdict == Inconclusive:
			test.Skipped, suite.Skipped = message, suite.Skipped+1
		}
		suite.Cases = append(suite.Cases, test)
	}
	data, err := xml.MarshalIndent(suite, "", "  ")
	if err == nil {
		_, err = io.WriteString(w, xml.Header+string(data)+"\n")
	}
	return err
}
