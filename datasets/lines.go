package datasets

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// Version is the newest dataset format. A file that names none is version 1.
const Version = 1

// A header is the optional first line of a scenario file.
type header struct {
	Version int `json:"focusbench_dataset"`
}

// A row is a scenario as read, or the reason why it could not be.
type row struct {
	scenarios.Scenario
	// public is set for a row of a public benchmark. Until it is converted, the scenario has only its Image.
	public *Annotation
	boxes  Convention
	file   string
	raw    textfile.Row
	err    error
}

func (r row) problem(err error) Problem {
	return Problem{r.file, r.raw.Line, r.raw.Locate(err).Error()}
}

// parseRows reads a file of scenarios or annotations. It returns at least one
// row, or an error if the file as a whole is not for this program.
func parseRows(file string, text []byte) ([]row, error) {
	raws := textfile.JSONRows(text)
	if err := recognise(file, text, raws); err != nil {
		return nil, err
	}
	var rows []row
	for _, raw := range raws {
		r := row{file: file, raw: raw, err: raw.Err}
		f := fieldsOf(raw.JSON)
		var h header
		switch {
		case r.err != nil:
		case f.header():
			r.err = decodeStrictly(raw.JSON, &h)
			if h.Version > Version {
				return nil, fmt.Errorf("%s:%d: this is dataset format %d, and this focusbench reads up to %d; upgrade it",
					file, raw.Line, h.Version, Version)
			}
			if r.err == nil {
				continue
			}
		case f.public():
			var a Annotation
			if r.err = reword(json.Unmarshal(raw.JSON, &a)); r.err == nil {
				r.public, r.Image = &a, a.Image()
			}
		case len(rows) == 0 && string(bytes.TrimSpace(raw.JSON)) == "{":
			return nil, severalLines(file, raw.Line)
		default:
			r.Scenario, r.err = parseScenario(raw.JSON)
		}
		rows = append(rows, r)
	}
	if len(rows) == 0 {
		return []row{{file: file, err: errors.New("there are no scenarios")}}, nil
	}
	return rows, nil
}

// A corner shows whether a coordinate is null or left out, which must not pass for zero.
type corner struct{ X, Y *float64 }

func (c *corner) incomplete() bool { return c != nil && (c.X == nil || c.Y == nil) }

func parseScenario(line []byte) (scenarios.Scenario, error) {
	var s scenarios.Scenario
	if err := decodeStrictly(line, &s); err != nil {
		return s, err
	}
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
			if c.incomplete() {
				return s, errors.New(`a target lacks its "x" or "y"`)
			}
		}
	}
	return s, nil
}

// decodeStrictly reads one JSON value that has no fields beyond those of v.
func decodeStrictly(text []byte, v any) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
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
	return nil
}
