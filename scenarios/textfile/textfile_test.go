package textfile_test

import (
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/focusbench/focusbench/scenarios/textfile"
)

func read(content string) (string, error) {
	text, err := textfile.ReadFS(fstest.MapFS{"f": {Data: []byte(content)}}, "f")
	return string(text), err
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for name, content := range map[string]string{
		"clean":  "é\nb\n",
		"BOM":    "\xef\xbb\xbfé\nb\n",
		"CRLF":   "é\r\nb\r\n",
		"CR":     "é\rb\r",
		"UTF-16": "\xff\xfe\xe9\x00\r\x00\n\x00b\x00\n\x00",
	} {
		if got, err := read(content); got != "é\nb\n" {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestOtherEncodingsAreRefusedWithTheLine(t *testing.T) {
	if _, err := read("a\ncaf\xe9\n"); err == nil || !strings.HasPrefix(err.Error(), "f:2: this is not UTF-8") {
		t.Errorf("got %v", err)
	}
}

func TestYAMLErrorsGiveTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"name: a\ntitle: b\n":                     `f:2: unknown field "title"`,
		strings.Repeat("- ", 100_000) + "x":       "f:1: nested more than 100 levels deep",
		"---\nname: a\n---\nname: b\n":            "f:4: this is a second document, after a line of ---; a file holds one",
		"\n":                                      "f:1: the file is empty",
		"name:\u00a0a\nsize: 1\n":                 "f:1: unexpected key name; the line holds a no-break space",
		"wait: 30\n":                              `f:1: "30" needs a unit of time, as in 30s`,
		"size: big\n":                             `f:1: "big" is the wrong kind of value; this key takes a whole number`,
		"a: &a [1]\nb: &b [*a, *a]\n":             "f:2: an anchor may not hold an alias, since that can multiply without limit",
		"\nname: " + strings.Repeat("[", 200_000): "f:2: nested more than 100 levels deep",
	} {
		var v struct {
			Name string
			Wait time.Duration
			Size int
		}
		if err := textfile.DecodeYAML("f", []byte(text), &v); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
