package acts

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/action"
)

// A Call is the name of an action, and a JSON object of its arguments.
type Call struct {
	Name      string
	Arguments json.RawMessage
}

func (c Call) equal(o Call) bool { return c.Name == o.Name && bytes.Equal(c.Arguments, o.Arguments) }

// ReadCalls returns the actions of calls. ends has, for each call that was read, the number of actions up to its end.
func ReadCalls(calls []Call, frame replies.Frame) (actions []action.InPicture, ends []int, err error) {
	for _, call := range calls {
		more, err := read(call, frame)
		if err != nil {
			return actions, ends, err
		}
		actions = append(actions, more...)
		ends = append(ends, len(actions))
	}
	if len(actions) == 0 { // it wants only to see the screen again
		const moment = 0.1
		actions = []action.InPicture{{Kind: action.Wait, Seconds: moment}}
	}
	return actions, ends, nil
}

// otherNames holds other vocabularies' names, with hyphens for underscores.
var otherNames = map[string]action.Kind{
	"left-click": action.Click, "click-at": action.Click, "left-double": action.DoubleClick, "right-single": action.RightClick,
	"mouse-move": action.Move, "hover-at": action.Move, "left-click-drag": action.Drag, "drag-and-drop": action.Drag,
	"scroll-at": action.Scroll, "scroll-document": action.Scroll, "hscroll": action.Scroll, "type-text-at": action.Type,
	"keypress": action.Key, "press-key": action.Key, "hotkey": action.Key, "key-combination": action.Key,
	"wait-5-seconds": action.Wait, "finished": action.Done, "terminate": action.Done, "call-user": action.GiveUp,
	"screenshot": showAgain, "take-screenshot": showAgain, "open-web-browser": showAgain,
}

// showAgain asks for the next picture, which comes anyway.
const showAgain action.Kind = "show-again"

var buttonKinds = map[string]action.Kind{
	"": action.Click, "left": action.Click, "right": action.RightClick, "middle": action.MiddleClick, "wheel": action.MiddleClick,
}

func read(call Call, frame replies.Frame) ([]action.InPicture, error) {
	args := arguments{frame: frame}
	if err := args.decode(call.Arguments); err != nil {
		return nil, err
	}
	args.written = cmp.Or(args.Action, call.Name)
	args.name = strings.ReplaceAll(strings.ToLower(strings.TrimSpace(args.written)), "_", "-")
	a := action.InPicture{Kind: cmp.Or(otherNames[args.name], action.Kind(args.name))}
	var err error
	switch {
	case a.Kind == showAgain:
		return nil, nil
	case a.Kind == action.Type:
		return args.typing()
	case a.Kind.Points():
		err = args.fillPointer(&a)
	case a.Kind == action.Key:
		a.Keys = args.keys()
	case a.Kind == action.Wait:
		a.Seconds = args.seconds()
	case a.Kind == action.Look:
		a.Window = args.Window
	case a.Kind == action.Done && args.Status == "failure":
		a.Kind = action.GiveUp
	}
	if err = cmp.Or(err, a.Check()); err != nil {
		return nil, err
	}
	return []action.InPicture{a}, nil
}

func (args *arguments) fillPointer(a *action.InPicture) (err error) {
	a.Keys = args.heldKeys()
	if a.Kind == action.Drag {
		a.At, a.To, err = args.dragEnds()
		return err
	}
	if a.At, err = args.point(); err != nil {
		return err
	}
	// Claude and Qwen may click where the pointer is.
	needsPoint := a.Kind == action.Move || a.Kind.Clicks() && !strings.Contains(args.written, "_")
	if a.At == nil && needsPoint {
		return fmt.Errorf("%s needs x and y", a.Kind)
	}
	if a.Kind == action.Scroll {
		a.DX, a.DY = args.notches()
	}
	if a.Kind == action.Click {
		kind, known := buttonKinds[args.Button]
		if !known {
			return fmt.Errorf("the mouse has no button %.20q", args.Button)
		}
		a.Kind = kind
	}
	return nil
}

// typing returns what is typed, after a click if the call has a point.
func (args *arguments) typing() ([]action.InPicture, error) {
	at, err := args.point()
	if err != nil {
		return nil, err
	}
	var actions []action.InPicture
	if at != nil {
		actions = append(actions, action.InPicture{Kind: action.Click, At: at})
	}
	replaces := args.name == "type-text-at" // by default it also presses Enter
	if *cmp.Or(args.ClearBeforeTyping, &replaces) {
		actions = append(actions, action.InPicture{Kind: action.Key, Keys: "ctrl+a delete"})
	}
	typed := action.InPicture{Kind: action.Type, Text: strings.ReplaceAll(cmp.Or(args.Text, args.Content), "\r\n", "\n")}
	if *cmp.Or(args.PressEnter, &replaces) {
		typed.Text += "\n"
	}
	if err := typed.Check(); err != nil {
		return nil, err
	}
	return append(actions, typed), nil
}

func (args *arguments) decode(object json.RawMessage) error {
	if len(object) == 0 {
		return nil
	}
	err := json.Unmarshal(object, args)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		return fmt.Errorf("%s cannot be a JSON %s", mistyped.Field, mistyped.Value)
	}
	if err != nil {
		return errors.New("the arguments of an action must be a JSON object")
	}
	return nil
}
