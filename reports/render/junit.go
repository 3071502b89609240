package render

import (
	"encoding/xml"
	"io"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/document"
)

const junitName = "focusbench"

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

// writeJUnit writes a test case for each fault of the review and each comparison,
// the severest first. An inconclusive one is skipped, or fails if strict is set.
func writeJUnit(w io.Writer, r compare.Review, strict bool) error {
	suite := junitSuite{Name: junitName}
	for _, fault := range r.Faults {
		suite.add("the runs can be compared", compare.Invalid, strict, fault, nil)
	}
	for _, c := range r.SeverestFirst() {
		lines := slices.Concat(sentencesOf(c), c.Changes, notesOf(r))
		for _, flip := range c.Flips {
			lines = append(lines, flip.Change()+": "+flip.Scenario)
		}
		suite.add(c.Candidate+" against "+c.Baseline, c.Verdict, strict, c.Finding(), lines)
	}
	data, err := xml.MarshalIndent(suite, "", "  ")
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, xml.Header+string(data)+"\n")
	return err
}

func (s *junitSuite) add(name string, v compare.Verdict, strict bool, reason string, lines []string) {
	for i, line := range lines {
		lines[i] = document.Plain(line)
	}
	test := junitCase{Name: document.Plain(name), Class: junitName, Output: strings.Join(lines, "\n")}
	message := &junitMessage{document.Plain(reason)}
	switch {
	case v == compare.Invalid:
		test.Error = message
		s.Errors++
	case v.Fails(strict):
		test.Failure = message
		s.Failures++
	case v == compare.Inconclusive:
		test.Skipped = message
		s.Skipped++
	}
	s.Tests++
	s.Cases = append(s.Cases, test)
}
