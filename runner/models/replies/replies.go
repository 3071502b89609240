package replies

import (
	"math"
	"slices"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/replies/internal/lexicon"
	"github.com/focusbench/focusbench/runner/models/replies/internal/syntax"
)

// MaxBytes is the length of the longest reply that is read.
const MaxBytes = 1 << 20

// Location reads a locator's reply: one left click on a point, or on a box that stands for its centre,
// or "not there". For any other action, and for any reply in doubt, the error is [focus.ErrUnparsable].
func (f Frame) Location(text string) (focus.Location, error) {
	found, unmarked := f.locate(text)
	switch found.stance {
	case given:
		return focus.Location{Point: f.box(found.value).Centre(), Unmarked: unmarked}, nil
	case absent:
		return focus.Location{Absent: true}, nil
	}
	return focus.Location{}, focus.ErrUnparsable
}

func (f Frame) locate(text string) (found answer[mark], unmarked bool) {
	if found = f.Grammar.read(text); found.stance != silent {
		return found, false
	}
	nodes := parse(text)
	if found = captioned(nodes); found.stance != silent {
		return found, true
	}
	o := outlineOf(nodes)
	if o.saysAbsent() {
		return answer[mark]{stance: absent}, false
	}
	if found = settle(o, firstClick); found.stance != silent {
		return found, false
	}
	if found = o.bare(); found.stance != silent {
		return found, false
	}
	return o.inProse(f.Unit.Extent(f.Seen)), true
}

// Detection reads a detector's reply: a window's box under a key such as "bounding_box", or that
// there is none. A missing confidence counts as 0. The error is [focus.ErrUnparsable].
func (f Frame) Detection(text string) (focus.Detection, error) {
	o := outlineOf(parse(text))
	found := settle(o, firstWindow)
	switch {
	case found.stance == absent || o.saysAbsent():
		return focus.Detection{}, nil
	case found.stance != given:
		return focus.Detection{}, focus.ErrUnparsable
	}
	w := found.value
	return focus.Detection{Found: true, Application: w.application, Box: f.box(w.box), Confidence: w.confidence}, nil
}

// A window is a detector's answer, in its own numbers.
type window struct {
	box         mark
	application string
	confidence  float64
}

func firstWindow(script []action) answer[window] {
	a := script[0]
	if a.saysAbsent() || a.leavesEmpty(boxKeys) {
		return answer[window]{stance: absent}
	}
	for _, layer := range a.layers {
		box, ok := keyedPlace(layer, boxKeys)
		switch {
		case !ok:
			continue
		case box.isNowhere():
			return answer[window]{stance: absent}
		case a.reportsFailure() || repeatsPlace(layer) || lexicon.In(a.name).Has(lexicon.OtherAction):
			return answer[window]{stance: unusable}
		}
		name, _ := layer.Get("application_name")
		w := window{box: box, confidence: confidenceIn(layer)}
		if !isNull(name) {
			w.application = name.Text()
		}
		return answer[window]{stance: given, value: w}
	}
	if a.has(holdsNumber, boxKeys...) {
		return answer[window]{stance: unusable}
	}
	return answer[window]{}
}

// confidenceIn returns a confidence from 0 to 1. One that is missing, or is no chance or percentage, counts as 0.
func confidenceIn(fields syntax.Fields) float64 {
	f, _ := fields.Get("confidence")
	value := membersOf(f.Value)
	if len(value) != 1 || value[0].Value < 0 || value[0].Value > 100 {
		return 0
	}
	if value[0].Value > 1 {
		return value[0].Value / 100
	}
	return value[0].Value
}

const windowKey = "window"

// Choice reads a chooser's reply: the number of one of so many windows, or 0
// for none. The error is [focus.ErrUnparsable].
func Choice(text string, windows int) (int, error) {
	nodes := parse(text)
	o := outlineOf(nodes)
	found := settle(o, chosenWindow)
	if found.stance == silent {
		found = windowNumber(nodes)
	}
	switch {
	case found.stance == absent || o.saysAbsent():
		return 0, nil
	case found.stance != given || found.value > float64(windows):
		return 0, focus.ErrUnparsable
	}
	return int(found.value), nil
}

func chosenWindow(script []action) answer[float64] {
	var answers []answer[float64]
	for _, a := range script {
		if a.saysAbsent() || a.leavesEmpty([]string{windowKey}) {
			answers = append(answers, answer[float64]{stance: absent})
			continue
		}
		for f := range a.arguments(windowKey) {
			if holdsNumber(f) {
				answers = append(answers, windowNumber(f.Value))
			}
		}
	}
	answers = slices.Compact(answers)
	switch {
	case len(answers) == 0:
		return answer[float64]{}
	case len(answers) > 1, answers[0].stance == given && script[0].reportsFailure():
		return answer[float64]{stance: unusable}
	}
	return answers[0]
}

// windowNumber reads nodes that hold one whole number, perhaps as "Window 2" or "Answer: 2", and nothing else.
func windowNumber(nodes []syntax.Node) answer[float64] {
	labels := []string{"final", "answer", windowKey}
	for len(nodes) > 0 && (nodes[0].Is("#:\n") || slices.Contains(labels, syntax.Key(nodes[0].Text))) {
		nodes = nodes[1:]
	}
	n := syntax.Numbers(nodes)
	switch {
	case len(n) != 1 || n[0] < 0 || n[0] != math.Trunc(n[0]):
		return answer[float64]{stance: unusable}
	case n[0] == 0:
		return answer[float64]{stance: absent}
	}
	return answer[float64]{stance: given, value: n[0]}
}
