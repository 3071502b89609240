package replies_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/geom"
)

var fullHD = geom.Size{W: 1920, H: 1080}

func frame(unit replies.Unit) replies.Frame {
	if unit == replies.QwenResized {
		return replies.Frame{Unit: unit, Picture: fullHD, Seen: geom.Size{W: 1932, H: 1092}}
	}
	return replies.Frame{Unit: unit, Picture: fullHD, Seen: fullHD}
}

// Each of these points at (1440,720) on a 1920x1080 picture, in some model family's way.
var sameButton = map[replies.Unit][]string{
	replies.Pixels: {
		`{"x":1440,"y":720}`, `{"y": "720", "x": "1440"}`, "```json\n{\"x\": 1440, \"y\": 720}\n```",
		`{'x': 1440, 'y': 720,}`,
		`{"x":1380,"y":700,"width":120,"height":40}`, `{"bbox":[1380,700,1500,740]}`,
		`{"found":true,"x":1440,"y":720,"bbox":[0,0,9,9]}`,
		`{"type":"computer_call","call_id":"call_7","actions":[{"type":"click","button":"left","x":1440,"y":720}]}`,
		`{"type":"tool_use","name":"left_click","input":{"coordinate":[1440,720]}}`,
		`{"reason":"Final answer: not at (3, 4) but {here}","x":1440,"y":720}`,
		`{"x":1440,"y":720} on the (1920, 1080) screen`,
		`The bar is at (100, 20), and {"x": 5, "y": 6} is wrong. Final answer: (1440, 720)`,
		`{"found": false}? No: {"x":1440,"y":720}`,
		"{\"x\":1440,\"y\":720}\nAction: click", `{"x":1440,"y":720} is my final answer. :(`,
		`{"found":true,"x":null,"y":null,"point":[1440,720]}`,
		`It is at (1440, 720). The picture is (1920, 1080).`, `{"x": [1440, 720]}`, `{"x": 1440, 720}`,
		`{"x":[1440],"y":[720]}`, `{"X":"1440px","Y":"720px"}`,
		`{"target":{"center":[1440,720]}}`, `y=720, x=1440`, `**x**: 1440, **y**: 720`, `(1440，720)`,
		"<think>perhaps [3, 4]</think>\n1440, 720", `<box>1380 700 1500 740</box>`, `pyautogui.click(x=1440, y=720)`,
		`It is at x=1440 and y=720.`,
	},
	replies.ThousandthsYX: {`[{"box_2d":[648,719,685,781],"label":"Save"}]`, `[{"point":[667,750]},{"point":[1,2]}]`,
		`{"x":750,"y":667}`, `[667,750]`},
	replies.Thousandths: {
		`{"functionCall":{"name":"click","args":{"x":750,"y":667}}}`, `<|box_start|>(719,648),(781,685)<|box_end|>`,
		`Save(719,648),(781,685)`,
		`[{"point_2d":[750,667],"label":"Save"}]`, `Action: click(start_box='<|box_start|>(750,667)<|box_end|>')`,
		`[[750,667]]`, `(750, 667)`,
		`<points coords="1 1 750 667">Save</points>`, `Save<loc_718><loc_648><loc_781><loc_685>`, `[[719,648],[781,685]]`,
		"<grounding_think>Row 3, near (10,20).</grounding_think>\n<answer>\n{\"coordinate\": [750,667]}\n</answer>",
	},
	replies.QwenResized: {
		`<tool_call>{"name":"computer_use","arguments":{"action":"left_click","coordinate":[1449,728]}}</tool_call>`,
		"Thought: not (5,5).\nAction: click(start_box='(1449,728)')", `click(point='<point>1449 728</point>')`,
		`Click(1449, 728)`,
	},
	replies.Percent: {`<point x="75.0" y="66.7" alt="Save">Save</point>`},
	replies.Fraction: {`{"points":[{"x":0.75,"y":0.667}]}`,
		`{"objects":[{"x_min":0.719,"y_min":0.648,"x_max":0.781,"y_max":0.685}]}`, `(.75, 6.67e-1)`},
}

func TestEveryFamilysReply(t *testing.T) {
	for unit, texts := range sameButton {
		for _, text := range texts {
			got, err := frame(unit).Location(text)
			if err != nil || got.Absent || math.Hypot(got.Point.X-1440, got.Point.Y-720) > 0.5 {
				t.Errorf("%s in %s: got %v, %v", text, unit, got.Point, err)
			}
		}
	}
}

