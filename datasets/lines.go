package datasets

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/focusbench/focusbench/scenarios"
)

// Version is the newest dataset format. A file that names none is version 1.
const Version = 1

// MaxLineBytes is the length of the longest scenario accepted.
const MaxLineBytes = 1 << 20

// A header is the optional first line of a scenario file.
type header struct {
	Version int `json:"focusbench_dataset"`
}

// A row is a scenario as read, or the reason why it could not be.
type row struct {
	scenarios.Scenario
	file string
	line int
	err  error
}

func (r row) problem(err error) Problem { return Problem{r.file, r.line, err.Error()} }

// parseLines reads a scenario file. It returns at least one row.
func parseLines(file string, text []byte) []row {
	var rows []row
	number := 0
	for line := range bytes.Lines(text) {
		number++
		if line = bytes.TrimSpace(line); len(line) == 0 {
			continue
		}
		r := row{file: file, line: number}
		var h header
		switch {
		case len(line) > MaxLineBytes:
			r.err = fmt.Errorf("the line is longer than the limit of %d MB", MaxLineBytes>>20)
		case json.Unmarshal(line, &h) == nil && h.Version > Version:
			r.err = fmt.Errorf("this is dataset format %d, and this focusbench reads up to %d; upgrade it", h.Version, Version)
			return []row{r}
		case h.Version > 0 && decodeStrictly(line, &h) == nil:
			continue
		default:
			r.Scenario, r.err = parseScenario(line)
		}
		rows = append(rows, r)
	}
	if len(rows) == 0 {
		return []row{{file: file, err: errors.New("there are no scenarios")}}
	}
	return rows
}

func parseScenario(line []byte) (scenarios.Scenario, error) {
	var s scenarios.Scenario
	if err := decodeStrictly(line, &s); err != nil {
		return s, err
	}
	// A coordinate that is left out must not pass for zero.
	type corner struct{ X, Y *float64 }
	var given struct {
		Targets []struct {
			Box, Window *corner
			Polygon     []*corner
		}
	}
	if err := json.Unmarshal(line, &given); err != nil {
		return s, err
	}
	for _, t := range given.Targets {
		for _, c := range append(t.Polygon, t.Box, t.Window) {
			if c != nil && (c.X == nil || c.Y == nil) {
				return s, errors.New(`a target lacks its "x" or "y"`)
			}
		}
	}
	return s, nil
}

// decodeStrictly reads one JSON value that has no fields beyond those of v,
// and words any error for the person who wrote it.
func decodeStrictly(text []byte, v any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(v)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return fmt.Errorf("expected a JSON object, found a JSON %s", mismatch.Value)
		}
		return fmt.Errorf("%q cannot be a JSON %s; see docs/datasets.md", mismatch.Field, mismatch.Value)
	}
	if _, ok := errors.AsType[*json.SyntaxError](err); ok || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("not valid JSON (%w); write one whole object to a line, and \\\\ for a backslash", err)
	}
	if err != nil {
		return errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	if len(bytes.TrimSpace(text[decoder.InputOffset():])) > 0 {
		return errors.New("there is more text after the object's closing brace")
	}
	return nil
}
