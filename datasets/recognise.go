package datasets

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/focusbench/focusbench/scenarios/textfile"
)

var errUnknownFormat = errors.New("the format is not known")

func unknownFormat(path, found string) error {
	return fmt.Errorf("%s: %w (%s); focusbench reads its own scenarios, and the annotations of ScreenSpot, ScreenSpot-v2, "+
		"ScreenSpot-Pro, OSWorld-G, UI-Vision and MMBench-GUI, as JSON Lines or a JSON list", path, errUnknownFormat, found)
}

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
func (f fields) public() bool { return f.hasAny("img_filename", "image_path", "img_path") }

// known reports whether the object is meant as a row of one of our formats, sound or not.
func (f fields) known() bool {
	if f.public() {
		return f.hasAny("instruction", "prompt_to_evaluate") && f.hasAny("bbox", "box_type", "gt_type")
	}
	return f.header() || f.hasAny("command", "targets", "absent")
}

// recognise returns an error if a file is in another format, so that its rows are not faulted one by one.
func recognise(file string, text []byte, rows []textfile.Row) error {
	if len(rows) == 0 {
		return nil
	}
	text = bytes.TrimSpace(text)
	first := fieldsOf(rows[0].JSON)
	whole := fieldsOf(text)
	switch {
	case first == nil && whole != nil && !whole.known():
		return unknownFormat(file, whole.describe())
	case first == nil && whole != nil && rows[0].Err == nil:
		return severalLines(file, rows[0].Line)
	case slices.ContainsFunc(rows, func(r textfile.Row) bool { return fieldsOf(r.JSON).known() }):
		return nil
	case first != nil:
		return unknownFormat(file, first.describe())
	case text[0] != '{' && text[0] != '[':
		return unknownFormat(file, "it is not JSON")
	case json.Valid(rows[0].JSON):
		return unknownFormat(file, "its rows are not objects")
	}
	return nil // broken JSON, which is reported at its line
}

func severalLines(file string, line int) error {
	return fmt.Errorf("%s:%d: a scenario runs over several lines; write each on one line, or put them all in a JSON list", file, line)
}

func (f fields) describe() string {
	const shown = 8
	names := slices.Sorted(maps.Keys(f))
	return fmt.Sprintf("its fields include %.30q", names[:min(shown, len(names))])
}
