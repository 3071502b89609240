package yamlfile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/focusbench/focusbench/scenarios/yamlfile"
)

type settings struct {
	Name  string
	Wait  time.Duration
	Size  int
	Parts []string
}

func decode(text string) (settings, error) {
	var s settings
	file, err := yamlfile.Parse("f", []byte(text))
	if err != nil {
		return s, err
	}
	err = file.Decode(&s)
	return s, err
}

func TestErrorsGiveTheLine(t *testing.T) {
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
		if _, err := decode(text); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnAliasIsItsAnchorsValue(t *testing.T) {
	s, err := decode("%YAML 1.2\n---\nname: &first a\nparts: [*first, b]\n")
	if err != nil || !slices.Equal(s.Parts, []string{"a", "b"}) {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestErrorfGivesTheLineOfAPath(t *testing.T) {
	file, err := yamlfile.Parse("f", []byte("name: a\nparts:\n  - b\n  - c\n"))
	if err != nil {
		t.Fatal(err)
	}
	for path, line := range map[string]int{"parts[1]": 4, "parts[2]": 1, "size": 1} {
		if got, want := file.Errorf(path, "bad").Error(), fmt.Sprintf("f:%d: bad", line); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add("name: &a b\nwait: 3s\nsize: 0x10\nparts: [*a, {c: d}]\n")
	f.Add("parts: !a b")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := decode(text); err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("%q does not name the file", err)
		}
	})
}
