package experiment

import (
	"context"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
)

// earlierReplies holds a run's replies by request. The repeat is part of the
// key, or repeats would be copies of one another.
type earlierReplies map[requestKey][]earlierReply

type requestKey struct {
	digest string
	repeat int
}

type earlierReply struct {
	trial runs.Key
	reply focus.Reply
}

func readEarlier(dir string) (earlierReplies, error) {
	run, err := runs.Read(dir)
	if err != nil {
		return nil, fmt.Errorf("--reuse: %w", err)
	}
	earlier := earlierReplies{}
	for _, t := range run.Trials {
		for call := range t.Calls() {
			if call.Request != "" {
				key := requestKey{call.Request, t.Repeat}
				earlier[key] = append(earlier[key], earlierReply{t.Key, call.Reply})
			}
		}
	}
	return earlier, nil
}

// recall prefers the same trial's reply. A fallback sends the same request as
// the full screen did, and each must get its own answer back.
func (e earlierReplies) recall(ctx context.Context, digest string) (focus.Reply, bool) {
	trial := runner.TrialOf(ctx)
	found := e[requestKey{digest, trial.Repeat}]
	if len(found) == 0 {
		return focus.Reply{}, false
	}
	return found[max(0, slices.IndexFunc(found, func(r earlierReply) bool { return r.trial == trial }))].reply, true
}
