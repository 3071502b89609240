package reports

import (
	"hash/maphash"
	"slices"

	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Row is what reports keep of a trial. It holds no prompt and no reply.
type Row struct {
	runs.Line
	// Cause is why the trial did not hit.
	Cause Cause

	charges charges
	crops   crops
	times   stageTimes
	events  []event
}

// An event is something that happened in a trial, which figures count by name. Most trials have few or none.
type event struct {
	kind eventKind
	name string
}

type eventKind int

const (
	answeredBy    eventKind = iota // named by the model's version
	fellBack                       // named by the reason
	fellShort                      // named by the finish
	reused                         // a reply from another run
	inReasoning                    // an answer beside no content
	unreported                     // an answer with no usage
	stepWorked                     // a step that hit
	stepInBoxOnly                  // a live step that was on target, and failed
	stepOutOfBox                   // a live step that was off target, and worked
)

// eventsOf appends the events of t to list.
func eventsOf(list []event, t *runs.Trial) []event {
	note := func(happened bool, kind eventKind, name string) {
		if happened {
			list = append(list, event{kind, name})
		}
	}
	for i := range t.Steps {
		step := &t.Steps[i]
		worked := step.Outcome == runs.Hit
		boxed := step.Live != nil && step.Live.Boxed == runs.Hit
		note(step.Fallback != "", fellBack, string(step.Fallback))
		note(worked, stepWorked, "")
		note(boxed && !worked, stepInBoxOnly, "")
		note(step.Live != nil && worked && !boxed, stepOutOfBox, "")
	}
	for call := range t.Calls() {
		note(call.Version != "", answeredBy, call.Version)
		note(call.Finish != "", fellShort, string(call.Finish))
		note(call.Reused, reused, "")
		note(call.InReasoning, inReasoning, "")
		note(call.Billed() && call.Usage == nil, unreported, "")
	}
	return list
}

// count returns how many events of a kind the row has.
func (r *Row) count(kind eventKind) (n int) {
	for _, e := range r.events {
		if e.kind == kind {
			n++
		}
	}
	return n
}

// A reducer makes the scenarios and rows of one run.
type reducer struct {
	facets  sharedLists[facet]
	events  sharedLists[event]
	scratch []event
	// estimates remembers image tokens by the picture's size, and the screen to fit within.
	estimates map[[2]geom.Size]imageTokens
}

func newReducer() *reducer {
	return &reducer{facets: sharedLists[facet]{}, events: sharedLists[event]{}, estimates: map[[2]geom.Size]imageTokens{}}
}

func (r *reducer) row(s *Scenario, t *runs.Trial, line runs.Line) Row {
	label := s.label()
	r.scratch = eventsOf(r.scratch[:0], t)
	return Row{
		Line: line, Cause: CauseOf(label, t),
		charges: r.chargesOf(t), crops: cropsOf(label, t), times: timesOf(t), events: r.events.share(r.scratch),
	}
}

// sharedLists keeps one copy of each list that it is given, by hash.
type sharedLists[T comparable] map[uint64][]T

var seed = maphash.MakeSeed()

// share returns a list equal to list, which the caller must not change.
func (s sharedLists[T]) share(list []T) []T {
	var hash uint64
	for _, item := range list {
		hash = 31*hash + maphash.Comparable(seed, item)
	}
	if !slices.Equal(s[hash], list) {
		s[hash] = slices.Clone(list)
	}
	return s[hash]
}
