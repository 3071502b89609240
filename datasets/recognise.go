package datasets

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/focusbench/focusbench/datasets/internal/formats"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// fields are the members of a JSON object.
type fields map[string]json.RawMessage

// fieldsOf returns nil if text does not begin with a whole object.
func fieldsOf(text []byte) fields {
	var f fields
	_ = json.NewDecoder(bytes.NewReader(text)).Decode(&f)
	return f
}

func (f fields) hasAny(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return f[name] != nil })
}

func (f fields) header() bool { return f.hasAny("focusbench_dataset") }

func (f fields) public() bool {
	return f.hasAny("img_filename", "image_path", "img_path") && !f.means("x", "x1", "targets", "absent")
}

// tabled reports whether the object is a public benchmark's row with its picture in the column "image".
func (f fields) tabled() bool {
	return f.hasAny("image") && f.hasAny("bbox", "box_type") && !f.means("x", "x1", "targets")
}

// means reports whether any member stands for one of the named fields.
func (f fields) means(names ...string) bool {
	for name := range f {
		if slices.Contains(names, formats.Meaning(name)) {
			return true
		}
	}
	return false
}

// known reports whether the object is meant as a row of one of our formats, sound or not.
func (f fields) known() bool {
	if f.public() {
		return f.hasAny("instruction", "prompt_to_evaluate") && f.hasAny("bbox", "box_type", "gt_type")
	}
	return f.header() || f.hasAny("command", "targets", "absent") ||
		f.means("command") && (f.tabled() || f.means("x", "x1", "targets", "absent"))
}

// recognise returns an error if a file is in another format, so that its rows are
// not faulted one by one. It reads the whole file only if the first row leaves a doubt.
func recognise(file formats.File, firstRow textfile.Row) error {
	first := fieldsOf(firstRow.JSON)
	if first.hasAny("annotation_id") && !first.means("x", "x1", "targets", "absent", "bbox") {
		return formats.Unknown(file.Path, formats.ShortLabelStudio)
	}
	if first.known() {
		return nil
	}
	text, err := file.Text()
	if err != nil {
		return err
	}
	// One object that is longer than a line, or than a row may be.
	if whole := fieldsOf(bytes.TrimSpace(text)); first == nil && whole != nil {
		if !whole.known() {
			return formats.Unknown(file.Path, whole.describe())
		}
		if firstRow.Err == nil {
			return severalLines(file.Path, firstRow.Line)
		}
	}
	isKnown := func(r textfile.Row) bool { return fieldsOf(r.JSON).known() }
	switch {
	case slices.ContainsFunc(textfile.JSONRows(text), isKnown):
		return nil
	case first != nil:
		return formats.Unknown(file.Path, first.describe())
	case !textfile.IsJSONList(text) && !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")):
		return formats.Unknown(file.Path, "it is not JSON")
	case json.Valid(firstRow.JSON):
		return formats.Unknown(file.Path, "its rows are not objects")
	}
	return nil // broken JSON, which is reported at its line
}

func severalLines(file string, line int) error {
	return fmt.Errorf("%s:%d: a scenario runs over several lines; write each on one line, or put them all in a JSON list",
		file, line)
}

func (f fields) describe() string {
	const shown = 8
	names := slices.Sorted(maps.Keys(f))
	return fmt.Sprintf("its fields include %.30q", names[:min(shown, len(names))])
}
