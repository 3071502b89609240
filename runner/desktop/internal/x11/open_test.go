package x11

import (
	"slices"
	"strings"
	"testing"
)

func TestOpenNeverGuessesADisplay(t *testing.T) {
	for _, name := range []string{"", "7", ":", ":7.1", ":seven"} {
		if _, err := Open(name); err == nil || !strings.Contains(err.Error(), "write it like") {
			t.Errorf("%q: got %v", name, err)
		}
	}
}

func TestFindCookie(t *testing.T) {
	a := NewCookie()
	b := NewCookie()
	local := slices.Concat([]byte("\x01\x00\x00\x03box\x00\x012\x00\x12MIT-MAGIC-COOKIE-1\x00\x10"), b[:])
	file := slices.Concat(a.Authority("1"), local)
	for _, c := range []struct {
		file         []byte
		host, number string
		want         Cookie
	}{
		{file, "box", "1", a}, {file, "box", "2", b}, {file, "other", "2", Cookie{}}, {file, "box", "12", Cookie{}},
		{file[:9], "box", "1", Cookie{}}, {nil, "box", "1", Cookie{}},
	} {
		if got := findCookie(c.file, c.host, c.number); got != c.want {
			t.Errorf("%s:%s: got %x, want %x", c.host, c.number, got, c.want)
		}
	}
}
