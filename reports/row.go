package reports

import (
	"hash/maphash"
	"slices"

	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
)

// A Row is what reports keep of a trial. It holds no prompt and no reply.
type Row struct {
	runs.Line
	*traits

	charges charges
	times   stageTimes
	// overlap sums the IoU of the crops on steps whose window is labelled.
	overlap float64
	// requests is a hash of what the trial's calls sent.
	requests uint32
	// scale is the last picture's width over that of the part of the screen that it shows, or 0 without a picture.
	scale float32
}

// traits are the facts about a trial that take few values, so that many rows can share them.
type traits struct {
	// Cause is why the trial did not hit.
	Cause   Cause
	crops   crops
	calls   callCounts
	episode episode
	// events is shared too, and so can be compared.
	events *[]event
}

// An event is something that happened in a trial, which figures count by name. Most trials have few or none.
type event struct {
	kind eventKind
	name string
}

type eventKind int

const (
	answeredBy     eventKind = iota // named by the model's version
	fellBack                        // named by the reason
	fellShort                       // named by the finish
	endedInError                    // named by the error
	reused                          // a reply from another run
	sharedReply                     // a reply to the same request at another budget
	inReasoning                     // an answer beside no content
	unreported                      // an answer with no usage
	stepWorked                      // a step that hit
	stepInBoxOnly                   // a live step that was on target, and failed
	stepUnlabelled                  // a live step that has no box to agree with
	stepOutOfBox                    // a live step that was off target, and worked
)

// eventsOf appends the events of t to list.
func eventsOf(list []event, t *runs.Trial) []event {
	note := func(happened bool, kind eventKind, name string) {
		if happened {
			list = append(list, event{kind, name})
		}
	}
	note(t.Outcome == runs.Error, endedInError, t.Error)
	for i := range t.Steps {
		step := &t.Steps[i]
		worked := step.Outcome == runs.Hit
		boxed := step.Live != nil && step.Live.Boxed == runs.Hit
		note(step.Fallback != "", fellBack, string(step.Fallback))
		note(worked, stepWorked, "")
		note(boxed && !worked, stepInBoxOnly, "")
		unlabelled := step.Live != nil && step.Live.Boxed == ""
		note(step.Live != nil && worked && !boxed && !unlabelled, stepOutOfBox, "")
		note(unlabelled && step.Turn == nil, stepUnlabelled, "")
	}
	for call := range t.Calls() {
		note(call.Version != "", answeredBy, call.Version)
		note(call.Finish != "", fellShort, string(call.Finish))
		note(call.Reused && !call.Shared, reused, "")
		note(call.Shared, sharedReply, "")
		note(call.InReasoning, inReasoning, "")
		note(call.Billed() && call.Usage == nil, unreported, "")
	}
	return list
}

// count returns how many events of a kind the row has.
func (r *Row) count(kind eventKind) (n int) {
	for _, e := range *r.events {
		if e.kind == kind {
			n++
		}
	}
	return n
}

// A reducer makes the scenarios and rows of one run.
type reducer struct {
	// modes holds the mode of each variant.
	modes     map[string]string
	names     map[string]string
	facets    sharedLists[scenarios.Facet]
	events    sharedLists[event]
	scratch   []event
	traits    map[traits]*traits
	estimates map[sizing]imageTokens
}

func newReducer(variants []runs.Variant) *reducer {
	modes := map[string]string{}
	for _, v := range variants {
		modes[v.Name] = v.Mode
	}
	return &reducer{
		modes: modes,
		names: map[string]string{}, facets: sharedLists[scenarios.Facet]{}, events: sharedLists[event]{},
		traits: map[traits]*traits{}, estimates: map[sizing]imageTokens{},
	}
}

// share returns the one copy of a name that many scenarios have.
func (r *reducer) share(name string) string {
	if shared, ok := r.names[name]; ok {
		return shared
	}
	r.names[name] = name
	return name
}

func (r *reducer) row(s *Scenario, t *runs.Trial, line runs.Line) Row {
	label := s.label()
	r.scratch = eventsOf(r.scratch[:0], t)
	crops, overlap := cropsOf(label, t)
	facts := traits{
		Cause: CauseOf(label, t, r.modes[t.Variant]), crops: crops, calls: countCalls(t), episode: episodeOf(t),
		events: r.events.share(r.scratch),
	}
	if r.traits[facts] == nil {
		r.traits[facts] = new(facts)
	}
	return Row{
		Line: line, traits: r.traits[facts], charges: r.chargesOf(t), times: timesOf(t), overlap: overlap,
		requests: requestsOf(t), scale: scaleOf(t),
	}
}

// sharedLists keeps one copy of each list that it is given, by hash.
type sharedLists[T comparable] map[uint64]*[]T

var seed = maphash.MakeSeed()

// share returns a list equal to list, which the caller must not change.
func (s sharedLists[T]) share(list []T) *[]T {
	var hash uint64
	for _, item := range list {
		hash = 31*hash + maphash.Comparable(seed, item)
	}
	if s[hash] == nil || !slices.Equal(*s[hash], list) {
		s[hash] = new(slices.Clone(list))
	}
	return s[hash]
}
