package datasets

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// overshoot is how many pixels a label may stick out of its screenshot.
// Published labels do so by a few; more than this means a wrong unit or image.
const overshoot = 10

// A checker finds what is wrong with rows, reading each file once.
type checker struct {
	files    fs.FS
	sizes    map[string]geom.Size
	windows  map[string]error
	thorough bool
}

// build makes a dataset of rows, and returns all their problems.
func build(name string, files fs.FS, rows []row, options Options) (*Dataset, error) {
	d := &Dataset{Name: name, files: files}
	c := checker{files, map[string]geom.Size{}, map[string]error{}, options.Thorough}
	var converted []row
	for len(rows) > 0 {
		end := slices.IndexFunc(rows, func(r row) bool { return r.file != rows[0].file })
		if end < 0 {
			end = len(rows)
		}
		converted, rows = append(converted, c.convert(rows[:end], options.Boxes)...), rows[end:]
	}
	var problems Problems
	var sound []row
	firstUse := map[string]row{}
	for _, r := range converted {
		if r.err != nil {
			problems = append(problems, r.problem(r.err))
			continue
		}
		r.Image, r.Windows = tidyPath(r.Image), tidyPath(r.Windows)
		faults, warnings := c.check(r)
		if first, taken := firstUse[r.ID]; taken {
			faults = append(faults, fmt.Errorf("the id %q is already used at %s:%d", r.ID, first.file, first.raw.Line))
		} else if r.ID != "" {
			firstUse[r.ID] = r
		}
		for _, err := range faults {
			if r.public != nil && len(r.Targets) > 0 && r.public.box() != nil && !r.public.fits(r.boxes, c.sizes[r.Image]) {
				err = fmt.Errorf("%w (read as %s; --boxes sets another convention)", err, r.boxes)
			}
			problems = append(problems, r.problem(err))
		}
		for _, err := range warnings {
			d.Warnings = append(d.Warnings, r.problem(err))
		}
		if len(faults) == 0 {
			d.Scenarios = append(d.Scenarios, r.Scenario)
			sound = append(sound, r)
		}
	}
	AssignIDs(d.Scenarios)
	for _, flaw := range Flaws(d.Scenarios, func(i int) string { return strconv.Quote(d.Scenarios[i].ID) }) {
		d.Warnings = append(d.Warnings, sound[flaw.Index].problem(errors.New(flaw.Message)))
	}
	if len(problems) > 0 {
		return d, problems
	}
	return d, nil
}

func tidyPath(name string) string {
	if name == "" {
		return ""
	}
	return path.Clean(strings.ReplaceAll(name, `\`, "/"))
}

func (c checker) check(r row) (faults, warnings []error) {
	s := r.Scenario
	faults = checkFields(r)
	if r.public != nil && r.public.blank() && !r.public.saysAbsent() {
		warnings = append(warnings, fmt.Errorf("the empty box %v of %.80q is read as nothing to click", r.public.coordinates(), s.Command))
	}
	if _, done := c.windows[s.Windows]; !done {
		_, c.windows[s.Windows] = readWindows(c.files, s.Windows)
	}
	if err := c.windows[s.Windows]; err != nil {
		faults = append(faults, fmt.Errorf("cannot read the window list: %w", err))
	}
	size, err := c.measure(s.Image)
	if err != nil {
		return append(faults, err), nil
	}
	for _, t := range s.Targets {
		switch box := t.Bounds(); {
		case reversed(box) || size.Box().Pad(0.01).Covers(box):
		case size.Box().Pad(overshoot).Covers(box):
			warnings = append(warnings, fmt.Errorf("target %v sticks out of the %v screenshot; it is scored as it is", box, size))
		default:
			faults = append(faults, fmt.Errorf("target %v is outside the %v screenshot", box, size))
		}
	}
	return faults, warnings
}

func checkFields(r row) []error {
	s := r.Scenario
	var faults []error
	require := func(ok bool, format string, args ...any) {
		if !ok {
			faults = append(faults, fmt.Errorf(format, args...))
		}
	}
	require(strings.TrimSpace(s.Command) != "", `"command" is missing`)
	require(s.Absent || len(s.Targets) > 0, `give "targets", or "absent": true if there is nothing to click`)
	require(!s.Absent || len(s.Targets) == 0, `give "targets" or "absent", not both`)
	err := Selection{Split: s.Split, Category: s.Category}.Check()
	require(err == nil, "%w", err)
	for i, t := range s.Targets {
		if r.public != nil { // a published set cannot be mended, so an empty box is only a [Flaw]
			require(!reversed(t.Bounds()), "the box %v has a negative width or height", r.public.coordinates())
			continue
		}
		require(t.Box == geom.ScreenBox{} || len(t.Polygon) == 0, "target %d has both a box and a polygon", i+1)
		require(!t.Bounds().Empty() && (len(t.Polygon) == 0 || len(t.Polygon) >= 3),
			`target %d has no area; give a "box" with "w" and "h" above 0, or a "polygon" of 3 or more points`, i+1)
	}
	return faults
}

func (c checker) measure(image string) (geom.Size, error) {
	if size, ok := c.sizes[image]; ok {
		return size, nil
	}
	if image == "" {
		return geom.Size{}, errors.New(`"image" is missing`)
	}
	if !fs.ValidPath(image) {
		return geom.Size{}, fmt.Errorf("the screenshot %q is outside the dataset's folder; give a path below it, or below --images", image)
	}
	f, err := c.files.Open(image)
	if errors.Is(err, fs.ErrNotExist) {
		return geom.Size{}, fmt.Errorf("the screenshot %q is missing; if it is in another folder, name that with --images", image)
	}
	if err != nil {
		return geom.Size{}, fmt.Errorf("cannot open the screenshot: %w", err)
	}
	defer f.Close()
	size, _, err := screen.Measure(f)
	if err == nil && c.thorough {
		err = decode(c.files, image)
	}
	if err != nil {
		return geom.Size{}, fmt.Errorf("%s: %w", image, err)
	}
	c.sizes[image] = size
	return size, nil
}

func decode(files fs.FS, image string) error {
	data, err := fs.ReadFile(files, image)
	if err != nil {
		return err
	}
	s, err := screen.FromFile(data, nil)
	if err == nil {
		_, err = s.Pixels()
	}
	return err
}
