// Package runs is the run folder: what a run records, and how it is stored.
//
// A [Writer] makes or resumes a folder and appends trials as they finish.
// [Read] loads one. A folder holds all that a report needs:
//
//	run.json         the [Header]
//	scenarios.jsonl  a [Label] to a line
//	trials.jsonl     a [Trial] to a line
//	begun.jsonl      a line before each trial that costs money
//	memory.jsonl     a [Footprint] to a line
//	screens/         screenshots, named by digest
package runs

import (
	"fmt"
	"path/filepath"
	"time"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// Version is the run folder's format.
const Version = 1

const (
	headerFile = "run.json"
	labelsFile = "scenarios.jsonl"
	trialsFile = "trials.jsonl"
	begunFile  = "begun.jsonl"
	memoryFile = "memory.jsonl"
	// ScreensDir is the folder of screenshots inside a run.
	ScreensDir = "screens"
)

// A Run is a run folder, loaded.
type Run struct {
	Header
	// Dir is where the run was read from.
	Dir string
	// Labels are the scenarios of the run, or of the shard.
	Labels []Label
	// Trials holds the latest line for each trial, by scenario, variant and repeat.
	Trials []Trial
	Memory []Footprint
	// Paid is the dollars spent in this folder, on replaced trials too.
	Paid float64
	// Imported is set if the run was read from another harness's results file.
	Imported bool
	// Warnings name the flaws of that file, or of the shards that were merged.
	Warnings []string
	// PossiblyBilled estimates the dollars of attempts whose answer was lost, and of trials that were interrupted.
	PossiblyBilled float64

	// dataset holds a shard's labels and those of its fellows.
	dataset []Label
	// screenDirs are the folders of a merged run's shards.
	screenDirs []string
}

// Name returns the name of the run's folder or file.
func (r *Run) Name() string {
	if absolute, err := filepath.Abs(r.Dir); err == nil {
		return filepath.Base(absolute)
	}
	return r.Dir
}

// Spent returns the dollars of the folder that count against a limit.
func (r *Run) Spent() float64 { return r.Paid + r.PossiblyBilled }

// Planned returns how many trials the run has when it is complete.
func (r *Run) Planned() int { return len(r.Labels) * len(r.Variants) * r.Repeats }

// CheckComplete returns an error if any planned trial has not been made.
func (r *Run) CheckComplete() error {
	if missing := r.Planned() - len(r.Trials); missing > 0 {
		return fmt.Errorf("%s is incomplete: it lacks %d of its %d trials; repeat its command to resume it", r.Dir, missing, r.Planned())
	}
	return nil
}

// A Header says what a run set out to do.
type Header struct {
	Version int       `json:"focusbench_run"`
	Started time.Time `json:"started"`
	// Build is the focusbench that started the run; see [Build].
	Build string `json:"build,omitempty"`
	// Machine describes the hardware, on which latency depends.
	Machine  string    `json:"machine,omitempty"`
	Dataset  Dataset   `json:"dataset"`
	Variants []Variant `json:"variants"`
	Repeats  int       `json:"repeats"`
	Seed     uint64    `json:"seed"`
	// Shard is set if the folder holds only part of the run. Dataset describes the whole.
	Shard Shard `json:"shard,omitzero"`
	// Prices says where the prices came from.
	Prices string `json:"prices,omitempty"`
}

// A Dataset identifies the scenarios of a run.
type Dataset struct {
	Name      string `json:"name"`
	Scenarios int    `json:"scenarios"`
	Digest    string `json:"digest"`
}

// A Label is a scenario as a run keeps it.
type Label struct {
	scenarios.Scenario
	Screen Screen `json:"screen,omitzero"`
	// Unnamed is set if the dataset gave the scenario no ID, so that its ID is made up.
	Unnamed bool `json:"unnamed,omitempty"`
	// Task is set for a live task, whose screens and targets are in its trials' steps.
	Task *Task `json:"task,omitempty"`
}

// A Task identifies a live task.
type Task struct {
	// Digest covers the scene and the task.
	Digest string `json:"digest"`
	// Steps is how many times a model is asked where to click, if all goes well.
	Steps int `json:"steps"`
}

// A Screen identifies a scenario's screen by its content.
type Screen struct {
	// File is the screenshot's name in [ScreensDir]: its digest and format.
	File string    `json:"file,omitempty"`
	Size geom.Size `json:"size,omitzero"`
	// Windows is the digest of the window list, if there is one.
	Windows string `json:"windows,omitempty"`
}
