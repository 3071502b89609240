package replies

import (
	"regexp"
	"strings"
)

// A shape is a way of writing a point or a box outside JSON. Its groups are the numbers.
type shape struct {
	pattern *regexp.Regexp
	// convert is nil if the numbers are simply a list.
	convert func([]float64) mark
}

// shapeOf compiles a pattern in which N is a number, and a space is any space or none.
func shapeOf(pattern string, convert func([]float64) mark) shape {
	expanded := strings.NewReplacer("N", `(-?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)`, " ", `\s*`).Replace(pattern)
	return shape{regexp.MustCompile("(?i)" + expanded), convert}
}

func named(n []float64) mark { return mark{x0: n[0], y0: n[1], x1: n[0], y1: n[1]} }

// list is two or four numbers in brackets, the four perhaps as two pairs.
const list = `[(\[] N , N (?:(?:[)\]] ,? [(\[]|,) N , N )?[)\]]`

// markedShapes are those that only an answer takes.
var markedShapes = []shape{
	shapeOf(`(?:<\|box_start\|>|<(?:box|bbox|point)>|\bclick\w* \( (?:\w+ = )?['"]?|\b(?:coordinates?|point|point_2d|bbox_2d|box_2d)['"] :) \[?`+list, nil),
	shapeOf(`\bclick\w* \( N , N \)`, nil),
	shapeOf(`<(?:box|bbox|point)> N[\s,]+N(?:[\s,]+N[\s,]+N)? </`, nil),
	shapeOf(`(?:<point\s|\bclick\w* \(|\{) ['"]?x['"]? [:=] ['"]?N['"]? ,? ['"]?y['"]? [:=] ['"]?N`, named), // Molmo, pyautogui
	shapeOf(`\{ "x" : N , N \}`, named),                                                                     // Qwen-VL, now and then
	shapeOf(`<points\s+coords="\d+\s+\d+\s+N\s+N`, named),                                                   // Molmo 2
	shapeOf(`<loc_N><loc_N><loc_N><loc_N>`, func(bin []float64) mark { // Florence-2 names the bin that a corner is in
		return mark{x0: bin[0] + 0.5, y0: bin[1] + 0.5, x1: bin[2] + 0.5, y1: bin[3] + 0.5}
	}),
}

// looseShapes may also be numbers mentioned in passing.
var looseShapes = []shape{
	shapeOf(list, nil),
	shapeOf(`\bx['"]? [:=] ['"]?N['"]? (?:,|and)? ['"]?y['"]? [:=] ['"]?N`, named),
	shapeOf(`\by [:=] N ,? x [:=] N`, func(n []float64) mark { return named([]float64{n[1], n[0]}) }),
	shapeOf(`^[\s*:\x60]*N[\s,]+N(?:[\s,]+N[\s,]+N)?[\s.*\x60]*(?:</answer>)? $`, nil),
}

// looseRefusal is "not there" in what is nearly JSON.
var looseRefusal = regexp.MustCompile(`(?i)\{\s*['"]?found['"]?\s*:\s*false`)

func markedAnswers(text string) []answer {
	answers := findShapes(markedShapes, text)
	for _, at := range looseRefusal.FindAllStringIndex(text, -1) {
		answers = append(answers, answer{absent: true, end: at[1]})
	}
	return answers
}

// looseAnswer returns the last thing in text that looks like coordinates, or nil.
func looseAnswer(text string) *answer {
	return lastOf(append(findShapes(looseShapes, text), markedAnswers(text)...))
}

func findShapes(shapes []shape, text string) []answer {
	if !strings.ContainsAny(text, "0123456789") {
		return nil
	}
	var answers []answer
	for _, s := range shapes {
		for _, at := range s.pattern.FindAllStringSubmatchIndex(text, -1) {
			var groups []string
			for i := 2; i < len(at) && at[i] >= 0; i += 2 {
				groups = append(groups, text[at[i]:at[i+1]])
			}
			n, ok := numbers(groups...)
			if !ok {
				continue
			}
			m, _ := listMark(n)
			if s.convert != nil {
				m = s.convert(n)
			}
			answers = append(answers, answer{mark: m, end: at[1]})
		}
	}
	return answers
}
