package yamlfile

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"time"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/token"
)

func (f *File) errorAt(t *token.Token, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", f.name, t.Position.Line, fmt.Sprintf(format, args...))
}

// reword words an error of the YAML library for the person who wrote the file.
func (f *File) reword(err error) error {
	located, ok := errors.AsType[yaml.Error](err)
	if !ok || located.GetToken() == nil {
		return fmt.Errorf("%s: %w", f.name, err)
	}
	t := located.GetToken()
	return f.errorAt(t, "%s%s", message(located), f.invisibleCause(t.Position.Line))
}

var kindNames = map[reflect.Kind]string{
	reflect.Int:     "whole number",
	reflect.Int64:   "whole number",
	reflect.Uint64:  "whole number",
	reflect.Float64: "number",
	reflect.Bool:    "true or false",
	reflect.Slice:   "list",
	reflect.Struct:  "set of keys",
	reflect.String:  "piece of text",
}

// message returns the text of err, without Go's names for types.
func message(err yaml.Error) string {
	mismatch, ok := errors.AsType[*yaml.TypeError](err)
	if !ok {
		return err.GetMessage()
	}
	value := err.GetToken().Value
	if mismatch.DstType == reflect.TypeFor[time.Duration]() {
		return fmt.Sprintf("%q needs a unit of time, as in 30s", value)
	}
	kind := mismatch.DstType.Kind()
	wanted := cmp.Or(kindNames[kind], kind.String())
	return fmt.Sprintf("%q is the wrong kind of value; this key takes a %s", value, wanted)
}

// invisibleCause names a character on a line that looks like a space, and is not one to YAML.
func (f *File) invisibleCause(number int) string {
	lines := strings.Split(string(f.text), "\n")
	line := lines[min(max(number, 1), len(lines))-1]
	switch {
	case strings.HasPrefix(strings.TrimLeft(line, " "), "\t"):
		return "; indent with spaces, not tabs"
	case strings.Contains(line, "\u00a0"):
		return "; the line holds a no-break space"
	}
	return ""
}
