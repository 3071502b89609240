package replies_test

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// locationCases returns the replies in testdata/locations.txt, by how they should be read.
func locationCases(t testing.TB) map[string][]string {
	data, err := os.ReadFile("testdata/locations.txt")
	if err != nil {
		t.Fatal(err)
	}
	cases := map[string][]string{}
	var want string
	for line := range strings.SplitSeq(string(data), "\n") {
		if heading, ok := strings.CutPrefix(line, "== "); ok {
			want = heading
		} else if line != "" && !strings.HasPrefix(line, "# ") {
			cases[want] = append(cases[want], strings.NewReplacer("⏎", "\n", "⇥", "\t").Replace(line))
		}
	}
	return cases
}

// reading says how a reply is read, in the words of testdata/locations.txt.
func reading(text string) string {
	got, err := frame(replies.Pixels).Location(text)
	switch {
	case errors.Is(err, focus.ErrUnparsable):
		return "unparsable"
	case got.Absent:
		return "absent"
	case got.Point != geom.PicturePoint{X: 412, Y: 96}:
		return fmt.Sprint(got.Point)
	case got.Unmarked:
		return "unmarked"
	}
	return "marked"
}

func TestWhatIsReadAsWhat(t *testing.T) {
	dressings := map[string]func(string) string{
		"as written":      func(s string) string { return s },
		"after reasoning": func(s string) string { return "<think>No, not click(5, 5).</think>\n" + s },
		"with spaces":     func(s string) string { return " \r\n" + strings.ReplaceAll(s, "\n", " \r\n") + "\r\n" },
	}
	for want, texts := range locationCases(t) {
		for _, text := range texts {
			for name, dress := range dressings {
				if got := reading(dress(text)); got != want {
					t.Errorf("%q, %s: got %s, want %s", text, name, got, want)
				}
			}
		}
	}
}

func TestAMarkOfReasoningInsideJSONIsText(t *testing.T) {
	if got := reading(`{"id":7,"x":412,"y":96,"model":"with <think>"}`); got != "marked" {
		t.Errorf("got %s", got)
	}
}

func TestOnlyALeftClickIsAClickInAnyShape(t *testing.T) {
	shapes := []string{
		`{"action":"%s","coordinate":[412,96]}`, `{"x":412,"y":96,"action_type":"%s"}`, `{"%s":{"x":412,"y":96}}`,
		`{"name":"%s","arguments":{"x":412,"y":96}}`, `{"name":"computer","arguments":{"action":"%s","x":412,"y":96}}`,
		`{"actions":[{"type":"%s","x":412,"y":96}]}`, `%s(412, 96)`, `pyautogui.%s(x=412, y=96)`,
		`Action: %s(start_box='(412,96)')`, "action: %s\npoint: 412, 96", "point: 412, 96\naction: %s",
		`Action: %s [412, 96]`,
		`<function=%s><parameter=x>412</parameter><parameter=y>96</parameter></function>`, `<%s x="412" y="96"/>`,
		`<action>%s</action><coordinate>412, 96</coordinate>`, `%s <point>412 96</point>`,
	}
	for want, names := range map[string]string{
		"marked": "click CLICK left_click leftClick tap click_at",
		"unparsable": "right_click rightClick middle_click double_click DOUBLE_TAP tripleClick left_double right_single " +
			"long_press drag left_click_drag drag_and_drop scroll scroll_at swipe hover mouse_move left_mouse_down type",
	} {
		for name := range strings.FieldsSeq(names) {
			for _, shape := range shapes {
				if text := fmt.Sprintf(shape, name); reading(text) != want {
					t.Errorf("%q: got %s, want %s", text, reading(text), want)
				}
			}
		}
	}
}

// A reader that took more than linear time would not finish these.
func TestTheLongestRepliesAreRead(t *testing.T) {
	for _, piece := range []string{"```", " 'unclosed", "<unclosed ", "(1000, 1000) ", "click(1000, 1000)\n",
		"x: 1000\n"} {
		const ending = "\nI won't click (412, 96)."
		text := strings.Repeat(piece, (replies.MaxBytes-len(ending))/len(piece)) + ending
		if got := reading(text); got != "unparsable" {
			t.Errorf("%q repeated: got %s", piece, got)
		}
	}
	const answer = `{"x":412,"y":96}`
	longest := strings.Repeat("Look at the bar\n", replies.MaxBytes/len(answer)-1) + answer
	if got := reading(longest) + ", " + reading(longest+" "); got != "marked, unparsable" {
		t.Errorf("at the limit and past it: got %s", got)
	}
}

