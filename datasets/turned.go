package datasets

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// explainTags returns err, the outcome of checking rows, with the cause put before the problems
// of labels that ignore an orientation tag. Such labels may fit by chance, so it also warns of the tags.
func (d *Dataset) explainTags(rows []row, err error) error {
	problems, listed := errors.AsType[Problems](err)
	if err != nil && !listed {
		return err
	}
	turned := turnedImages(d.files, rows)
	isTurned := func(r row) bool { return turned[tidyPath(r.Image)].Orientation != 0 }
	if i := slices.IndexFunc(rows, isTurned); i >= 0 {
		d.Warnings = append(d.Warnings, rows[i].problem(fmt.Errorf(
			"%s has an orientation tag (screenshots with one: %d), so its labels and windows are read on the upright picture; "+
				"doctor --overlays draws them", rows[i].Image, len(turned))))
	}
	for _, r := range rows {
		h := turned[tidyPath(r.Image)]
		if !isTurned(r) || !r.suits(h.Stored) || r.suits(h.Size()) {
			continue
		}
		at := slices.IndexFunc(problems, func(p Problem) bool { return p.File == r.file && p.Line == r.raw.Line })
		problems = slices.Insert(problems, max(at, 0), r.problem(fmt.Errorf(
			"the label is for the %v pixels that %s stores, but its EXIF orientation tag rotates them to %v; "+
				"label the upright picture, or remove the tag", h.Stored, r.Image, h.Size())))
		delete(turned, tidyPath(r.Image)) // once for each screenshot is enough
	}
	if len(problems) == 0 {
		return nil
	}
	return problems
}

// suits reports whether the row could be about a screenshot of the given size.
func (r row) suits(size geom.Size) bool {
	if r.public != nil && r.public.Size() != (geom.Size{}) {
		return r.public.Size() == size
	}
	return !slices.ContainsFunc(r.Targets, func(t scenarios.Target) bool {
		return !size.Box().Pad(overshoot).Covers(t.Bounds())
	})
}

// turnedImages returns the headers of the rows' screenshots that are not stored upright.
func turnedImages(files fs.FS, rows []row) map[string]screen.Header {
	turned := map[string]screen.Header{}
	seen := map[string]bool{}
	for _, r := range rows {
		image := tidyPath(r.Image)
		if seen[image] {
			continue
		}
		seen[image] = true
		if h, err := readHeader(files, image); err == nil && h.Orientation != 0 {
			turned[image] = h
		}
	}
	return turned
}

func readHeader(files fs.FS, image string) (screen.Header, error) {
	f, err := files.Open(image)
	if err != nil {
		return screen.Header{}, err
	}
	defer f.Close()
	return screen.ReadHeader(f)
}
