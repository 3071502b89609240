package textfile

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/parser"
)

// Limits on a YAML file, which keep a hostile one from exhausting the parser.
const (
	MaxYAMLBytes = 1 << 20
	MaxNesting   = 100
)

// DecodeYAML fills v from text. A key that v lacks is an error. Errors begin
// with name and the line.
func DecodeYAML(name string, text []byte, v any) error {
	if len(text) > MaxYAMLBytes {
		return fmt.Errorf("%s: the file is larger than the limit of %d MB", name, MaxYAMLBytes>>20)
	}
	if line := tooDeep(text); line > 0 {
		return fmt.Errorf("%s:%d: nested more than %d levels deep", name, line, MaxNesting)
	}
	err := yaml.UnmarshalWithOptions(text, v, yaml.Strict())
	if located, ok := errors.AsType[yaml.Error](err); ok && located.GetToken() != nil {
		return fmt.Errorf("%s:%d: %s", name, located.GetToken().Position.Line, located.GetMessage())
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// tooDeep returns the line on which brackets pass MaxNesting, or 0.
func tooDeep(text []byte) int {
	depth := 0
	for i, c := range text {
		switch c {
		case '[', '{':
			depth++
			if depth > MaxNesting {
				return 1 + bytes.Count(text[:i], []byte("\n"))
			}
		case ']', '}':
			depth--
		}
	}
	return 0
}

// YAMLLine returns the line of the value at a path such as "$.models[1]", or 1
// if text has no such value.
func YAMLLine(text []byte, path string) int {
	query, pathErr := yaml.PathString(path)
	file, parseErr := parser.ParseBytes(text, 0)
	if pathErr != nil || parseErr != nil {
		return 1
	}
	if node, err := query.FilterFile(file); err == nil && node != nil {
		return node.GetToken().Position.Line
	}
	return 1
}
