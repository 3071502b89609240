package syntax

import (
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/models/replies/internal/lexicon"
)

// A Field is a key and what follows it.
type Field struct {
	// Key is in snake case. It is "" for what comes before any key.
	Key   string
	Value []Node
}

// Fields are the members of an object, the arguments of a call, or the children of an element.
type Fields []Field

// FieldsOf reads nodes as fields. A value runs to the next key, so "point: 3, 4" has two numbers.
func FieldsOf(nodes []Node) Fields {
	var fields Fields
	for len(nodes) > 0 {
		if nodes[0].Kind == Element {
			fields = append(fields, Field{Key: Key(nodes[0].Text), Value: Trim(nodes[0].Items)})
			nodes = nodes[1:]
			continue
		}
		var field Field
		if StartsWithKey(nodes) {
			field.Key = Key(nodes[0].Text)
			nodes = nodes[2:]
		}
		end := 0
		for end < len(nodes) && !StartsWithKey(nodes[end:]) && (end == 0 || nodes[end].Kind != Element) {
			end++
		}
		field.Value = Trim(nodes[:end])
		nodes = nodes[end:]
		if field.Key != "" || len(field.Value) > 0 {
			fields = append(fields, field)
		}
	}
	return fields
}

// StartsWithKey reports whether nodes start with a name and then ":" or "=".
func StartsWithKey(nodes []Node) bool {
	return len(nodes) > 1 && (nodes[0].Kind == Word || nodes[0].Kind == String) && nodes[1].Is(":=")
}

// Key returns a name in snake case.
func Key(name string) string { return strings.Join(lexicon.Split(name), "_") }

// Trim returns nodes without the separators at either end.
func Trim(nodes []Node) []Node {
	const separators = ",;.|\n"
	for len(nodes) > 0 && nodes[0].Is(separators) {
		nodes = nodes[1:]
	}
	for len(nodes) > 0 && nodes[len(nodes)-1].Is(separators) {
		nodes = nodes[:len(nodes)-1]
	}
	return nodes
}

// Get returns the first field that has the key.
func (fs Fields) Get(key string) (Field, bool) {
	i := slices.IndexFunc(fs, func(f Field) bool { return f.Key == key })
	if i < 0 {
		return Field{}, false
	}
	return fs[i], true
}

// Keyed reports whether any field has a key.
func (fs Fields) Keyed() bool {
	return slices.ContainsFunc(fs, func(f Field) bool { return f.Key != "" })
}

// Text returns the words, strings and numbers of the value, joined by spaces.
func (f Field) Text() string {
	var texts []string
	for _, n := range f.Value {
		if n.Kind == Word || n.Kind == String || n.Kind == Number {
			texts = append(texts, n.Text)
		}
	}
	return strings.Join(texts, " ")
}

// Numbers returns the numbers in nodes, however they are bracketed or quoted, or nil if nodes hold anything else.
func Numbers(nodes []Node) []float64 {
	numbers, ok := appendNumbers(nil, nodes)
	if !ok {
		return nil
	}
	return numbers
}

func appendNumbers(numbers []float64, nodes []Node) ([]float64, bool) {
	for _, n := range nodes {
		ok := false
		switch n.Kind {
		case Number:
			numbers = append(numbers, n.Value)
			ok = true
		case Group, String, Element:
			numbers, ok = appendNumbers(numbers, n.Items)
		case Symbol:
			ok = n.Is(",;.\n()[]}")
		case Word:
			ok = n.Text == "px"
		}
		if !ok {
			return nil, false
		}
	}
	return numbers, true
}
