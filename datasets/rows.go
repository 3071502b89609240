package datasets

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A row is one record of a file, decoded but not yet checked.
type row struct {
	position
	// own is set for a row in focusbench's format. With err, it holds the fields that could be read.
	own *scenarios.Scenario
	// public is set for a row of a public benchmark.
	public *Annotation
	err    error
}

// readRows decodes a file's rows one at a time. It returns at least one row,
// or an error if the file as a whole is not for this program.
func readRows(file textFile, shared *pool) ([]row, error) {
	p := rowParser{file: file, shared: shared}
	if err := file.eachRow(p.add); err != nil {
		return nil, err
	}
	if len(p.rows) == 0 {
		return []row{{position: position{file: file.path}, err: errors.New("there are no scenarios")}}, nil
	}
	return p.rows, nil
}

type rowParser struct {
	file       textFile
	shared     *pool
	recognised bool
	rows       []row
}

// add decodes one row. It returns an error only if the rest of the file is not worth reading.
func (p *rowParser) add(raw textfile.Row) error {
	if !p.recognised {
		if err := recognise(p.file, raw); err != nil {
			return err
		}
		p.recognised = true
	}
	at := position{file: p.file.path, line: raw.Line, number: raw.Number}
	if raw.Err != nil {
		p.rows = append(p.rows, row{position: at, err: raw.Err})
		return nil //nolint:nilerr // the fault is kept in the row
	}
	// Most rows are sound scenarios, which take this one decoding.
	s, err := parseScenario(raw.JSON)
	if err == nil {
		p.shared.share(&s)
		p.rows = append(p.rows, row{position: at, own: &s})
		return nil
	}
	switch f := fieldsOf(raw.JSON); {
	case f.header():
		return p.addHeader(at, raw.JSON)
	case f.public():
		p.addAnnotation(at, raw.JSON)
	case len(p.rows) == 0 && string(bytes.TrimSpace(raw.JSON)) == "{":
		return severalLines(at.file, at.line)
	default:
		p.rows = append(p.rows, row{position: at, own: &s, err: err})
	}
	return nil
}

func (p *rowParser) addHeader(at position, text []byte) error {
	var h header
	err := decodeStrictly(text, &h)
	if h.Version > Version {
		return fmt.Errorf("%s:%d: this is dataset format %d, and this focusbench reads up to %d; upgrade it",
			at.file, at.line, h.Version, Version)
	}
	if err != nil {
		p.rows = append(p.rows, row{position: at, err: err})
	}
	return nil
}

func (p *rowParser) addAnnotation(at position, text []byte) {
	var a Annotation
	if err := json.Unmarshal(text, &a); err != nil {
		p.rows = append(p.rows, row{position: at, err: reword(err)})
		return
	}
	p.rows = append(p.rows, row{position: at, public: &a})
}
