package serve

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// The limits of one request.
const (
	MaxBytes        = 32 << 20
	MaxPixels       = 40_000_000 // an 8K monitor has 33 million
	MaxCommandBytes = 4 << 10
	MaxWindows      = 250
	MaxWindowsBytes = 256 << 10
)

// A question is a request that has been checked, but for its screenshot's pixels.
type question struct {
	command string
	screen  *screen.Screen
}

func badRequest(format string, args ...any) error {
	return refuse(http.StatusBadRequest, format, args...)
}

func tooLarge(format string, args ...any) error {
	return refuse(http.StatusRequestEntityTooLarge, format, args...)
}

func parse(contentType string, body []byte) (question, error) {
	f, err := readFields(contentType, body)
	switch {
	case err != nil:
		return question{}, badRequest("%.200s; send %s", err, expectedFields)
	case strings.TrimSpace(f.command) == "":
		return question{}, badRequest("the command is missing; send %s", expectedFields)
	case len(f.image) == 0:
		return question{}, badRequest("the image is missing; send %s", expectedFields)
	case len(f.command) > MaxCommandBytes:
		return question{}, tooLarge("the command is over the limit of %d bytes", MaxCommandBytes)
	case !utf8.ValidString(f.command):
		return question{}, badRequest("the command is not UTF-8 text")
	}
	windows, err := parseWindows(f.windows)
	if err != nil {
		return question{}, err
	}
	s, err := screen.FromFile(f.image, windows)
	if err != nil {
		return question{}, badRequest("image: %w", err)
	}
	if s.Size.Pixels() > MaxPixels {
		return question{}, tooLarge("the image is %v, over the limit of %d million pixels", s.Size, MaxPixels/1_000_000)
	}
	return question{command: f.command, screen: s}, nil
}

// parseWindows reads a dataset's window list, or just the array in it.
func parseWindows(text []byte) (screen.Windows, error) {
	text = bytes.TrimSpace(text)
	if len(text) == 0 {
		return nil, nil
	}
	if len(text) > MaxWindowsBytes {
		return nil, tooLarge("the window list is over the limit of %d kB", MaxWindowsBytes>>10)
	}
	if text[0] == '[' {
		text = fmt.Appendf(nil, `{"windows":%s}`, text)
	}
	windows, err := datasets.ParseWindows("windows", text)
	if err != nil {
		return nil, badRequest("%.300s", err)
	}
	if len(windows) > MaxWindows {
		return nil, tooLarge("the list has %d windows, over the limit of %d", len(windows), MaxWindows)
	}
	return windows, nil
}

// verify refuses a damaged screenshot, so that no call is paid for it.
func (q question) verify(ctx context.Context) error {
	var err error
	if file, _ := q.screen.Stored(); file.Format == "png" {
		err = q.screen.Verify()
	} else {
		// Other formats have to be decoded, and a picture does that within the process's bounds on memory.
		_, err = focus.Whole(q.screen).Pixels(ctx)
	}
	if err != nil && ctx.Err() == nil {
		return badRequest("image: %w", err)
	}
	return err
}
