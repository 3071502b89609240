package prompts

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
)

// A Tool is a function that the model may call.
type Tool struct {
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
	// Parameters is a JSON schema, with its keys in the order in which they were written.
	Parameters json.RawMessage `json:"parameters"`
	// Strict asks the provider to enforce Parameters.
	Strict bool `json:"strict,omitempty"`
}

// A writtenTool is a tool as any of the three providers declares one, so that it can be pasted in.
type writtenTool struct {
	Tool
	Type        string          `json:"type"`
	Function    *writtenTool    `json:"function"`
	InputSchema json.RawMessage `json:"input_schema"`
}

// parseTools reads a list of tools, or a single one.
func parseTools(text string) ([]Tool, error) {
	if text[0] == '{' {
		text = "[" + text + "]"
	}
	list, err := compact(text)
	if err != nil {
		return nil, err
	}
	var written []writtenTool
	decoder := json.NewDecoder(bytes.NewReader(list))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&written); err != nil {
		return nil, fmt.Errorf("%w; a tool has a name, a description and parameters, and extra-body sends any other kind", err)
	}
	var tools []Tool
	for i := range written {
		w := cmp.Or(written[i].Function, &written[i])
		if w.Parameters == nil {
			w.Parameters = w.InputSchema
		}
		if w.Name == "" || !isObject(w.Parameters) {
			return nil, errors.New("a tool needs a name, and a JSON schema as its parameters")
		}
		tools = append(tools, w.Tool)
	}
	return tools, nil
}

func parseSchema(text string) (json.RawMessage, error) {
	schema, err := compact(text)
	if err != nil {
		return nil, err
	}
	var wrapper struct{ Schema json.RawMessage }
	if json.Unmarshal(schema, &wrapper) != nil || !isObject(schema) {
		return nil, errors.New("a JSON schema is an object")
	}
	if wrapper.Schema != nil || bytes.Contains(schema, []byte(`"type":"json_schema"`)) {
		return nil, errors.New(`give the schema itself, which is the value of "schema", without the provider's wrapping`)
	}
	return schema, nil
}

func compact(text string) (json.RawMessage, error) {
	var out bytes.Buffer
	if err := json.Compact(&out, []byte(text)); err != nil {
		return nil, fmt.Errorf("this is not JSON: %w", err)
	}
	return out.Bytes(), nil
}

func isObject(value json.RawMessage) bool { return bytes.HasPrefix(value, []byte("{")) }

// quoted is the template function "json".
func quoted(value any) (string, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return string(bytes.TrimSpace(out.Bytes())), err
}
