package textfile_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/focusbench/focusbench/scenarios/textfile"
)

// rowsIn describes each row as LINE.NUMBER and its text or fault.
func rowsIn(text io.Reader) (string, error) {
	var rows []string
	err := textfile.EachJSONRow(text, func(r textfile.Row) error {
		content := strings.TrimSpace(string(r.JSON))
		if r.Err != nil {
			content = r.Err.Error()
		}
		rows = append(rows, fmt.Sprintf("%d.%d %s", r.Line, r.Number, content))
		return nil
	})
	return strings.Join(rows, "; "), err
}

func TestRowsKnowWhereTheyAre(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                   "",
		"\n{}\n \n7":            "2.0 {}; 4.0 7",
		"\n[\n1,\n[2,\n3],\n4]": "3.0 1; 4.0 [2,\n3]; 6.0 4",
		"[1,\n2, 3, 4,\n5]":     "1.0 1; 2.2 2; 2.3 3; 2.4 4; 3.0 5",
		"[1,\n\n{":              "1.0 1; 3.0 not valid JSON: the file is cut off",
		"[1\n] 2":               "1.0 1; 2.0 there is more text after the list's closing bracket",
	} {
		if got, err := rowsIn(iotest.OneByteReader(strings.NewReader(text))); got != want || err != nil {
			t.Errorf("%q: got %q, %v, want %q", text, got, err, want)
		}
	}
}

func TestAFailedReadIsNoEndOfFile(t *testing.T) {
	failure := errors.New("the disk is gone")
	for _, start := range []string{"", "1\n", "[1,", "[1", "[1]"} {
		text := io.MultiReader(strings.NewReader(start), iotest.ErrReader(failure))
		if _, err := rowsIn(text); !errors.Is(err, failure) {
			t.Errorf("after %q: got %v", start, err)
		}
	}
}
