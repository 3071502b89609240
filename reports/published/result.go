package published

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A writtenResult is one row as the other harness wrote it. Its stored verdict is never read.
type writtenResult struct {
	datasets.Annotation
	Pred json.RawMessage `json:"pred"`
	Raw  any             `json:"raw_response"`
}

// A result is one row, as a scenario and the answer to it.
type result struct {
	scenario scenarios.Scenario
	// size is the screenshot's, or zero if the row does not state it.
	size geom.Size
	// negative is set for a row that ScreenSpot-Pro's format marks as having nothing to click.
	negative bool
	answer   focus.Result
	reply    string
}

func parseResult(row textfile.Row) (result, error) {
	written, err := decodeResult(row)
	if err != nil {
		return result{}, err
	}
	answer, err := parsePrediction(written.Pred)
	if err != nil {
		return result{}, err
	}
	boxes := datasets.Corners
	if written.BoxType != "" { // OSWorld-G's rows
		boxes = datasets.Sides
	}
	scenario, err := written.Scenario(boxes, written.Size())
	if err != nil {
		return result{}, err
	}
	r := result{
		scenario: scenario,
		size:     written.Size(),
		negative: written.GTType == "negative",
		answer:   answer,
		reply:    text(written.Raw),
	}
	if box := r.box(); box.W < 0 || box.H < 0 {
		return result{}, errors.New(`"bbox" must be x1, y1, x2, y2, and its corners are reversed`)
	}
	return r, nil
}

func decodeResult(row textfile.Row) (*writtenResult, error) {
	if row.Err != nil {
		return nil, row.Err
	}
	var written writtenResult
	err := json.Unmarshal(row.JSON, &written)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := cmp.Or(strings.TrimPrefix(mismatch.Field, "Annotation."), "a list of results")
		return nil, fmt.Errorf("%s cannot hold a JSON %s; see docs/public-benchmarks.md", field, mismatch.Value)
	}
	if err != nil {
		return nil, fmt.Errorf("not a row of results: %w", err)
	}
	if written.Pred == nil {
		return nil, errors.New(`the row has no "pred", so this is not a results file; ` +
			`for a run of focusbench, name its folder`)
	}
	return &written, nil
}

// trial returns the row's answer, judged afresh.
func (r result) trial(key runs.Key) runs.Trial {
	call := focus.Call{Stage: focus.Locate, Reply: focus.Reply{Text: r.reply}}
	step := runs.Step{
		Outcome:  runs.Judge(r.scenario, r.answer),
		Decision: focus.Decision{Result: r.answer, Calls: []focus.Call{call}},
	}
	return runs.NewTrial(key, []runs.Step{step}, nil)
}

// box returns the bounds of the row's target, or the zero box if it has none.
func (r result) box() geom.ScreenBox {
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
