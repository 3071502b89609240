package chat

import (
	"bytes"
	"encoding/json"
	"errors"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/goccy/go-yaml"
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
	return jsonpatch.MergePatch(body, []byte(p))
}

// Over returns the patch that does what base and then p would. Both must pass [Patch.Check].
func (p Patch) Over(base Patch) Patch {
	if p == "" || base == "" {
		return p + base
	}
	both, err := jsonpatch.MergeMergePatches([]byte(base), []byte(p))
	if err != nil {
		return p
	}
	return Patch(both)
}
