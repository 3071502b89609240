package datasets

import (
	"fmt"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// turnedImages records the screenshots that have an orientation tag.
type turnedImages struct {
	// first is the first of them, and firstAt the row that names it.
	first   string
	firstAt position
	// explained has a key for each. It is true once a problem has named the tag as its cause.
	explained map[string]bool
}

// checkOrientation reports a row that was labelled without regard to its screenshot's orientation
// tag, once for each screenshot. suits says whether the row could be about a picture of some size.
func (c *checker) checkOrientation(at position, image string, suits func(geom.Size) bool) {
	h, err := c.files.header(image)
	if err != nil || h.Orientation == 0 || c.turned.explained[image] {
		return
	}
	if c.turned.first == "" {
		c.turned.first = image
		c.turned.firstAt = at
	}
	ignoresTag := suits(h.Stored) && !suits(h.Size())
	c.turned.explained[image] = ignoresTag
	if ignoresTag {
		c.report(at, fmt.Errorf("the label is for the %v pixels that %s stores, but its EXIF orientation tag "+
			"rotates them to %v; label the upright picture, or remove the tag", h.Stored, image, h.Size()))
	}
}

// warnOfOrientation warns once if any screenshot has a tag, since labels that ignore it may fit by chance.
func (c *checker) warnOfOrientation() {
	if c.turned.first == "" {
		return
	}
	c.warn(c.turned.firstAt, fmt.Errorf("%s has an orientation tag (screenshots with one: %d), so its labels and "+
		"windows are read on the upright picture; doctor --overlays draws them", c.turned.first, len(c.turned.explained)))
}
