package replies

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/focusbench/focusbench/runner/focus"
)

// MaxBytes is the length of the longest reply that is read.
const MaxBytes = 1 << 20

var (
	thinkingEnd   = regexp.MustCompile(`(?i)</\w*(think|thinking|thought|reasoning)>`)
	thinkingStart = regexp.MustCompile(`(?i)<\w*(think|thinking|thought|reasoning)>`)
	answerStart   = regexp.MustCompile(`(?im)<answer>|\bfinal answer\b[^"']|^[*# ]*(answer|action)\**:`)
	// unfinished matches the start of an answer that never closes.
	unfinished = regexp.MustCompile(`(\{\s*("[^}]*)?|(^|[^:;])[(\[]\s*(-?\d[\d.,\s-]*)?|<(point|box)>[\d.,\s-]*)$`)
	notThere   = regexp.MustCompile(`(?i)^\W*(not there|not found|absent)\W*$`)
)

// conclusion returns the part of a reply that follows its reasoning, or "" if
// it ends before its answer does.
func conclusion(text string) string {
	if len(text) > MaxBytes {
		return ""
	}
	text = afterLast(thinkingEnd, text)
	if thinkingStart.MatchString(text) || unfinished.MatchString(strings.TrimSpace(text)) {
		return ""
	}
	return text
}

func afterLast(marker *regexp.Regexp, text string) string {
	if found := marker.FindAllStringIndex(text, -1); found != nil {
		return text[found[len(found)-1][1]:]
	}
	return text
}

// An answer is something in a reply that could be its answer.
type answer struct {
	mark
	absent bool
	// end is where it ends in the reply.
	end int
}

func lastOf(answers []answer) *answer {
	if len(answers) == 0 {
		return nil
	}
	return new(slices.MaxFunc(answers, func(a, b answer) int { return a.end - b.end }))
}

// Location reads a locator's reply: a point, a box that stands for its centre,
// or "not there". Of several, it takes the last, preferring one that is
// marked as an answer to numbers in passing. The error is [focus.ErrUnparsable].
func (f Frame) Location(text string) (focus.Location, error) {
	text = strings.NewReplacer("，", ",", "**", "").Replace(conclusion(text))
	var last *answer
	// A reply that is all JSON may mention "Answer:" inside a string.
	if announced := afterLast(answerStart, text); !isJSON(text) && len(announced) < len(text) {
		// After an announcement with nothing behind it, numbers in passing are not the answer.
		last = cmp.Or(f.answerIn(announced, true), f.answerIn(text, false))
	} else {
		last = f.answerIn(text, true)
	}
	switch {
	case last != nil && (last.x1 < last.x0 || last.y1 < last.y0):
		// Reversed corners may be a width and a height, so the centre is not known.
	case last != nil && !last.absent:
		return focus.Location{Point: f.box(last.mark).Centre()}, nil
	case last != nil, notThere.MatchString(text):
		return focus.Location{Absent: true}, nil
	}
	return focus.Location{}, focus.ErrUnparsable
}

// answerIn returns the last marked answer in text or else, if loose is set, the last numbers that could be one.
func (f Frame) answerIn(text string, loose bool) *answer {
	values, prose := splitJSON(text)
	if marked := lastOf(append(jsonAnswers(values), markedAnswers(prose)...)); marked != nil || !loose {
		return marked
	}
	size := f.Unit.Extent(f.Seen)
	return lastOf(slices.DeleteFunc(findShapes(looseShapes, prose), func(a answer) bool {
		return a.x0 == float64(size.W) && a.y0 == float64(size.H) // the reply repeats the picture's size
	}))
}

// Detection reads a detector's reply: the last JSON object that says whether a
// window was found, or gives its box. A missing confidence counts as 0. The
// error is [focus.ErrUnparsable].
func (f Frame) Detection(text string) (focus.Detection, error) {
	values, _ := splitJSON(conclusion(text))
	for i := len(values) - 1; i >= 0; i-- {
		value := values[i].value
		if list, ok := value.([]any); ok && len(list) > 0 {
			value = list[0]
		}
		object, _ := value.(map[string]any)
		if isFalse(object["found_target_application"]) || saysAbsent(object) {
			return focus.Detection{}, nil
		}
		if m, ok := keyedMark(object, boxKeys); ok {
			name, _ := object["application_name"].(string)
			confidence, _ := number(object["confidence"])
			if confidence > 1 { // a percentage
				confidence /= 100
			}
			return focus.Detection{Found: true, Application: name, Box: f.box(m), Confidence: confidence}, nil
		}
	}
	return focus.Detection{}, focus.ErrUnparsable
}

var choice = regexp.MustCompile(`(?i)["']?window["']?\s*[:=]\s*["']?(\d+|null)|^[^\w-]*(\d+)\W*$`)

// Choice reads a chooser's reply: the number of one of so many windows, or 0
// for none. The error is [focus.ErrUnparsable].
func Choice(text string, windows int) (int, error) {
	found := choice.FindAllStringSubmatch(conclusion(text), -1)
	if found == nil {
		return 0, focus.ErrUnparsable
	}
	last := found[len(found)-1]
	number, _ := strconv.Atoi(last[1] + last[2]) // null is 0
	if number > windows {
		return 0, focus.ErrUnparsable
	}
	return number, nil
}
