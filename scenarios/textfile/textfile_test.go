package textfile_test

import (
	"strings"
	"testing"
	"testing/fstest"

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
