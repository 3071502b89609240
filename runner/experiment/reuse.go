package experiment

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/focusbench/focusbench/runner"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
)

// earlierReplies holds a run's replies by request.
type earlierReplies struct {
	replies map[requestKey][]earlierReply
	// files holds what each of the run's variants recorded as its [runs.Setup.Files].
	files map[string]map[string]string
}

// The repeat is part of a request's key, or repeats would be copies of one another.
type requestKey struct {
	digest string
	repeat int
}

type earlierReply struct {
	trial runs.Key
	reply focus.Reply
}

// reusable returns the replies of e.Reuse for each model that may take them. For
// an exec model it logs that its files have changed, or that a change could be missed.
func (e Experiment) reusable(o *outline, log io.Writer) (map[string]*earlierReplies, error) {
	if e.Reuse == "" {
		return nil, nil
	}
	earlier, err := readEarlier(e.Reuse)
	if err != nil {
		return nil, err
	}
	byModel := map[string]*earlierReplies{}
	for _, v := range o.variants {
		for _, spec := range v.prompted() {
			if _, decided := byModel[spec.Model]; decided {
				continue
			}
			if changed := earlier.changed(o.files[spec.Model]); changed != "" {
				fmt.Fprintf(log, "%s has changed, so the replies of %s are not reused.\n", changed, spec.Name())
				byModel[spec.Model] = nil
				continue
			}
			if spec.IsProgram() {
				const format = "Warning: the replies of %s are reused. %s, drop --reuse.\n"
				fmt.Fprintf(log, format, spec.Name(), runner.UnseenChanges)
			}
			byModel[spec.Model] = earlier
		}
	}
	return byModel, nil
}

func readEarlier(dir string) (*earlierReplies, error) {
	run, err := runs.Read(dir)
	if err != nil {
		return nil, fmt.Errorf("--reuse: %w", err)
	}
	e := &earlierReplies{replies: map[requestKey][]earlierReply{}, files: map[string]map[string]string{}}
	for _, v := range run.Variants {
		e.files[v.Name] = v.Files
	}
	for _, t := range run.Trials {
		for call := range t.Calls() {
			if call.Request != "" {
				key := requestKey{call.Request, t.Repeat}
				e.replies[key] = append(e.replies[key], earlierReply{t.Key, call.Reply})
			}
		}
	}
	return e, nil
}

// changed returns one of files that the run saw with other content, or "".
func (e *earlierReplies) changed(files map[string]string) string {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		for _, recorded := range e.files {
			if was, ok := recorded[name]; ok && was != files[name] {
				return name
			}
		}
	}
	return ""
}

// recall prefers the same trial's reply. A fallback sends the same request as
// the full screen did, and each must get its own answer back.
func (e *earlierReplies) recall(ctx context.Context, digest string) (focus.Reply, bool) {
	trial := runner.TrialOf(ctx)
	found := e.replies[requestKey{digest, trial.Repeat}]
	if len(found) == 0 {
		return focus.Reply{}, false
	}
	own := slices.IndexFunc(found, func(r earlierReply) bool { return r.trial == trial })
	return found[max(0, own)].reply, true
}
