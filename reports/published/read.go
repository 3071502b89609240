// Package published reads other harnesses' per-sample results as runs, and
// writes runs in ScreenSpot-Pro's result format.
package published

import (
	"fmt"
	"path/filepath"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// Read returns the results in a file as a run of one variant, named after the
// file, with each row judged afresh from its prediction and its box.
func Read(path string) (*runs.Run, error) {
	results, err := readResults(path)
	if err != nil {
		return nil, err
	}
	name := filepath.Base(path)
	variant := runs.Setup{Model: name}.Named(name)
	run := &runs.Run{Dir: path, Header: runs.Header{Repeats: 1, Variants: []runs.Variant{variant}}}
	run.Imported = true
	run.Warnings = warnings(name, results)
	for i, s := range identified(results) {
		s.Cluster = s.Image
		label := runs.Label{Scenario: s, Screen: runs.Screen{Size: results[i].size}, Unnamed: s.MadeUpID}
		run.Labels = append(run.Labels, label)
		run.Trials = append(run.Trials, results[i].trial(runs.Key{Scenario: s.ID, Variant: name}))
	}
	run.Dataset = runs.DatasetOf("published results", run.Labels)
	return run, nil
}

func scenariosOf(results []result) []scenarios.Scenario {
	list := make([]scenarios.Scenario, len(results))
	for i, r := range results {
		list[i] = r.scenario
	}
	return list
}

// identified returns the scenarios of results, each with an ID of its own. An ID that rows share is replaced.
func identified(results []result) []scenarios.Scenario {
	list := scenariosOf(results)
	uses := map[string]int{}
	for _, s := range list {
		uses[s.ID]++
	}
	for i, s := range list {
		if uses[s.ID] > 1 {
			list[i].ID = ""
		}
	}
	datasets.AssignIDs(list)
	return list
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
		results[i], err = parseResult(row)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, row.Line, row.Locate(err))
		}
	}
	if len(results) == 0 {
		return nil, fmt.Errorf("%s holds no results", path)
	}
	if err := checkUnits(results); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if err := checkRefusals(results); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return results, nil
}
