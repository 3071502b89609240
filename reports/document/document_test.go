package document_test

import (
	"strings"
	"testing"

	"github.com/focusbench/focusbench/reports/document"
)

func TestTextStaysText(t *testing.T) {
	const hostile = "a|b\n\x1b[2J\u009b\u202e<img src=x> [l](http://h) @all `c`"
	d := document.Document{Title: hostile, Sections: []document.Section{{
		Heading: hostile, Sentences: []string{hostile}, Notes: []string{hostile},
		Table: document.Table{Header: []string{hostile, "n"}, Words: 1, Rows: [][]string{{hostile, "1"}}},
	}}}
	var text, markdown strings.Builder
	if d.WriteText(&text) != nil || d.WriteMarkdown(&markdown) != nil {
		t.Fatal("could not write")
	}
	if strings.ContainsAny(text.String()+markdown.String(), "\x1b\u009b\u202e") || strings.Count(text.String(), `a|b \u001b[2J`) != 6 {
		t.Errorf("control characters got through, or text was lost:\n%q", text.String())
	}
	for _, live := range []string{"a|b", "<img", "[l]", "://", "@all", "`c`"} {
		if strings.Contains(markdown.String(), live) {
			t.Errorf("the Markdown holds %q", live)
		}
	}
}

func TestNoCellIsAFormula(t *testing.T) {
	var out strings.Builder
	if err := (document.Sheet{{"=1+1", "\t@SUM(A1)", "-x", "a,b", -0.5, nil, 7}}).WriteCSV(&out); err != nil {
		t.Fatal(err)
	}
	if want := `'=1+1,' @SUM(A1),'-x,"a,b",-0.5,,7` + "\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}
