// Package published reads other harnesses' per-sample results as runs, and
// writes runs in ScreenSpot-Pro's result format.
package published

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A result is one row. Its stored verdict is never read.
type result struct {
	datasets.Annotation
	Pred json.RawMessage `json:"pred"`
	Raw  any             `json:"raw_response"`

	scenario scenarios.Scenario
	click    *geom.ScreenPoint
}

// Read returns the results in a file as a run of one variant, named after the
// file, with each row judged afresh from its prediction and its box.
func Read(path string) (*runs.Run, error) {
	results, err := readResults(path)
	if err != nil {
		return nil, err
	}
	list := make([]scenarios.Scenario, len(results))
	uses := map[string]int{}
	for _, r := range results {
		uses[r.scenario.ID]++
	}
	for i, r := range results {
		list[i] = r.scenario
		if uses[r.scenario.ID] > 1 {
			list[i].ID = "" // it identifies nothing
		}
	}
	datasets.AssignIDs(list)

	name := filepath.Base(path)
	run := &runs.Run{Dir: path, Header: runs.Header{Repeats: 1, Variants: []runs.Variant{runs.Setup{Model: name}.Named(name)}}}
	for i, s := range list {
		s.Cluster = s.Image
		run.Labels = append(run.Labels, runs.Label{Scenario: s, Screen: runs.Screen{Size: results[i].Size()}, Unnamed: s.MadeUpID})
		decision := focus.Decision{Calls: []focus.Call{{Stage: focus.Locate, Reply: focus.Reply{Text: text(results[i].Raw)}}}}
		decision.Click = results[i].click
		if decision.Click != nil {
			decision.Answer = focus.Point
		}
		step := runs.Step{Outcome: runs.Judge(s, decision.Result), Decision: decision}
		run.Trials = append(run.Trials, runs.NewTrial(runs.Key{Scenario: s.ID, Variant: name}, []runs.Step{step}, nil))
	}
	run.Dataset = runs.DatasetOf("published results", run.Labels)
	return run, nil
}

func readResults(path string) ([]result, error) {
	content, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	rows, ok := textfile.JSONRowsAt(content, "details")
	if !ok {
		rows = textfile.JSONRows(content)
	}
	results := make([]result, len(rows))
	for i, row := range rows {
		if err = row.Err; err == nil {
			err = results[i].parse(row.JSON)
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, row.Line, err)
		}
	}
	if len(results) == 0 {
		return nil, fmt.Errorf("%s holds no results", path)
	}
	// Fractions on one side only would score nothing, and look like a result.
	pixels := func(p geom.ScreenPoint) bool { return max(p.X, p.Y) > 1 }
	boxes := slices.ContainsFunc(results, func(r result) bool { return pixels(r.scenario.Targets[0].Bounds().Max()) })
	clicks := slices.ContainsFunc(results, func(r result) bool { return r.click != nil && pixels(*r.click) })
	fractions := slices.ContainsFunc(results, func(r result) bool { return r.click != nil && r.click.X > 0 && r.click.X < 1 })
	if boxes && !clicks && fractions || !boxes && clicks {
		return nil, fmt.Errorf(`%s: "bbox" and "pred" are not in the same unit; both must be pixels`, path)
	}
	return results, nil
}

func (r *result) parse(row []byte) (err error) {
	if err := json.Unmarshal(row, r); err != nil {
		return fmt.Errorf("not a row of results: %w", err)
	}
	if r.Pred == nil {
		return errors.New(`the row has no "pred", so this is not a results file; for a run of focusbench, name its folder`)
	}
	var pred []*float64
	if err := json.Unmarshal(r.Pred, &pred); err != nil || len(pred) != 0 && len(pred) != 2 {
		return errors.New(`"pred" must be [x, y] or null`)
	}
	if len(pred) == 2 && pred[0] != nil && pred[1] != nil {
		r.click = &geom.ScreenPoint{X: *pred[0], Y: *pred[1]}
	}
	boxes := datasets.Corners
	if r.BoxType != "" {
		boxes = datasets.Sides
	}
	if r.scenario, err = r.Scenario(boxes, r.Size()); err != nil {
		return err
	}
	if r.scenario.Absent {
		return errors.New(`the row has nothing to click, and "pred" cannot tell "not there" from an unparsable reply; leave such rows out`)
	}
	if box := r.scenario.Targets[0].Bounds(); box.W < 0 || box.H < 0 {
		return errors.New(`"bbox" must be x1, y1, x2, y2, and its corners are reversed`)
	}
	return nil
}

// text returns a raw response, which is a string or a list of them.
func text(raw any) string {
	list, ok := raw.([]any)
	if !ok {
		s, _ := raw.(string)
		return s
	}
	var parts []string
	for _, part := range list {
		parts = append(parts, text(part))
	}
	return strings.Join(parts, "\n")
}
