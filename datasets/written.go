package datasets

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/datasets/internal/formats"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// An object is a row or a part of one as a person wrote it, by the meaning of each name.
// Its methods take fields out of it, and keep the first fault that they meet.
type object struct {
	values map[string]any
	fault  *error
}

// parseWritten decodes a row in any of the ways in which people write one. It also returns the size that
// the row states for its screenshot, if any. With an error, it returns what it could read.
func parseWritten(text []byte) (scenarios.Scenario, geom.Size, error) {
	var values map[string]any
	if err := decodeStrictly(text, &values); err != nil {
		return scenarios.Scenario{}, geom.Size{}, err
	}
	var fault error
	row := objectOf(values, &fault)
	s := scenarios.Scenario{
		ID: row.text("id"), Image: row.text("image"), Windows: row.text("windows"), Command: row.text("command"),
		Absent: row.truth("absent"), Category: scenarios.Category(row.text("category")), App: row.text("app"),
		Tags: row.words("tags"), Split: row.text("split"), Cluster: row.text("cluster"),
	}
	for _, written := range row.list("targets") {
		s.Targets = append(s.Targets, row.within("targets", written).target())
	}
	if row.hasAny("x", "y", "x1", "y1") {
		s.Targets = append(s.Targets, row.shape())
	}
	stated := geom.Size{W: int(row.number("image_width", "width")), H: int(row.number("image_height", "height"))}
	written := row.take("groups")
	groups, ok := written.(map[string]any)
	if !ok && written != nil {
		row.mistyped("groups", written, "an object")
	}
	row.checkRest(rowNames)
	s.Groups = breakdowns(row.values, groups)
	return s, stated, fault
}

var (
	rowNames    = slices.Concat(formats.Fields, formats.Coordinates, []string{"instruction"})
	targetNames = []string{"box", "polygon", "window", "point", "radius"}
)

// objectOf drops values that are null or blank. A field's own name comes before another name for it.
func objectOf(written map[string]any, fault *error) object {
	o := object{values: map[string]any{}, fault: fault}
	maps.DeleteFunc(written, func(_ string, value any) bool { return value == nil || value == "" })
	for name, value := range written {
		plain := formats.Plain(name)
		if o.values[plain] != nil {
			o.fail(fmt.Errorf("the field %.40q is given twice", plain))
		}
		o.values[plain] = value
	}
	for _, name := range slices.Sorted(maps.Keys(o.values)) {
		if meaning := formats.Meaning(name); o.values[meaning] == nil {
			o.values[meaning] = o.take(name)
		}
	}
	return o
}

func (o object) fail(err error) {
	if *o.fault == nil {
		*o.fault = err
	}
}

func (o object) mistyped(name string, value any, want string) {
	o.fail(fmt.Errorf("%q must be %s, and is %.40s; see docs/datasets.md", name, want, jsonLine(value)))
}

func (o object) hasAny(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return o.values[name] != nil })
}

func (o object) take(name string) any {
	value := o.values[name]
	delete(o.values, name)
	return value
}

// within returns a value of the named field as an object.
func (o object) within(name string, value any) object {
	values, ok := value.(map[string]any)
	if !ok && value != nil {
		o.mistyped(name, value, "an object")
	}
	return objectOf(values, o.fault)
}

func (o object) text(name string) string {
	value := o.take(name)
	text, ok := scalar(value)
	if !ok && value != nil {
		o.mistyped(name, value, "text")
	}
	return text
}

// scalar returns a string, a number or a truth value as text.
func scalar(value any) (string, bool) {
	switch value.(type) {
	case string, json.Number, bool:
		return fmt.Sprint(value), true
	}
	return "", false
}

// truth knows the words that spreadsheets save in the commonest languages.
func (o object) truth(name string) bool {
	text := o.text(name)
	switch strings.ToLower(text) {
	case "true", "yes", "y", "x", "1", "1.0", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar":
		return true
	case "false", "no", "n", "", "0", "0.0", "falsch", "faux", "falso", "onwaar":
		return false
	}
	o.mistyped(name, text, "true or false")
	return false
}

// list takes a list, which a table's cell holds as JSON text.
func (o object) list(name string) []any {
	value := o.take(name)
	if text, ok := value.(string); ok {
		_ = decodeStrictly([]byte(text), &value) // else it stays text
	}
	list, ok := value.([]any)
	if !ok && value != nil {
		o.mistyped(name, value, "a list")
	}
	return list
}

// words takes a list of names, or text with commas or semicolons between them.
func (o object) words(name string) []string {
	var words []string
	if text, ok := o.values[name].(string); ok {
		o.take(name)
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' }) {
			words = append(words, strings.Trim(word, ` []'"`))
		}
	}
	for _, item := range o.list(name) {
		word, ok := scalar(item)
		if !ok {
			o.mistyped(name, item, "a list of names")
		}
		words = append(words, word)
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}

// checkRest faults any field that is left and is nearly one of known. That comes before
// any other fault, since a misspelt name also leaves its field missing.
func (o object) checkRest(known []string) {
	for _, name := range slices.Sorted(maps.Keys(o.values)) {
		if slices.Contains(known, name) {
			continue
		}
		if err := formats.Misspelt(name, known); err != nil {
			*o.fault = err
			return
		}
	}
}

// breakdowns returns the fields that hold a value or a list of values, as text.
func breakdowns(fields ...map[string]any) map[string]string {
	groups := map[string]string{}
	for _, some := range fields {
		for name, value := range some {
			list, ok := value.([]any)
			if !ok {
				list = []any{value}
			}
			var texts []string
			for _, item := range list {
				if text, ok := scalar(item); ok {
					texts = append(texts, text)
				}
			}
			if len(texts) > 0 {
				groups[name] = strings.Join(texts, ", ")
			}
		}
	}
	return groups
}
