package datasets

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	"github.com/focusbench/focusbench/datasets/internal/formats"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A row is one record of a file, decoded but not yet checked.
type row struct {
	position
	// own is set for a row in focusbench's format. With err, it holds the fields that could be read.
	own *scenarios.Scenario
	// stated is the size that such a row gives for its screenshot, or the zero size.
	stated geom.Size
	// public is set for a row of a public benchmark.
	public *Annotation
	err    error
}

// readSource decodes a file's rows one at a time. The result has at least one row.
// It is an error if the file as a whole is not for this program.
func readSource(file formats.File, shared *pool) (source, error) {
	p := rowParser{source: source{File: file, format: formats.Of(file, &shared.pictures)}, shared: shared}
	if err := p.format.EachRow(file, p.add); err != nil {
		return source{}, err
	}
	if len(p.rows) == 0 {
		p.rows = []row{{position: position{file: file.Path}, err: errors.New("there are no scenarios")}}
	}
	return p.source, nil
}

type rowParser struct {
	source
	shared     *pool
	recognised bool
}

// add decodes one row. It returns an error only if the rest of the file is not worth reading.
func (p *rowParser) add(raw textfile.Row) error {
	if !p.recognised && p.isJSON() {
		if err := recognise(p.File, raw); err != nil {
			return err
		}
		p.recognised = true
	}
	at := position{file: p.Path, line: raw.Line, number: raw.Number}
	if raw.Err != nil {
		p.rows = append(p.rows, row{position: at, err: raw.Err})
		return nil //nolint:nilerr // the fault is kept in the row
	}
	if !p.isTable() { // whose cells are all text
		if s, ok := parseTidy(raw.JSON); ok {
			p.addOwn(row{position: at, own: &s})
			return nil
		}
	}
	switch f := fieldsOf(raw.JSON); {
	case f.header():
		return p.addHeader(at, raw.JSON)
	case f.public():
		p.addAnnotation(at, raw.JSON)
	case f.tabled():
		p.addTabled(at, f)
	case len(p.rows) == 0 && string(bytes.TrimSpace(raw.JSON)) == "{":
		return severalLines(at.file, at.line)
	default:
		s, stated, err := parseWritten(raw.JSON)
		p.addOwn(row{position: at, own: &s, stated: stated, err: err})
	}
	return nil
}

func (p *rowParser) addOwn(r row) {
	tidy(r.own)
	p.shared.share(r.own)
	p.rows = append(p.rows, r)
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

// addTabled takes a public benchmark's row as a table has it, where no field says which benchmark it is.
func (p *rowParser) addTabled(at position, f fields) {
	f["img_filename"] = f["image"]
	if f.hasAny("command") {
		f["instruction"] = f["command"]
		delete(f, "command")
	}
	var a Annotation
	if err := json.Unmarshal(jsonLine(f), &a); err != nil {
		p.rows = append(p.rows, row{position: at, err: reword(err)})
		return
	}
	var others map[string]any
	_ = decodeStrictly(jsonLine(f), &others) // it has just been decoded
	maps.DeleteFunc(others, func(name string, _ any) bool { return annotationFields[formats.Plain(name)] })
	a.tabled = &tabled{groups: breakdowns(others)}
	a.tabled.split = tidySplit(a.tabled.groups["split"])
	delete(a.tabled.groups, "split")
	p.rows = append(p.rows, row{position: at, public: &a})
}
