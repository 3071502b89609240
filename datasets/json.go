package datasets

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
)

// decodeStrictly reads one JSON value that has no fields beyond those of v.
func decodeStrictly(text []byte, v any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	decoder.UseNumber()
	if err := decoder.Decode(v); err != nil {
		return reword(err)
	}
	if len(bytes.TrimSpace(text[decoder.InputOffset():])) > 0 {
		return errors.New("there is more text after the object's closing brace")
	}
	return nil
}

// reword words a JSON error for the person who wrote the file.
func reword(err error) error {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := strings.TrimPrefix(mismatch.Field, "Scenario.") // the name of an embedded struct
		if field == "" {
			return fmt.Errorf("expected a JSON object, found a JSON %s", mismatch.Value)
		}
		return fmt.Errorf("%q cannot be a JSON %s; see docs/datasets.md", field, mismatch.Value)
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("not valid JSON (%w); write one whole object to a line, and \\\\ for a backslash", err)
	}
	return errors.New(strings.TrimPrefix(err.Error(), "json: "))
}

// jsonLine returns v on one line, with no line end.
func jsonLine(v any) []byte {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v) // strings and finite numbers always encode
	return bytes.TrimSpace(line.Bytes())
}
