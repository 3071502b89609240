package live

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/scenarios/action"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

// A follower is an actor that makes some moves of a task's own solution, and then ends. It finds widgets through
// the desktop, as no model can, but answers in its picture and must ask to see what that leaves out, as any must.
type follower struct {
	task     task
	instance *staging.Instance
	// next and end are places in the solution.
	next, end int
	ending    action.Kind
	// looks counts those that the next move has needed.
	looks int
}

func (f *follower) Act(ctx context.Context, q agent.Query) (agent.Answer, error) {
	if problem := q.Last().Problem; problem != "" {
		return agent.Answer{}, f.errorAt(f.next-1, errors.New(problem))
	}
	if f.next == f.end {
		return agent.Answer{Actions: []action.InPicture{{Kind: f.ending}}}, nil
	}
	a, err := f.nextAction(ctx, q)
	if err != nil {
		return agent.Answer{}, f.errorAt(f.next, err)
	}
	return agent.Answer{Actions: []action.InPicture{a}}, nil
}

func (f *follower) errorAt(move int, err error) error {
	return f.task.errorf(fmt.Sprintf("solution[%d]", move), "%w", err)
}

func (f *follower) nextAction(ctx context.Context, q agent.Query) (action.InPicture, error) {
	move := f.task.Solution[f.next]
	a, _ := move.Action()
	var shown []*geom.PicturePoint
	for _, spot := range move.Spots() {
		p, err := f.find(ctx, spot)
		if err != nil {
			return a, err
		}
		if q.Cropped && !q.View.Crop.Pad(-1).Contains(p) {
			return f.lookAt(p, q), nil
		}
		shown = append(shown, new(q.View.ToPicture(p)))
	}
	shown = append(shown, nil, nil)
	a.At = shown[0]
	a.To = shown[1]
	f.next++
	f.looks = 0
	return a, nil
}

// lookAt asks for the window under p or, if that has not been enough, for the whole screen.
func (f *follower) lookAt(p geom.ScreenPoint, q agent.Query) action.InPicture {
	look := action.InPicture{Kind: action.Look}
	if under, ok := q.Windows.At(p); ok && f.looks == 0 {
		look.Window = len(q.Windows) - slices.Index(q.Windows, under)
	}
	f.looks++
	return look
}

// find tries for a few seconds, as a widget may be published some time after it is drawn.
func (f *follower) find(ctx context.Context, spot scenes.Spot) (p geom.ScreenPoint, err error) {
	const attempts = 8
	now, err := f.instance.Glimpse(ctx)
	for attempt := 1; err == nil; attempt++ {
		if p, err = f.instance.Locate(now, spot); err == nil || attempt == attempts {
			break
		}
		now, err = f.instance.Inspect(ctx)
	}
	return p, err
}
