package live

import (
	"cmp"
	"context"
	"strings"
	"time"
	"unicode"

	"github.com/focusbench/focusbench/runner/agent"
	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/action"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// observe returns the screen as it stands, and its windows. It fails if an application hangs.
func (e *environment) observe(ctx context.Context) (*screen.Screen, error) {
	display := e.instance.Desktop.Display
	if _, err := display.Applications(ctx, func(int) bool { return false }); err != nil {
		return nil, err
	}
	pixels, err := display.Capture(ctx)
	if err != nil {
		return nil, err
	}
	windows, err := display.Windows()
	if err != nil {
		return nil, err
	}
	return screen.FromImage(pixels, windows.Listed()), nil
}

// perform is the [agent.Doer] of the desktop. It returns once the screen has come to rest.
func (e *environment) perform(ctx context.Context, a action.OnScreen) error {
	d := e.instance.Desktop
	if a.Kind == action.Wait {
		select {
		case <-time.After(time.Duration(cmp.Or(a.Seconds, 1) * float64(time.Second))):
		case <-ctx.Done():
		}
		return ctx.Err()
	}
	pointer, err := d.Pointer()
	if err != nil {
		return err
	}
	batches, err := inputsOf(a, pointer)
	if err != nil {
		return agent.Refusal(err.Error())
	}
	for _, batch := range batches {
		for i, input := range batch {
			if i > 0 {
				time.Sleep(betweenRepeats)
			}
			if err := e.sendApart(input); err != nil {
				return err
			}
		}
		if _, err := d.Rest(ctx); err != nil {
			return err
		}
	}
	return nil
}

// betweenRepeats parts presses of one key. Some programs take those that are queued together for one.
const betweenRepeats = 50 * time.Millisecond

// sendApart keeps a press from being counted with the last action's, as it could only be for a quick agent. Two
// near each other would make a double click, and GTK takes a double click soon after any other for a single one.
func (e *environment) sendApart(input desktop.Input) error {
	const doubleClickTime, doubleClickReach = 450 * time.Millisecond, 12
	click, isClick := input.(desktop.Click)
	_, isDrag := input.(desktop.Drag)
	presses := isClick || isDrag
	if click.Times > 1 || presses && e.pressed.area.Contains(desktop.PointsOf(input)[0]) {
		time.Sleep(doubleClickTime - time.Since(e.pressed.when))
	}
	err := e.instance.Desktop.Display.Send(input)
	e.lastInput = time.Now()
	if presses {
		at := desktop.PointsOf(input)[0]
		e.pressed.area = geom.Between(at, at).Pad(float64(doubleClickReach * e.instance.Scene.Desktop.Scale))
		e.pressed.when = e.lastInput
	}
	return err
}

var clicks = map[action.Kind]desktop.Click{
	action.Click: {}, action.DoubleClick: {Times: 2}, action.TripleClick: {Times: 3},
	action.RightClick: {Button: desktop.Right}, action.MiddleClick: {Button: desktop.Middle},
}

// inputsOf returns the inputs of an action, in batches after each of which the screen must come to rest.
func inputsOf(a action.OnScreen, pointer geom.ScreenPoint) ([][]desktop.Input, error) {
	var presses []desktop.Press
	var held []desktop.Key
	for _, chord := range a.Chords() {
		press, err := desktop.ParsePress(chord)
		if err != nil {
			return nil, err
		}
		presses = append(presses, press)
		held = append(held, press.Keys...)
	}
	at := *cmp.Or(a.At, &pointer)
	var input desktop.Input
	switch a.Kind {
	case action.Key:
		return pressBatches(a.Chords(), presses), nil
	case action.Type:
		return textBatches(a.Text), nil
	case action.Move:
		input = desktop.Move{Point: at}
	case action.Drag:
		input = desktop.Drag{From: at, To: *a.To, Hold: held}
	case action.Scroll:
		input = desktop.Scroll{Point: at, DX: a.DX, DY: a.DY, Hold: held}
	default:
		click := clicks[a.Kind]
		click.Point = at
		click.Hold = held
		input = click
	}
	return [][]desktop.Input{{input}}, nil
}

// pressBatches puts only repeats of one chord together, since one may open the window that the next is for.
func pressBatches(chords []string, presses []desktop.Press) (batches [][]desktop.Input) {
	for i, press := range presses {
		if i == 0 || chords[i] != chords[i-1] {
			batches = append(batches, nil)
		}
		batches[len(batches)-1] = append(batches[len(batches)-1], press)
	}
	return batches
}

// textBatches cuts text so that no part needs more of the keyboard's unused keys than there are. A closing
// Enter is a part of its own, since a file chooser drops one that comes while it is reading the typed folder.
func textBatches(text string) (batches [][]desktop.Input) {
	if line, entered := strings.CutSuffix(text, "\n"); entered && line != "" {
		return append(textBatches(line), []desktop.Input{desktop.Type{Text: "\n"}})
	}
	const mostBorrowed = 8
	borrowed := map[rune]bool{}
	start := 0
	for i, r := range text {
		if r <= unicode.MaxASCII || borrowed[r] {
			continue
		}
		if len(borrowed) == mostBorrowed {
			batches = append(batches, []desktop.Input{desktop.Type{Text: text[start:i]}})
			start = i
			clear(borrowed)
		}
		borrowed[r] = true
	}
	return append(batches, []desktop.Input{desktop.Type{Text: text[start:]}})
}
