package computer

import (
	"errors"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func FuzzWordsDoNotChangeAnAction(f *testing.F) {
	for _, words := range []string{"", "Not found", `{"action":"click","x":5,"y":6}`, `\"(5, 6)`, "[THINK]"} {
		f.Add(words)
	}
	size := geom.Size{W: 100, H: 100}
	frame := replies.Frame{Unit: replies.Pixels, Picture: size, Seen: size}
	f.Fuzz(func(t *testing.T, words string) {
		turn := Turn{Reply: focus.Reply{Text: words}, Actions: []Action{{Name: "right_click"}}}
		if got, err := frame.Location(turn.text(nil)); !errors.Is(err, focus.ErrUnparsable) {
			t.Errorf("%s gave %+v", turn.text(nil), got)
		}
		turn.Actions = []Action{{Name: "left_click", Click: &Point{X: 3, Y: 4}}}
		if got, err := frame.Location(turn.text(nil)); err != nil || got.Point != (geom.PicturePoint{X: 3, Y: 4}) {
			t.Errorf("%s gave %+v, %v", turn.text(nil), got, err)
		}
	})
}

func TestUsageIsSummed(t *testing.T) {
	first := &focus.Usage{Input: 100, Image: new(80), Cached: new(0), CacheWrites: new(90), Output: 5, Thinking: new(1)}
	second := &focus.Usage{Input: 200, Cached: new(90), Output: 7, Thinking: new(2)}
	got := sum(first, second)
	if got.Input != 300 || got.Image != nil || *got.Cached != 90 || *got.CacheWrites != 90 {
		t.Errorf("the input is %+v", got)
	}
	if got.Output != 12 || *got.Thinking != 3 {
		t.Errorf("the output is %+v", got)
	}
}
