// Package runs is the run folder: what a run records, and how it is stored.
//
// A [Writer] makes or resumes a folder and appends trials as they finish. [Read]
// loads one whole. For a large run, give a [Reader] to [Collect], which keeps only
// what it is asked to. A folder holds all that a report needs:
//
//	run.json         the [Header]
//	scenarios.jsonl  a [Label] to a line
//	trials.jsonl     a [Trial] to a line
//	begun.jsonl      a line before each trial that costs money
//	memory.jsonl     a [Footprint] to a line
//	batches/         a file for each batch of a batch API
//	screens/         screenshots, named by digest
package runs

import (
	"cmp"
	"fmt"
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
	// PossiblyBilled estimates the dollars of attempts whose answer was lost, and of trials that were interrupted.
	PossiblyBilled float64
	// Imported is set if the run was read from another harness's results file, whose flaws are in Warnings.
	Imported bool
	Warnings []string
}

// Spent returns the dollars of the folder that count against a limit.
func (r *Run) Spent() float64 { return r.Paid + r.PossiblyBilled }

// Planned returns how many trials the run has when it is complete.
func (r *Run) Planned() int { return len(r.Labels) * len(r.Variants) * r.Repeats }

// CheckComplete returns an error if any planned trial has not been made.
func (r *Run) CheckComplete() error { return Incomplete(r.Dir, r.Planned()-len(r.Trials), r.Planned()) }

// Incomplete returns the error for a run in dir that lacks trials, or nil if it lacks none.
func Incomplete(dir string, missing, planned int) error {
	if missing <= 0 {
		return nil
	}
	return fmt.Errorf("%s is incomplete: it lacks %d of its %d trials; repeat its command to resume it", dir, missing, planned)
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
	// Picked is set if the scenarios were picked one by one, and so are no fair sample.
	Picked Picking `json:"picked,omitempty"`
}

// A Picking is a way of picking scenarios one by one.
type Picking string

// The pickings.
const (
	ByMisses Picking = "misses"
	ByID     Picking = "ids"
)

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
	// MaxTurns is set for a whole task, which has no steps. Actions is the length of its solution, if it has one.
	MaxTurns int `json:"max_turns,omitempty"`
	Actions  int `json:"solution_actions,omitempty"`
}

// A Screen identifies a scenario's screen by its content.
type Screen struct {
	// File is the screenshot's name in [ScreensDir]: its digest and format.
	File string    `json:"file,omitempty"`
	Size geom.Size `json:"size,omitzero"`
	// Windows is the digest of the window list, if there is one.
	Windows string `json:"windows,omitempty"`
}

// screenKey is the same for labels on one screen. A live task counts as a screen.
func (l *Label) screenKey() string { return cmp.Or(l.Screen.File, l.ID) }