func TestDetectionsInDoubt(t *testing.T) {
	const box = `"bounding_box":{"x":10,"y":20,"width":300,"height":200}`
	const other = `{"bbox":[5,5,50,50]}`
	for want, texts := range map[string][]string{
		"found 0.9": {
			`{"id":7,"found_target_application":true,` + box + `,"confidence":0.9,"model":"m","usage":{"input_tokens":9}}`,
			`{` + box + `,"confidence":"90%"}`, `{'bbox': [10, 20, 310, 220], 'confidence': 0.9}`,
			`{"name":"report_window","arguments":{` + box + `,"confidence":0.9}}`,
			other + " No, that is the terminal.\n{" + box + `,"confidence":0.9}`,
		},
		"found 0": {`{` + box + `}`, `{` + box + `,"confidence":"high"}`, `{` + box + `,"confidence":900}`},
		"none": {
			`{"found_target_application":"no",` + box + `}`, `{"found_target_application":0,` + box + `}`,
			`{"bounding_box":null}`, `{"bbox":[-1,-1,-1,-1]}`, `{"bbox":[0,0,0,0]}`, "Not found.",
		},
		"unparsable": {
			`It is not {` + box + `}`, `{` + box + `} or ` + other, `◁think▷{` + box + `}`, `{` + box + `,"confid`,
			"I can't see an editor. The nearest is:\n{" + box + `}`, `{"action":"drag",` + box + `}`,
			`{"found_target_application":"unsure",` + box + `}`, `{"error":"blurred",` + box + `}`, `{"x":1,"y":2}`,
		},
	} {
		for _, text := range texts {
			d, err := frame(replies.Pixels).Detection(text)
			got := fmt.Sprint(d)
			switch {
			case errors.Is(err, focus.ErrUnparsable):
				got = "unparsable"
			case !d.Found:
				got = "none"
			case d.Box == geom.PictureBox{X: 10, Y: 20, W: 300, H: 200}:
				got = fmt.Sprint("found ", d.Confidence)
			}
			if got != want {
				t.Errorf("%q: got %s, want %s", text, got, want)
			}
		}
	}
}

func TestChoice(t *testing.T) {
	const unparsable = -1
	for want, texts := range map[int][]string{
		2: {
			`{"window": 2}`, `{"id":7,"window":2,"model":"m","usage":{"input_tokens":3}}`, `{'window': '2'}`, "2",
			"**2**.", "#2",
			"window: 2", "I choose window=2.", "<think>window: 1?</think>2", `{"why":"not window: 1","window":2}`,
			"Answer: 2",
			"It is not the first.\n```json\n{\"window\": 2}\n```", `{"name":"choose","arguments":{"window":2}}`,
			"Window 2",
		},
		0: {`{"window": 0}`, `{"window": null}`, "0", "None", `{"found":false,"window":2}`,
			`I can't tell: {"window": 0}`},
		unparsable: {
			"", `{"window": 4}`, `{"window": 99999999999999999999}`, `{"window": -2}`, `{"window": 1.5}`,
			`{"window": [1, 2]}`,
			"window: 1 or 2", `{"window":1} or {"window":2}`, "Not window: 2", "Maybe window=2", "2?", "1, 2",
			"◁think▷window: 2",
			`{"window": 2`, `{"subwindow": 2}`, `{"window":"2nd from the top"}`, "window: 1, 2",
			`[{"window":1},{"window":2}]`,
		},
	} {
		for _, text := range texts {
			got, err := replies.Choice(text, 3)
			if errors.Is(err, focus.ErrUnparsable) {
				got = unparsable
			}
			if got != want {
				t.Errorf("%q: got %d, want %d", text, got, want)
			}
		}
	}
}
