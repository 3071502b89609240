package agent

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/action"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// decide has the mode show s to the actor, once or more. Each question joins the past, and the last answer counts.
func (e *Episode) decide(ctx context.Context, s *screen.Screen) (focus.Decision, error) {
	asker := &asker{episode: e, screen: s}
	eyes := e.agent.Focus
	eyes.Mode = e.attention.modeFor(eyes.Mode, s)
	eyes.Locator = asker
	decision, err := eyes.Decide(ctx, e.goal, s)
	asker.amend(&decision)
	if err == nil && len(asker.resent) == 0 {
		return decision, errors.New("the mode showed the actor nothing")
	}
	return decision, err
}

// An asker is an actor as the locator of one turn, so that any mode can choose its pictures.
type asker struct {
	episode *Episode
	screen  *screen.Screen
	// resent holds, for each question, the sizes of the earlier pictures that went with it.
	resent [][]geom.Size
}

// SizeFor implements [focus.Sizer].
func (a *asker) SizeFor(picture geom.Size, tokens int) geom.Size {
	return focus.SizeFor(a.episode.agent.Actor, picture, tokens)
}

// Locate gives the mode a point only for a lone click, since only that gains from a closer look.
func (a *asker) Locate(ctx context.Context, q focus.Query) (focus.Location, error) {
	e := a.episode
	if len(a.resent) > 0 {
		e.past[len(e.past)-1].Closer = true
	}
	a.resent = append(a.resent, e.prune())
	e.attention.view = q.Picture.View()
	answer, err := e.agent.Actor.Act(ctx, a.query(q))
	location := focus.Location{Reply: answer.Reply}
	if err != nil && !errors.Is(err, focus.ErrUnparsable) {
		return location, err
	}
	exchange := Exchange{Picture: &q.Picture, Answer: answer, Problem: problemOf(answer, err), sent: q.Picture.Size()}
	if answer.Reply.Sent != (geom.Size{}) {
		exchange.sent = answer.Reply.Sent
	}
	e.past = append(e.past, exchange)
	at := loneClick(answer.Actions)
	if at == nil || exchange.Problem != "" || answer.Consent != "" {
		return location, focus.ErrUnparsable
	}
	location.Point = *at
	return location, nil
}

func (a *asker) query(q focus.Query) Query {
	e := a.episode
	view := q.Picture.View()
	query := Query{
		Query: q, Episode: e.id, Turn: e.turn, TurnsLeft: e.limit - e.turn,
		View: view, Cropped: view.Crop != a.screen.Size.Box(), Past: slices.Clone(e.past),
	}
	if crops(e.agent.Focus.Mode) {
		query.Windows = a.screen.Windows
		query.Shown = numberShown(view, a.screen)
	}
	return query
}

// problemOf returns what to tell an actor whose answer could not all be read, or "".
func problemOf(answer Answer, unparsable error) string {
	switch {
	case unparsable != nil:
		return strings.TrimPrefix(unparsable.Error(), focus.ErrUnparsable.Error()+": ")
	case len(answer.Actions) == 0:
		return "the reply holds no action"
	}
	return ""
}

// loneClick returns the point of the first action, if that is a click and no other uses the pointer.
func loneClick(actions []action.InPicture) *geom.PicturePoint {
	points := func(a action.InPicture) bool { return a.Kind.Points() }
	if len(actions) == 0 || !actions[0].Kind.Clicks() || slices.ContainsFunc(actions[1:], points) {
		return nil
	}
	return actions[0].At
}

// amend puts a locator's record in an actor's terms.
func (a *asker) amend(d *focus.Decision) {
	asked := 0
	for i := range d.Calls {
		call := &d.Calls[i]
		if call.Stage != focus.Locate {
			continue
		}
		call.Stage = focus.Act
		call.Resent = a.resent[asked]
		call.Unparsable = false
		call.Point = nil
		asked++
		d.Crop = geom.ScreenBox{}
		if call.View.Crop != a.screen.Size.Box() {
			d.Crop = call.View.Crop
			d.Fallback = ""
		}
	}
	d.Answer = ""
	d.Click = nil
}

// prune lets go of the pictures that are too old, and returns the sizes of the rest. It drops half at a time, since a
// provider's cache holds only up to the first thing in a request that has changed.
func (e *Episode) prune() []geom.Size {
	var kept []*Exchange
	for i := range e.past {
		if e.past[i].Picture != nil {
			kept = append(kept, &e.past[i])
		}
	}
	if most := e.agent.PastPictures; len(kept) > most {
		dropped := len(kept) - (most+1)/2
		for _, exchange := range kept[:dropped] {
			exchange.Picture = nil
		}
		kept = kept[dropped:]
	}
	var sizes []geom.Size
	for _, exchange := range kept {
		sizes = append(sizes, exchange.sent)
	}
	return sizes
}
