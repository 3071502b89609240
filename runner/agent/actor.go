package agent

import (
	"context"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/scenarios/action"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// An Actor says what to do next. It is given the whole episode each time, and must be safe for concurrent use.
// It may also be a [focus.Sizer].
//
// An error that wraps [focus.ErrUnparsable] is told to the actor and counted as a bad
// action. Any other means that it could not be asked, and ends the episode.
type Actor interface {
	Act(ctx context.Context, q Query) (Answer, error)
}

// ActorFunc makes a function an [Actor].
type ActorFunc func(ctx context.Context, q Query) (Answer, error)

// Act calls f.
func (f ActorFunc) Act(ctx context.Context, q Query) (Answer, error) { return f(ctx, q) }

// A Query is all that an actor is given.
type Query struct {
	// Query has the goal as its Command, and the picture that the answer is to be about.
	focus.Query
	// Episode is the same for the turns of one episode, and says nothing else. Turn counts from 0.
	Episode string
	Turn    int
	// TurnsLeft includes this one.
	TurnsLeft int
	// View is the part of the screen that the picture shows. Cropped is set if that is not all of it.
	View    geom.View
	Cropped bool
	// Windows are those that [action.Look] can name. It is nil in a mode that shows the whole screen at every turn.
	Windows screen.Windows
	// Shown is the number by which [action.Look] names the window that the picture is cropped to, or 0.
	Shown int
	// Past holds the earlier questions of the episode, oldest first.
	Past []Exchange
}

// An Answer is an actor's actions, in order. All their points are in the query's picture.
type Answer struct {
	Actions []action.InPicture
	// Consent, if not empty, is why the provider wants a person to agree before the actions are carried out.
	Consent string
	Reply   focus.Reply
	// Memo is the actor's own, and comes back to it in [Query.Past].
	Memo any
}

// An Exchange is an earlier question, its answer, and what came of that.
type Exchange struct {
	// Picture is nil once it is too old to be sent again.
	Picture *focus.Picture
	Answer  Answer
	// Done counts the actions that were carried out. Problem says what was wrong with the next, if anything.
	Done    int
	Problem string
	// Closer is set if nothing was carried out yet, because the next picture is a closer look for the same turn.
	Closer bool

	// sent is the picture's size as it went to the model.
	sent geom.Size
}

// Last returns the exchange before this one, or the zero exchange.
func (q Query) Last() Exchange {
	if len(q.Past) == 0 {
		return Exchange{}
	}
	return q.Past[len(q.Past)-1]
}
