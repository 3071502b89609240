package html

import (
	"bufio"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/focusbench/focusbench/reports"
	"github.com/focusbench/focusbench/reports/compare"
	"github.com/focusbench/focusbench/reports/plots"
	"github.com/focusbench/focusbench/runner/runs"
)

// trialsScript sets the variable run to a JSON object with these members, and a
// line for each scenario and trial. It is a script because a page on disk may not fetch a file.
//
//	variants   each one's name and colour
//	scenarios  the labels
//	trials     a [trial] for each
//	pictures   the path of each screenshot in the report, by its name in the run
const trialsScript = "trials.js"

// The lines of the script that name screenshots start with one of these. An
// earlier release wrote all of it on the first.
const (
	trialsPrefix   = "const run = "
	picturesPrefix = `"pictures":`
)

type variant struct {
	Name   string `json:"name"`
	Colour string `json:"colour"`
}

type trial struct {
	runs.Trial
	// At is the scenario's index.
	At    int           `json:"at"`
	Cause reports.Cause `json:"cause,omitempty"`
	// Flip is "won" or "lost", if the variant's score differs from its baseline's.
	Flip string `json:"flip,omitempty"`
	// Prompts has the number of each call's prompt, counting through all trials' NewPrompts. The calls' own are blank.
	Prompts    []int    `json:"prompts"`
	NewPrompts []string `json:"new_prompts,omitempty"`
}

// A scriptWriter writes a run's trials one at a time, so that it never holds their text.
type scriptWriter struct {
	run *reports.Results
	// out keeps the first error in writing, and gives it when flushed.
	out     *bufio.Writer
	screens map[string]bool
	prompts map[[sha256.Size]byte]int
}

func (d draft) addTrials(run *reports.Results, s compare.Summary) error {
	file, err := d.create(trialsScript, runs.PrivateFile)
	if err != nil {
		return err
	}
	defer file.Close()
	w := scriptWriter{run: run, out: bufio.NewWriterSize(file, 64<<10), screens: map[string]bool{},
		prompts: map[[sha256.Size]byte]int{}}
	var variants []variant
	for i, arm := range run.Arms {
		c := plots.ColourOf(i)
		variants = append(variants, variant{arm.Name, fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)})
	}
	w.value(trialsPrefix+`{"variants":`, variants)
	if err := w.scenarios(); err != nil {
		return err
	}
	if err := w.trials(flipsOf(s)); err != nil {
		return err
	}
	delete(w.screens, "")
	pictures, err := d.addScreens(run.Reader, slices.Sorted(maps.Keys(w.screens)))
	if err != nil {
		return err
	}
	w.value(",\n"+picturesPrefix, pictures)
	w.out.WriteString("};\n")
	return errors.Join(w.out.Flush(), file.Close())
}

func (w *scriptWriter) value(before string, v any) {
	data, _ := json.Marshal(v) // it was read from JSON, or holds only strings
	w.out.WriteString(before)
	w.out.Write(data)
}

// list starts a member that is a list. It returns functions that add to it and end it.
func (w *scriptWriter) list(name string) (add func(any), end func()) {
	fmt.Fprintf(w.out, ",\n%q:[", name)
	separator := "\n"
	add = func(v any) {
		w.value(separator, v)
		separator = ",\n"
	}
	return add, func() { w.out.WriteByte(']') }
}

func (w *scriptWriter) scenarios() error {
	add, end := w.list("scenarios")
	defer end()
	ahead := w.run.Arms[0].Cases
	return w.run.Labels(func(l *runs.Label) error {
		if len(ahead) > 0 && ahead[0].Scenario.ID == l.ID { // the rest are other shards'
			ahead = ahead[1:]
			w.screens[l.Screen.File] = true
			add(l)
		}
		return nil
	})
}

func (w *scriptWriter) trials(flips map[runs.Key]string) error {
	add, end := w.list("trials")
	defer end()
	for at := range w.run.Arms[0].Cases {
		for _, arm := range w.run.Arms {
			c := arm.Cases[at]
			for _, row := range c.Rows {
				t, err := w.run.Trial(row.Line)
				if err != nil {
					return err
				}
				flip := flips[runs.Key{Scenario: c.Scenario.ID, Variant: arm.Name}]
				add(w.withSharedPrompts(trial{Trial: *t, At: at, Cause: row.Cause, Flip: flip}))
			}
		}
	}
	return nil
}

// withSharedPrompts returns a copy of t whose prompts are numbered, and notes its screens.
func (w *scriptWriter) withSharedPrompts(t trial) trial {
	t.Steps = slices.Clone(t.Steps)
	for i, step := range t.Steps {
		t.Steps[i].Calls = slices.Clone(step.Calls)
		if step.Live != nil {
			w.screens[step.Live.Label.Screen.File] = true
			w.screens[step.Live.After] = true
		}
	}
	for call := range t.Calls() {
		key := sha256.Sum256([]byte(call.Prompt))
		if _, seen := w.prompts[key]; !seen {
			w.prompts[key] = len(w.prompts)
			t.NewPrompts = append(t.NewPrompts, call.Prompt)
		}
		t.Prompts = append(t.Prompts, w.prompts[key])
		call.Prompt = ""
	}
	return t
}

// flipsOf returns the change in each candidate's score on each scenario where there was one.
func flipsOf(s compare.Summary) map[runs.Key]string {
	flips := map[runs.Key]string{}
	for _, c := range s.Comparisons {
		for _, flip := range c.Flips {
			flips[runs.Key{Scenario: flip.Scenario, Variant: c.Candidate}] = flip.Change()
		}
	}
	return flips
}
