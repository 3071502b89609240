// Package yamlfile reads users' YAML files, and reports each fault with its file and line.
//
// [Read] or [Parse] parses a file once. [File.Decode] fills a value from it, and
// [File.Errorf] points at a value that its reader refuses.
package yamlfile

import (
	"fmt"
	"slices"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A File is one parsed YAML document.
type File struct {
	name   string
	text   []byte
	tokens token.Tokens
	body   ast.Node
}

// Read parses the file at path, which may be in any encoding that [textfile.Read] accepts.
func Read(path string) (*File, error) {
	text, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, text)
}

// Parse parses text, which must hold one document. Errors begin with name and the line.
func Parse(name string, text []byte) (*File, error) {
	if len(text) > maxBytes {
		return nil, fmt.Errorf("%s: the file is larger than the limit of %d MB", name, maxBytes>>20)
	}
	f := &File{name: name, text: text, tokens: lexer.Tokenize(string(text))}
	if t := tooDeep(f.tokens); t != nil {
		return nil, f.errorAt(t, "nested more than %d levels deep", maxNesting)
	}
	tree, err := parser.Parse(f.tokens, 0)
	if err != nil {
		return nil, f.reword(err)
	}
	documents := slices.DeleteFunc(tree.Docs, func(d *ast.DocumentNode) bool {
		return d.Body == nil || d.Body.Type() == ast.DirectiveType
	})
	if len(documents) == 0 {
		return nil, fmt.Errorf("%s:1: the file is empty", name)
	}
	if len(documents) > 1 {
		second := documents[1].Body.GetToken()
		return nil, f.errorAt(second, "this is a second document, after a line of ---; a file holds one")
	}
	f.body = documents[0].Body
	if t := aliasInAnchor(f.body); t != nil {
		return nil, f.errorAt(t, "an anchor may not hold an alias, since that can multiply without limit")
	}
	return f, nil
}

// Decode fills v, which is a pointer. A key that v lacks is an error.
func (f *File) Decode(v any) (err error) {
	// The library panics on a tagged scalar where a list belongs, as in "modes: !full x".
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%s: the YAML cannot be read (%v); if a value begins with !, quote it", f.name, cause)
		}
	}()
	if err := yaml.NodeToValue(f.body, v, yaml.Strict()); err != nil {
		return f.reword(err)
	}
	return nil
}

// Errorf returns an error that begins with the file's name and the line of the
// value at a path such as "windows[1].run". The line is 1 if there is no such value.
func (f *File) Errorf(path, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", f.name, f.line(path), fmt.Errorf(format, args...))
}

func (f *File) line(path string) int {
	query, err := yaml.PathString("$." + path)
	if err != nil {
		return 1
	}
	node, err := query.FilterNode(f.body)
	if err != nil || node == nil {
		return 1
	}
	return node.GetToken().Position.Line
}

var numberTokens = []token.Type{
	token.IntegerType, token.FloatType, token.BinaryIntegerType, token.OctetIntegerType, token.HexIntegerType,
}

// RespelledNumbers returns an error for each number that changes when it is decoded as text, as 007 becomes 7.
func (f *File) RespelledNumbers() []error {
	var faults []error
	for _, t := range f.tokens {
		if !slices.Contains(numberTokens, t.Type) {
			continue
		}
		var read string
		if err := yaml.Unmarshal([]byte(t.Value), &read); err == nil && read != t.Value {
			faults = append(faults, f.errorAt(t, "YAML reads %s as %s; write that, or put it in quotes", t.Value, read))
		}
	}
	return faults
}
