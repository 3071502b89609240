// Package viewer holds what the HTML report and the labelling page share: the picture
// viewer, the colours, and the form in which a browser is given a screenshot.
package viewer

import (
	"embed"

	"github.com/focusbench/focusbench/scenarios/screen"
)

// Files holds viewer.js and viewer.css, which a page loads before its own.
//
//go:embed viewer.js viewer.css
var Files embed.FS

// Picture returns a file that a browser shows with the same pixels as a model is sent, so that marks lie where they should.
func Picture(s *screen.Screen) (screen.File, error) {
	if file, stored := s.Stored(); stored && s.Plain() {
		return file, nil
	}
	pixels, err := s.Pixels()
	if err != nil {
		return screen.File{}, err
	}
	return screen.Encode(pixels)
}
