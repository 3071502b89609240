// Package action holds what an agent can do at a desktop, in terms of no platform and no provider.
//
// A model states an [Action] in the pixels of its picture. [Action.Check] says whether it can be
// carried out, and [Translate] moves it to the screen.
package action

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Kind is what an action does.
type Kind string

// The kinds.
const (
	Click       Kind = "click"
	DoubleClick Kind = "double-click"
	TripleClick Kind = "triple-click"
	RightClick  Kind = "right-click"
	MiddleClick Kind = "middle-click"
	Move        Kind = "move"
	Drag        Kind = "drag"
	Scroll      Kind = "scroll"
	Type        Kind = "type"
	Key         Kind = "key"
	Wait        Kind = "wait"
	// Look asks for a picture of a window, or of the whole screen. It changes nothing on the desktop.
	Look   Kind = "look"
	Done   Kind = "done"
	GiveUp Kind = "give-up"
)

// Kinds lists every kind.
var Kinds = []Kind{
	Click, DoubleClick, TripleClick, RightClick, MiddleClick, Move, Drag, Scroll, Type, Key, Wait, Look, Done, GiveUp,
}

// Clicks reports whether k is any kind of click.
func (k Kind) Clicks() bool {
	return slices.Contains([]Kind{Click, DoubleClick, TripleClick, RightClick, MiddleClick}, k)
}

// Points reports whether k uses the pointer.
func (k Kind) Points() bool { return k.Clicks() || k == Move || k == Drag || k == Scroll }

// An Action is one thing that an agent does, with its points in space S.
type Action[S geom.Space] struct {
	Kind Kind `json:"action"`
	// At is where the pointer acts, or nil for where it is. To is where a drag ends.
	At *geom.Point[S] `json:"at,omitempty"`
	To *geom.Point[S] `json:"to,omitempty"`
	// DX and DY are notches of the wheel, to the right and down.
	DX int `json:"dx,omitempty"`
	DY int `json:"dy,omitempty"`
	// Text is what is typed.
	Text string `json:"text,omitempty"`
	// Keys is a chord such as "ctrl+s", or several with spaces between them. An action of the pointer holds them down.
	Keys string `json:"keys,omitempty"`
	// Seconds is how long to wait. 0 means one.
	Seconds float64 `json:"seconds,omitempty"`
	// Window is what to look at: a number in the list of windows, where the topmost is 1, or 0 for the whole screen.
	Window int `json:"window,omitempty"`
}

// Short names for the actions in use.
type (
	// InPicture is an action as a model states it.
	InPicture = Action[geom.Picture]
	// OnScreen is an action as it is carried out.
	OnScreen = Action[geom.Screen]
)

// Limits on one action.
const (
	MostCharacters = 4000
	MostChords     = 100
	MostNotches    = 100
	MostSeconds    = 30
)

// Check returns why a cannot be carried out on any screen, in words for the agent, or nil.
func (a Action[S]) Check() error {
	switch {
	case !slices.Contains(Kinds, a.Kind):
		return fmt.Errorf("there is no action %.40q; use one of %v", a.Kind, Kinds)
	case a.Kind == Drag && a.To == nil:
		return errors.New("a drag needs to_x and to_y")
	case a.Kind == Scroll && a.DX == 0 && a.DY == 0:
		return errors.New("a scroll needs dx or dy, in notches")
	case max(a.DX, a.DY) > MostNotches || min(a.DX, a.DY) < -MostNotches:
		return fmt.Errorf("a scroll is of %d notches at most, and not in pixels", MostNotches)
	case a.Kind == Type && a.Text == "":
		return errors.New("type needs text")
	case utf8.RuneCountInString(a.Text) > MostCharacters:
		return fmt.Errorf("type at most %d characters at a time", MostCharacters)
	case strings.ContainsFunc(a.Text, untypable):
		return errors.New("the text holds a control character; press such keys with the action key")
	case a.Kind == Key && len(a.Chords()) == 0:
		return errors.New(`key needs keys, such as "ctrl+s"`)
	case len(a.Chords()) > MostChords:
		return fmt.Errorf("press at most %d keys at a time", MostChords)
	case !(a.Seconds >= 0 && a.Seconds <= MostSeconds):
		return fmt.Errorf("wait for %d seconds at most", MostSeconds)
	}
	return nil
}

func untypable(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }

var tightChord = strings.NewReplacer(" + ", "+")

// Chords returns those of Keys, in order.
func (a Action[S]) Chords() []string { return strings.Fields(tightChord.Replace(a.Keys)) }

// Translate returns a as it falls on the screen. The error, for the agent, names a point that is not in the picture.
func Translate(a InPicture, view geom.View) (OnScreen, error) {
	var outside error
	translate := func(p *geom.PicturePoint) *geom.ScreenPoint {
		if p == nil {
			return nil
		}
		onScreen, inside := view.Translate(*p)
		if !inside {
			outside = cmp.Or(outside, fmt.Errorf("the point of the %s is outside the picture", a.Kind))
		}
		return &onScreen
	}
	translated := OnScreen{
		Kind: a.Kind, At: translate(a.At), To: translate(a.To), DX: a.DX, DY: a.DY,
		Text: a.Text, Keys: a.Keys, Seconds: a.Seconds, Window: a.Window,
	}
	if outside != nil {
		return OnScreen{}, outside
	}
	return translated, nil
}
