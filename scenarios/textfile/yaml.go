package textfile

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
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
	file, err := parser.ParseBytes(text, 0)
	if err == nil {
		if line, fault := unsupported(file); line > 0 {
			return fmt.Errorf("%s:%d: %s", name, line, fault)
		}
		err = yaml.UnmarshalWithOptions(text, v, yaml.Strict())
	}
	if located, ok := errors.AsType[yaml.Error](err); ok && located.GetToken() != nil {
		line := located.GetToken().Position.Line
		return fmt.Errorf("%s:%d: %s%s", name, line, reword(located), invisibleCause(text, line))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// invisibleCause names a character on a line that looks like a space, and is not one to YAML.
func invisibleCause(text []byte, line int) string {
	lines := strings.Split(string(text), "\n")
	switch at := lines[min(max(line, 1), len(lines))-1]; {
	case strings.HasPrefix(strings.TrimLeft(at, " "), "\t"):
		return "; indent with spaces, not tabs"
	case strings.Contains(at, "\u00a0"):
		return "; the line holds a no-break space"
	}
	return ""
}

// reword keeps Go's names for things out of a message.
func reword(err yaml.Error) string {
	mismatch, ok := errors.AsType[*yaml.TypeError](err)
	switch {
	case !ok:
		return err.GetMessage()
	case mismatch.DstType == reflect.TypeFor[time.Duration]():
		return fmt.Sprintf("%q needs a unit of time, as in 30s", err.GetToken().Value)
	}
	return fmt.Sprintf("%q is the wrong kind of value; this key takes a %s", err.GetToken().Value, kinds.Replace(mismatch.DstType.Kind().String()))
}

var kinds = strings.NewReplacer("uint64", "whole number", "int", "whole number", "float64", "number", "bool", "true or false",
	"slice", "list", "struct", "set of keys", "string", "piece of text")

// tooDeep returns the line on which brackets, or dashes and indentation, pass MaxNesting, or 0.
func tooDeep(text []byte) int {
	const widestIndent = 4
	depth := 0
	for _, t := range lexer.Tokenize(string(text)) {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			depth++
		case token.SequenceEndType, token.MappingEndType:
			depth = max(0, depth-1)
		}
		opensBlock := t.Type == token.SequenceEntryType || t.Type == token.MappingKeyType || t.Type == token.MappingValueType
		if depth > MaxNesting || depth == 0 && opensBlock && t.Position.Column > widestIndent*MaxNesting {
			return t.Position.Line
		}
	}
	return 0
}

// unsupported returns the line of something in file that is YAML but is not accepted, or 0.
func unsupported(file *ast.File) (line int, fault string) {
	documents := slices.DeleteFunc(slices.Clone(file.Docs), func(d *ast.DocumentNode) bool { return d.Body == nil || d.Body.Type() == ast.DirectiveType })
	if len(documents) == 0 {
		return 1, "the file is empty"
	}
	if len(documents) > 1 {
		return documents[1].Body.GetToken().Position.Line, "this is a second document, after a line of ---; a file holds one"
	}
	for _, document := range documents {
		ast.Walk(aliasFinder{line: &line}, document)
	}
	return line, "an anchor may not hold an alias, since that can multiply without limit"
}

type aliasFinder struct {
	inAnchor bool
	line     *int
}

func (f aliasFinder) Visit(node ast.Node) ast.Visitor {
	switch node.(type) {
	case *ast.AnchorNode:
		f.inAnchor = true
	case *ast.AliasNode:
		if f.inAnchor && *f.line == 0 {
			*f.line = node.GetToken().Position.Line
		}
	}
	return f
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
