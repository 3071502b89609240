package textfile

import (
	"errors"
	"fmt"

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
	if line := nestedAlias(text); line > 0 {
		return fmt.Errorf("%s:%d: an anchor may not hold an alias, since that can multiply without limit", name, line)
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

// tooDeep returns the line on which brackets, or dashes and indentation, pass MaxNesting, or 0.
func tooDeep(text []byte) int {
	const widestIndent = 4
	depth := 0
	for _, t := range lexer.Tokenize(string(text)) {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			depth++
		case token.SequenceEndType, token.MappingEndType:
			depth--
		}
		opensBlock := t.Type == token.SequenceEntryType || t.Type == token.MappingKeyType || t.Type == token.MappingValueType
		if depth > MaxNesting || depth == 0 && opensBlock && t.Position.Column > widestIndent*MaxNesting {
			return t.Position.Line
		}
	}
	return 0
}

// nestedAlias returns the line of an alias inside an anchor's value, or 0.
func nestedAlias(text []byte) int {
	file, err := parser.ParseBytes(text, 0)
	if err != nil {
		return 0 // decoding reports it
	}
	line := 0
	for _, document := range file.Docs {
		ast.Walk(aliasFinder{line: &line}, document)
	}
	return line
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
