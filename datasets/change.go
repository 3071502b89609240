package datasets

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"

	"github.com/focusbench/focusbench/datasets/internal/formats"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A Change adds, edits or deletes one scenario.
type Change struct {
	ID string `json:"id"`
	// Was is the [Entry.Row] on which the change was made, or empty if there was none.
	Was string `json:"was"`
	// Set holds new values of fields, with null to remove one. The row's other fields stay.
	Set map[string]json.RawMessage `json:"set"`
	// Row, if there is no Set, replaces the whole row, as an undo does. Empty deletes it.
	Row string `json:"row"`
	// Before, for a new row, is the ID of the one that it goes before. By default it goes last.
	Before string `json:"before"`
}

// A Conflict says that someone else has changed what a [Change] would.
type Conflict struct {
	// Entry is the scenario as it now is, or nil if it has been deleted.
	Entry *Entry
}

func (*Conflict) Error() string { return "the scenario was changed somewhere else" }

// changed returns the sheet after c, in which every scenario has kept its ID.
func (e *Editor) changed(before *sheet, c Change) (*sheet, error) {
	if c.ID == "" {
		return nil, errors.New("a change needs an id")
	}
	old := before.entry(c.ID)
	if old == nil && c.Set != nil {
		c.Set = before.withScreenFields(c.Set)
	}
	row, err := c.row(old)
	if err != nil {
		return nil, err
	}
	ids := make([]string, len(before.entries))
	for i, entry := range before.entries {
		ids[i] = entry.Scenario.ID
	}
	index, rows := math.MaxInt, [][]byte{row}
	switch next := before.entry(c.Before); {
	case old == nil && row == nil:
		return before, nil
	case row == nil:
		index, rows = old.index, nil
		ids = slices.DeleteFunc(ids, func(id string) bool { return id == c.ID })
	case old != nil:
		index = old.index
	case next != nil:
		index, rows = next.index, append(rows, []byte(next.Row))
		ids = slices.Insert(ids, slices.Index(ids, c.Before), c.ID)
	default:
		ids = append(ids, c.ID)
	}
	text, err := textfile.SpliceJSONRows(before.text, index, rows...)
	if err != nil {
		return nil, fmt.Errorf("%s:%w; mend the list first", e.file, err)
	}
	after, err := e.parseAs(text, ids)
	if err != nil {
		return nil, err
	}
	wasSound := old == nil || old.Problem == ""
	if entry := after.entry(c.ID); c.Set != nil && wasSound && entry.Problem != "" {
		return nil, errors.New(entry.Problem)
	}
	return after, nil
}

// withScreenFields adds to a new row's fields those that belong to its screenshot, from the first row that has the same one.
func (s *sheet) withScreenFields(set map[string]json.RawMessage) map[string]json.RawMessage {
	var image string
	_ = json.Unmarshal(set["image"], &image) // a row without one is refused later
	i := slices.IndexFunc(s.entries, func(e Entry) bool { return e.Scenario.Image == image })
	if i < 0 {
		return set
	}
	first := s.entries[i].Scenario
	all := map[string]json.RawMessage{}
	for field, value := range map[string]string{"windows": first.Windows, "cluster": first.Cluster, "split": first.Split} {
		if value != "" {
			all[field] = jsonLine(value)
		}
	}
	maps.Copy(all, set)
	return all
}

// parseAs parses text, and writes an ID into each row that would not have the one given for it.
// A made-up ID comes from a row's command, and from its place among rows with the same one.
func (e *Editor) parseAs(text []byte, ids []string) (*sheet, error) {
	for {
		s, err := e.parse(text)
		if err != nil {
			return nil, err
		}
		if len(s.entries) != len(ids) {
			return nil, errNoImage
		}
		for i, entry := range s.entries {
			if entry.Scenario.ID == ids[i] {
				continue
			}
			m, _ := membersOf(entry.Row) // it has been read
			if text, err = textfile.SpliceJSONRows(text, entry.index, m.with("id", jsonLine(ids[i])).text()); err != nil {
				return nil, err
			}
		}
		if bytes.Equal(text, s.text) {
			return s, nil
		}
	}
}

// row returns the row that c makes of old, or nil for none.
func (c Change) row(old *Entry) ([]byte, error) {
	var now members
	if old != nil {
		now, _ = membersOf(old.Row) // it has been read
	}
	was, err := membersOf(c.Was)
	if err != nil {
		return nil, err
	}
	next, err := membersOf(c.Row)
	if err != nil {
		return nil, err
	}
	touched := slices.Collect(maps.Keys(c.Set))
	if c.Set == nil {
		touched = slices.Concat(was.fields(), now.fields())
	}
	differs := func(field string) bool {
		return field != "id" && !reflect.DeepEqual(was.values(field), now.values(field))
	}
	if (old == nil) != (c.Was == "") || slices.ContainsFunc(touched, differs) {
		return nil, &Conflict{old}
	}
	switch {
	case c.Set != nil:
		next = now.with("id", jsonLine(c.ID))
		for _, field := range formats.Fields {
			if value, ok := c.Set[field]; ok && field != "id" {
				next = next.with(field, value)
			}
		}
	case next == nil:
		return nil, nil
	case !bytes.ContainsAny([]byte(c.Row), "\r\n"):
		return []byte(c.Row), nil
	}
	if len(next.text()) > textfile.MaxRowBytes {
		return nil, fmt.Errorf("the row would be longer than the limit of %d MB", textfile.MaxRowBytes>>20)
	}
	return next.text(), nil
}
