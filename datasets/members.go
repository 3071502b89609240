package datasets

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/datasets/internal/formats"
)

// members are those of a JSON object in their order, with their values as they were written.
type members []member

type member struct {
	name  string
	value json.RawMessage
}

// membersOf returns nil for empty text.
func membersOf(text string) (members, error) {
	if text == "" {
		return nil, nil
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	if open, _ := decoder.Token(); open != json.Delim('{') || !json.Valid([]byte(text)) {
		return nil, errors.New("a row must be a JSON object")
	}
	m := members{}
	for decoder.More() {
		name, _ := decoder.Token() // the text is valid
		var value json.RawMessage
		_ = decoder.Decode(&value)
		m = append(m, member{name.(string), value})
	}
	return m, nil
}

func (m members) text() []byte {
	var parts [][]byte
	for _, one := range m {
		parts = append(parts, slices.Concat(jsonLine(one.name), []byte(":"), jsonLine(one.value)))
	}
	return slices.Concat([]byte("{"), bytes.Join(parts, []byte(",")), []byte("}"))
}

// fieldOf returns the field that a member is read as. A row's own coordinates are its targets,
// and another name for a field is a field of its own where the row has both.
func (m members) fieldOf(one member) string {
	has := func(names ...string) bool {
		return slices.ContainsFunc(m, func(other member) bool { return slices.Contains(names, formats.Plain(other.name)) })
	}
	meaning := formats.Meaning(one.name)
	isScreenSize := (meaning == "width" || meaning == "height") && (has("w", "x2", "right", "xmax", "radius", "targets"))
	switch {
	case slices.Contains(formats.Coordinates, meaning) && !isScreenSize:
		return "targets"
	case has(meaning):
		return formats.Plain(one.name)
	}
	return meaning
}

func (m members) fields() []string {
	var fields []string
	for _, one := range m {
		fields = append(fields, m.fieldOf(one))
	}
	return fields
}

// values returns what the row says of a field, in a form that can be compared.
func (m members) values(field string) []string {
	var values []string
	for _, one := range m {
		if m.fieldOf(one) == field {
			values = append(values, string(jsonLine(one.value)))
		}
	}
	return values
}

// with returns a copy of m in which a field has a value, or is gone if that is null.
func (m members) with(field string, value json.RawMessage) members {
	set := members{{field, value}}
	if string(value) == "null" {
		set = nil
	}
	var next members
	for _, one := range m {
		if m.fieldOf(one) != field {
			next = append(next, one)
			continue
		}
		if field == "targets" && set != nil {
			set[0].value = keepingNotes(one.value, value)
		}
		next = append(next, set...)
		set = nil
	}
	return append(next, set...)
}

// keepingNotes returns the targets in now, each with the unknown fields of the old target that it follows from:
// the one at its place if none was removed, and otherwise the one with the same shape.
func keepingNotes(was, now json.RawMessage) json.RawMessage {
	var old, next []json.RawMessage
	if json.Unmarshal(was, &old) != nil || json.Unmarshal(now, &next) != nil {
		return now
	}
	for i, target := range next {
		from := i
		if len(next) < len(old) {
			from = slices.IndexFunc(old, func(other json.RawMessage) bool { return sameShape(other, target) })
		}
		if from < 0 || from >= len(old) {
			continue
		}
		notes, _ := membersOf(string(old[from])) // anything else has no notes
		notes = slices.DeleteFunc(notes, func(one member) bool {
			meaning := formats.Meaning(one.name)
			return slices.Contains(targetNames, meaning) || slices.Contains(formats.Coordinates, meaning)
		})
		if shape, err := membersOf(string(target)); err == nil {
			next[i] = append(shape, notes...).text()
		}
	}
	return jsonLine(next)
}

func sameShape(a, b json.RawMessage) bool {
	read := func(target json.RawMessage) []byte {
		s, _, _ := parseWritten(slices.Concat([]byte(`{"targets":[`), target, []byte(`]}`)))
		return jsonLine(s.Targets)
	}
	return bytes.Equal(read(a), read(b))
}
