package acts

import (
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"strings"

	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/action"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// arguments are those of any action, in any vocabulary.
type arguments struct {
	// Action is the name, where the tool has one of its own.
	Action string

	X, Y            *float64
	ToX             *float64 `json:"to_x"`
	ToY             *float64 `json:"to_y"`
	StartX          *float64 `json:"start_x"`
	StartY          *float64 `json:"start_y"`
	EndX            *float64 `json:"end_x"`
	EndY            *float64 `json:"end_y"`
	DestinationX    *float64 `json:"destination_x"`
	DestinationY    *float64 `json:"destination_y"`
	Coordinate      []*float64
	StartCoordinate []*float64 `json:"start_coordinate"`
	Path            []struct{ X, Y *float64 }
	Button          string

	DX, DY            float64
	ScrollX           float64 `json:"scroll_x"`
	ScrollY           float64 `json:"scroll_y"`
	Pixels, Magnitude float64
	MagnitudeInPixels float64 `json:"magnitude_in_pixels"`
	ScrollAmount      float64 `json:"scroll_amount"`
	ScrollDirection   string  `json:"scroll_direction"`
	Direction         string

	Text, Content     string
	Key, Keys         chord
	Repeat            int
	PressEnter        *bool `json:"press_enter"`
	ClearBeforeTyping *bool `json:"clear_before_typing"`

	Seconds, Duration, Time float64
	Window                  int
	Status                  string

	frame replies.Frame
	// written is the action's name as it came, and name the same in lower case with hyphens.
	written, name string
}

// A chord is keys that are down together. JSON may give it as a list.
type chord string

func (c *chord) UnmarshalJSON(data []byte) error {
	var keys []string
	if json.Unmarshal(data, &keys) == nil {
		*c = chord(strings.Join(keys, "+"))
		return nil
	}
	return json.Unmarshal(data, (*string)(c))
}

func (args *arguments) keys() string {
	keys := string(cmp.Or(args.Keys, args.Key, chord(args.Text)))
	if args.name == "hotkey" && !strings.Contains(keys, "+") {
		keys = strings.Join(strings.Fields(keys), "+")
	}
	times := max(1, min(args.Repeat, action.MostChords+1))
	return strings.TrimSpace(strings.Repeat(keys+" ", times))
}

// heldKeys takes text for keys only from Claude. Beside x and y it is a chat model's name for its target.
func (args *arguments) heldKeys() string {
	if args.X != nil {
		return string(args.Keys)
	}
	return args.keys()
}

func (args *arguments) seconds() float64 {
	if args.name == "wait-5-seconds" {
		return 5
	}
	return cmp.Or(args.Seconds, args.Duration, args.Time)
}

var errHalfAPoint = errors.New("a point needs two numbers, x and y")

// named returns the point of two members, or nil if both are missing.
func (args *arguments) named(x, y *float64) (*geom.PicturePoint, error) {
	switch {
	case x == nil && y == nil:
		return nil, nil
	case x == nil || y == nil:
		return nil, errHalfAPoint
	}
	return new(args.frame.Point(*x, *y)), nil
}

// listed is [arguments.named] for a list.
func (args *arguments) listed(numbers []*float64) (*geom.PicturePoint, error) {
	switch {
	case numbers == nil:
		return nil, nil
	case len(numbers) != 2:
		return nil, errHalfAPoint
	case args.frame.Unit == replies.ThousandthsYX:
		return args.named(numbers[1], numbers[0])
	}
	return args.named(numbers[0], numbers[1])
}

// point returns the point of an action that has at most one.
func (args *arguments) point() (*geom.PicturePoint, error) {
	switch {
	case args.Coordinate != nil:
		return args.listed(args.Coordinate)
	case args.StartCoordinate != nil:
		return args.listed(args.StartCoordinate)
	}
	return args.named(args.X, args.Y)
}

// dragEnds keeps only the ends of a path. from is nil only for Qwen, which drags from where the pointer is.
func (args *arguments) dragEnds() (from, to *geom.PicturePoint, err error) {
	var fromErr, toErr error
	switch last := len(args.Path) - 1; {
	case last > 0:
		from, fromErr = args.named(args.Path[0].X, args.Path[0].Y)
		to, toErr = args.named(args.Path[last].X, args.Path[last].Y)
	case args.Coordinate != nil:
		from, fromErr = args.listed(args.StartCoordinate)
		to, toErr = args.listed(args.Coordinate)
	default:
		from, fromErr = args.named(cmp.Or(args.X, args.StartX), cmp.Or(args.Y, args.StartY))
		to, toErr = args.named(cmp.Or(args.ToX, args.EndX, args.DestinationX), cmp.Or(args.ToY, args.EndY, args.DestinationY))
	}
	if from == nil && args.name != "left-click-drag" {
		fromErr = errors.New("a drag needs x and y, and to_x and to_y")
	}
	return from, to, cmp.Or(fromErr, toErr)
}

// pixelsToANotch is about what a notch scrolls in a browser.
const pixelsToANotch = 100

var directions = map[string][2]float64{"up": {0, -1}, "down": {0, 1}, "left": {-1, 0}, "right": {1, 0}}

func (args *arguments) notches() (dx, dy int) {
	const usual = 3
	if toward, stated := directions[strings.ToLower(cmp.Or(args.ScrollDirection, args.Direction))]; stated {
		amount := cmp.Or(args.ScrollAmount, cmp.Or(args.MagnitudeInPixels, args.Magnitude)/pixelsToANotch, usual)
		return whole(toward[0] * amount), whole(toward[1] * amount)
	}
	if args.name == "hscroll" {
		return whole(args.Pixels / pixelsToANotch), 0
	}
	// Qwen's pixels count upwards.
	return whole(cmp.Or(args.DX, args.ScrollX/pixelsToANotch)), whole(cmp.Or(args.DY, cmp.Or(args.ScrollY, -args.Pixels)/pixelsToANotch))
}

// whole rounds notches, and never to none.
func whole(notches float64) int {
	if notches == 0 {
		return 0
	}
	size := max(1, min(math.Round(math.Abs(notches)), action.MostNotches+1))
	return int(math.Copysign(size, notches))
}
