// Package published reads other harnesses' per-sample results as runs, and
// writes runs in ScreenSpot-Pro's result format.
package published

import (
	"cmp"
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
	answer   focus.Result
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
	run.Imported = true
	run.Warnings = warnings(name, results)
	for i, s := range list {
		s.Cluster = s.Image
		run.Labels = append(run.Labels, runs.Label{Scenario: s, Screen: runs.Screen{Size: results[i].Size()}, Unnamed: s.MadeUpID})
		call := focus.Call{Stage: focus.Locate, Reply: focus.Reply{Text: text(results[i].Raw)}}
		decision := focus.Decision{Result: results[i].answer, Calls: []focus.Call{call}}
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
	rows, err := findRows(content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	results := make([]result, len(rows))
	for i, row := range rows {
		if err = row.Err; err == nil {
			err = results[i].parse(row.JSON)
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, row.Line, row.Locate(err))
		}
	}
	if len(results) == 0 {
		return nil, fmt.Errorf("%s holds no results", path)
	}
	if err := cmp.Or(checkUnits(results), checkRefusals(results)); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return results, nil
}

func (r *result) parse(row []byte) (err error) {
	err = json.Unmarshal(row, r)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := strings.TrimPrefix(mismatch.Field, "Annotation.")
		return fmt.Errorf("%s cannot hold a JSON %s; see docs/public-benchmarks.md", cmp.Or(field, "a list of results"), mismatch.Value)
	}
	if err != nil {
		return fmt.Errorf("not a row of results: %w", err)
	}
	if r.Pred == nil {
		return errors.New(`the row has no "pred", so this is not a results file; for a run of focusbench, name its folder`)
	}
	if r.answer, err = parsePrediction(r.Pred); err != nil {
		return err
	}
	boxes := datasets.Corners
	if r.BoxType != "" {
		boxes = datasets.Sides
	}
	if r.scenario, err = r.Scenario(boxes, r.Size()); err != nil {
		return err
	}
	if box := r.box(); box.W < 0 || box.H < 0 {
		return errors.New(`"bbox" must be x1, y1, x2, y2, and its corners are reversed`)
	}
	return nil
}

// box returns the bounds of the row's target, or the zero box if it has none.
func (r *result) box() geom.ScreenBox {
	if r.scenario.Absent {
		return geom.ScreenBox{}
	}
	return r.scenario.Targets[0].Bounds()
}

// parsePrediction returns the zero result for a reply that the harness could
// not parse. Two negative numbers say "not there", as OSWorld-G's scorer has it.
func parsePrediction(raw json.RawMessage) (focus.Result, error) {
	var pred []*float64
	switch err := json.Unmarshal(raw, &pred); {
	case err != nil || len(pred) != 0 && len(pred) != 2:
		return focus.Result{}, errors.New(`"pred" must be [x, y] or null`)
	case len(pred) == 0 || slices.Contains(pred, nil):
		return focus.Result{}, nil
	case *pred[0] < 0 && *pred[1] < 0:
		return focus.Result{Answer: focus.Absent}, nil
	}
	return focus.Result{Answer: focus.Point, Click: &geom.ScreenPoint{X: *pred[0], Y: *pred[1]}}, nil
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
