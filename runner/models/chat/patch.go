package chat

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/goccy/go-yaml"
	orderedmap "github.com/pb33f/ordered-map/v2"
)

// A Patch is a JSON object to merge into another, as RFC 7386 says: objects merge key by key,
// null removes a key, and any other value replaces it. The zero value changes nothing.
//
// It is text, not a map, because the order of a schema's keys is the order in which a model writes them.
type Patch string

var errNoObject = errors.New(`extra-body must be a map, such as {"top_k": 1}`)

// ParsePatch reads a map, written in JSON or YAML.
func ParsePatch(text []byte) (Patch, error) {
	data := text
	if !json.Valid(text) {
		var err error
		if data, err = yaml.YAMLToJSON(text); err != nil {
			return "", errNoObject
		}
	}
	var compact bytes.Buffer
	if json.Compact(&compact, data) != nil {
		return "", errNoObject
	}
	p := Patch(compact.String())
	if p == "{}" || p == "null" {
		return "", nil
	}
	return p, p.Check()
}

// UnmarshalYAML implements [yaml.BytesUnmarshaler].
func (p *Patch) UnmarshalYAML(text []byte) (err error) {
	*p, err = ParsePatch(text)
	return err
}

// MarshalYAML implements [yaml.InterfaceMarshaler].
func (p Patch) MarshalYAML() (members any, err error) {
	err = yaml.UnmarshalWithOptions([]byte(p), &members, yaml.UseOrderedMap())
	return members, err
}

// Check returns an error unless p is empty or a JSON object.
func (p Patch) Check() error {
	if p != "" && json.Unmarshal([]byte(p), new(map[string]any)) != nil {
		return errNoObject
	}
	return nil
}

// Apply returns the JSON object body with p merged into it.
func (p Patch) Apply(body []byte) ([]byte, error) {
	if p == "" {
		return body, nil
	}
	return merge(body, []byte(p), false)
}

// Over returns the patch that does what base and then p would. Both must pass [Patch.Check].
func (p Patch) Over(base Patch) Patch {
	if p == "" || base == "" {
		return p + base
	}
	both, err := merge([]byte(base), []byte(p), true)
	if err != nil {
		return p
	}
	return Patch(both)
}

// merge adds new keys in the patch's order, so that the same input always gives the same bytes.
func merge(target, patch []byte, keepNulls bool) ([]byte, error) {
	changes, isObject := membersOf(patch)
	if !isObject {
		return patch, nil
	}
	members, _ := membersOf(target)
	for key, change := range changes.FromOldest() {
		if string(change) == "null" && !keepNulls {
			members.Delete(key)
			continue
		}
		merged, err := merge(members.Value(key), change, keepNulls)
		if err != nil {
			return nil, err
		}
		members.Set(key, merged)
	}
	return json.Marshal(members)
}

// membersOf returns no members for a value that is not an object.
func membersOf(value []byte) (members *orderedmap.OrderedMap[string, json.RawMessage], isObject bool) {
	members = orderedmap.New[string, json.RawMessage]()
	isObject = bytes.HasPrefix(bytes.TrimSpace(value), []byte("{")) && json.Unmarshal(value, members) == nil
	return members, isObject
}
