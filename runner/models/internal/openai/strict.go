package openai

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
)

// strictFormats are the formats of a string that strict mode knows.
var strictFormats = []string{"", "date-time", "time", "date", "duration", "email", "hostname", "ipv4", "ipv6", "uuid"}

// A strictSchema has the keywords that strict mode takes, and no others.
type strictSchema struct {
	Type                 any
	Properties           map[string]strictSchema
	Required             []string
	AdditionalProperties *bool
	Items                *strictSchema
	AnyOf                []strictSchema
	Defs                 map[string]strictSchema `json:"$defs"`
	Definitions          map[string]strictSchema
	Ref                  string `json:"$ref"`
	Dialect              string `json:"$schema"`

	Title, Description, Pattern, Format                  string
	Enum, Const                                          any
	Minimum, Maximum, ExclusiveMinimum, ExclusiveMaximum float64
	MultipleOf, MinItems, MaxItems                       float64
}

// isStrict reports whether OpenAI can enforce a JSON schema. It refuses a request that asks it to enforce any other.
func isStrict(schema []byte) bool {
	decoder := json.NewDecoder(bytes.NewReader(schema))
	decoder.DisallowUnknownFields()
	var root strictSchema
	return decoder.Decode(&root) == nil && root.Type == "object" && root.AnyOf == nil && root.followsRules()
}

func (s strictSchema) followsRules() bool {
	switch {
	case s.Ref != "":
		return s.Type == nil && s.Title == "" && s.Description == ""
	case s.Type == nil && s.AnyOf == nil,
		s.hasType("object") && !s.isClosed(),
		s.hasType("array") && s.Items == nil,
		!slices.Contains(strictFormats, s.Format):
		return false
	}
	return !slices.ContainsFunc(s.children(), func(child strictSchema) bool { return !child.followsRules() })
}

func (s strictSchema) hasType(name string) bool {
	types, _ := s.Type.([]any)
	return s.Type == name || slices.Contains(types, any(name))
}

// isClosed reports whether an object requires all its properties and allows no others.
func (s strictSchema) isClosed() bool {
	requiresAll := slices.Equal(slices.Sorted(maps.Keys(s.Properties)), slices.Sorted(slices.Values(s.Required)))
	return requiresAll && s.Properties != nil && s.AdditionalProperties != nil && !*s.AdditionalProperties
}

func (s strictSchema) children() []strictSchema {
	children := slices.Clone(s.AnyOf)
	for _, named := range []map[string]strictSchema{s.Properties, s.Defs, s.Definitions} {
		children = slices.AppendSeq(children, maps.Values(named))
	}
	if s.Items != nil {
		children = append(children, *s.Items)
	}
	return children
}
