package html

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/viewer"
)

// A detail is a scenario's label, and each variant's trials on it.
type detail struct {
	Label  *runs.Label     `json:"label"`
	Trials [][]*runs.Trial `json:"trials"`
}

// A partWriter writes the details of a fixed number of scenarios to each script, as a call of partLoaded.
type partWriter struct {
	draft
	size  int
	names []string

	text  bytes.Buffer
	count int
	// screens holds a run that names each screenshot.
	screens map[string]*reports.Results
}

func newPartWriter(d draft, size int) *partWriter {
	return &partWriter{draft: d, size: size, screens: map[string]*reports.Results{}}
}

// add takes the scenario at an index of arms. Its label is from run.
func (w *partWriter) add(label *runs.Label, run *reports.Results, arms []reports.Arm, at int) error {
	w.screens[label.Screen.File] = run
	d := detail{Label: label, Trials: make([][]*runs.Trial, len(arms))}
	for i, arm := range arms {
		for _, row := range arm.Cases[at].Rows {
			t, err := arm.Run.Trial(row.Line)
			if err != nil {
				return err
			}
			for _, step := range t.Steps {
				if step.Live != nil {
					w.screens[step.Live.Label.Screen.File] = arm.Run
					w.screens[step.Live.After] = arm.Run
				}
			}
			d.Trials[i] = append(d.Trials[i], t)
		}
	}
	if err := json.NewEncoder(&w.text).Encode(d); err != nil {
		return err
	}
	w.text.WriteByte(',')
	if w.count++; w.count < w.size {
		return nil
	}
	return w.flush()
}

func (w *partWriter) flush() error {
	name := path.Join(partsDir, fmt.Sprintf("trials-%d.js", len(w.names)))
	script := fmt.Appendf(nil, "partLoaded(%d, [\n%s]);\n", len(w.names), w.text.Bytes())
	w.names = append(w.names, name)
	w.text.Reset()
	w.count = 0
	return w.draft.add(name, script, runs.PrivateFile)
}

// finish adds the last part and the screenshots, and returns their paths in the report.
func (w *partWriter) finish() (map[string]string, error) {
	if w.count > 0 {
		if err := w.flush(); err != nil {
			return nil, err
		}
	}
	delete(w.screens, "")
	paths := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(w.screens)) {
		s, err := w.screens[name].LoadScreen(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue // the run still has its figures, and the page says what is missing
		}
		if err != nil {
			return nil, err
		}
		file, err := viewer.Picture(s)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		paths[name] = path.Join(w.draft.screens, runs.ScreenName(file))
		if err := w.draft.add(paths[name], file.Data, runs.PrivateFile); err != nil {
			return nil, err
		}
	}
	return paths, nil
}
