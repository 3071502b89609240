package datasets

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/datasets/internal/formats"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A sheet is one text of the file that an [Editor] changes. It is never changed itself.
type sheet struct {
	text       []byte
	entries    []Entry
	unreadable []string
}

// An Entry is a row that names a screenshot.
type Entry struct {
	// Scenario is what could be read of the row. It always has an ID.
	Scenario scenarios.Scenario `json:"scenario"`
	// Row is the row as it is written.
	Row string `json:"row"`
	// Problem says why the row cannot be run, if it cannot.
	Problem string `json:"problem,omitempty"`

	// index is the row's place in the file.
	index int
}

func (s *sheet) entry(id string) *Entry {
	if i := slices.IndexFunc(s.entries, func(e Entry) bool { return e.Scenario.ID == id }); i >= 0 {
		return &s.entries[i]
	}
	return nil
}

// parse reads each row as [Open] does. e.mu must be held.
func (e *Editor) parse(text []byte) (*sheet, error) {
	p := rowParser{source: source{File: formats.File{Path: e.file}}, shared: newPool(), recognised: true}
	c := newChecker(e.images, p.shared, Options{})
	c.files = e.files
	s := &sheet{text: text, entries: []Entry{}}
	for index, raw := range textfile.JSONRows(text) {
		p.rows = p.rows[:0]
		c.problems = nil
		if err := p.add(raw); err != nil {
			return nil, err
		}
		if len(p.rows) == 0 {
			continue // the header
		}
		r := p.rows[0]
		if r.own == nil || r.own.Image == "" {
			s.unreadable = append(s.unreadable, r.problem(cmp.Or(r.err, errNoImage)).String())
			continue
		}
		entry := Entry{Scenario: *r.own, Row: string(bytes.TrimSpace(raw.JSON)), index: index}
		entry.Scenario.Image = e.images.imageOf(r)
		if _, taken := c.firstUse[r.own.ID]; taken {
			return nil, fmt.Errorf("%s:%d: the id %q is used twice; change one first", e.file, r.line, r.own.ID)
		}
		c.addRow(r, "")
		if len(c.problems) > 0 {
			entry.Problem = c.problems[0].Err.Error()
		}
		s.entries = append(s.entries, entry)
	}
	s.assignIDs()
	return s, nil
}

var errNoImage = errors.New(`the row has no "image"`)

func (s *sheet) assignIDs() {
	list := make([]scenarios.Scenario, len(s.entries))
	for i, entry := range s.entries {
		list[i] = entry.Scenario
	}
	AssignIDs(list)
	for i := range list {
		s.entries[i].Scenario = list[i]
	}
}