func TestTheUnitIsNeverGuessed(t *testing.T) {
	small := geom.Size{W: 100, H: 100}
	tall := geom.Size{W: 1080, H: 1920}
	for _, c := range []struct {
		frame replies.Frame
		text  string
		x, y  float64
	}{
		{frame(replies.ThousandthsYX), "[472,592]", 1136.64, 509.76},
		{replies.Frame{Unit: replies.Thousandths, Picture: small, Seen: small}, "(769,70)", 76.9, 7},
		{replies.Frame{Unit: replies.QwenResized, Picture: tall, Seen: geom.Size{W: 728, H: 1316}}, "(364,658)", 540,
			960},
		{frame(replies.Fraction), "(0.4518, 0.25)", 867.456, 270},
		{frame(replies.Pixels), "(0.5, 0.25)", 0.5, 0.25},
		{frame(replies.Pixels), "(-1, 5)", -1, 5},
	} {
		if got, err := c.frame.Location(c.text); err != nil || got.Absent ||
			math.Hypot(got.Point.X-c.x, got.Point.Y-c.y) > 1e-9 {
			t.Errorf("%s: got %v, %v; want (%v,%v)", c.text, got.Point, err, c.x, c.y)
		}
	}
}

func TestNotThereMustBeExplicit(t *testing.T) {
	for _, text := range []string{`{"found": false}`, `{"found":false,"x":0,"y":0}`, `{"x":null,"y":null}`,
		"Not there.", `{'found': False}`, `(3,4)? No. {"found": false}`} {
		if got, err := frame(replies.Pixels).Location(text); err != nil || !got.Absent {
			t.Errorf("%s: got %+v, %v", text, got, err)
		}
	}
	for _, text := range []string{
		"", "[]", "I cannot help with that.", `click(start_box='=')`, `{"x": 5}`, `{"bbox":[290,190,20,20]}`,
		`Nothing in the (1920, 1080) picture.`, `{"x": X, "y": Y}`, `{"x":1e999,"y":1}`, "[1,2,3]",
		"<think>It is near (100, 200), so", `The bar is at (100, 20), so {"x": 14`, `Not (100, 20) but (14`,
		"Not (100, 20).\nFinal answer:",
		strings.Repeat("[", 500_000), strings.Repeat(`{"a":`, 100_000),
	} {
		if got, err := frame(replies.Pixels).Location(text); !errors.Is(err, focus.ErrUnparsable) {
			t.Errorf("%.60s: got %+v, %v; want unparsable", text, got, err)
		}
	}
}

func TestDetection(t *testing.T) {
	window := focus.Detection{Found: true, Application: "editor", Box: geom.PictureBox{X: 192, Y: 216, W: 960, H: 540},
		Confidence: 0.9}
	const start = `{"found_target_application":true,"application_name":"editor","confidence":`
	for text, want := range map[string]focus.Detection{
		"```json\n" + start + `0.9,"bounding_box":{"x":100,"y":200,"width":500,"height":500}}` + "\n```": window,
		start + `90,"bounding_box":[200,100,700,600]}`:                                                   window,
		`[{"box_2d":[200,100,700,600]}]`: {Found: true,
			Box: window.Box},
		`{"found_target_application":false,"bounding_box":{"x":0,"y":0,"width":0,"height":0}}`: {},
	} {
		if got, err := frame(replies.ThousandthsYX).Detection(text); err != nil || got != want {
			t.Errorf("%s: got %+v, %v", text, got, err)
		}
	}
	if _, err := frame(replies.Pixels).Detection(start + "0.9}"); !errors.Is(err, focus.ErrUnparsable) {
		t.Errorf("a window with no box: %v", err)
	}
}

func FuzzReplies(f *testing.F) {
	for _, texts := range sameButton {
		for _, text := range texts {
			f.Add(text)
		}
	}
	for _, texts := range locationCases(f) {
		for _, text := range texts {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if window, _ := replies.Choice(text, 3); window < 0 || window > 3 {
			t.Errorf("%q chose window %d of 3", text, window)
		}
		location, _ := frame(replies.ThousandthsYX).Location(text)
		detection, _ := frame(replies.Fraction).Detection(text)
		if sum := location.Point.X + location.Point.Y + detection.Box.Max().X + detection.Box.Max().Y; math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Errorf("%q gave %v and %v", text, location.Point, detection.Box)
		}
	})
}
