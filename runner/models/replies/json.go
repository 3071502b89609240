package replies

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
)

// The keys under which model families put their answers, in order of preference.
var (
	boxKeys     = []string{"bounding_box", "box_2d", "bbox_2d", "bbox", "box"}
	pointKeys   = []string{"point", "point_2d", "points", "coordinate", "coordinates", "click_point", "position", "location", "center", "centre", "x", "start_box"}
	wrapperKeys = []string{"arguments", "args", "input", "parameters", "functionCall", "actions", "action", "click", "answer", "result", "objects", "target"}
	answerKeys  = slices.Concat(pointKeys, boxKeys, wrapperKeys)
)

// A jsonValue is a JSON object, or a list of objects, that ends at end in a reply.
type jsonValue struct {
	value any
	end   int
}

func isJSON(text string) bool { return json.Valid([]byte(text)) }

// splitJSON returns the JSON objects in text, and text with spaces in their place.
func splitJSON(text string) (values []jsonValue, prose string) {
	rest := []byte(text)
	for at := 0; at < len(text); at++ {
		if text[at] != '{' && text[at] != '[' {
			continue
		}
		var value any
		decoder := json.NewDecoder(strings.NewReader(text[at:]))
		decoder.UseNumber()
		err := decoder.Decode(&value)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			at += max(0, int(syntax.Offset)-2) // go on from the offending byte, so that no text is read twice
			continue
		} else if err != nil {
			break
		}
		end := at + int(decoder.InputOffset())
		if strings.Contains(text[at:end], "{") {
			values = append(values, jsonValue{value, end})
			copy(rest[at:end], strings.Repeat(" ", end-at))
		}
		at = end - 1
	}
	return values, string(rest)
}

func jsonAnswers(values []jsonValue) []answer {
	var answers []answer
	for _, v := range values {
		if object, _ := v.value.(map[string]any); saysAbsent(object) {
			answers = append(answers, answer{absent: true, end: v.end})
		} else if m, ok := markOf(v.value); ok {
			answers = append(answers, answer{mark: m, end: v.end})
		}
	}
	return answers
}

func saysAbsent(object map[string]any) bool {
	null := func(key string) bool {
		value, present := object[key]
		return present && value == nil
	}
	return isFalse(object["found"]) || object["found"] != true && null("x") && null("y") ||
		object["absent"] == true || object["not_found"] == true || object["not_there"] == true
}

func isFalse(value any) bool { return value == false || value == "false" }

// markOf finds the point or box in a JSON value. Of a list of them it takes the first.
func markOf(value any) (mark, bool) {
	switch v := value.(type) {
	case map[string]any:
		if m, ok := namedMark(v); ok {
			return m, true
		}
		return keyedMark(v, answerKeys)
	case []any:
		if n, ok := numbers(v...); ok {
			return listMark(n)
		}
		if len(v) == 2 { // a box as two corners
			a, _ := v[0].([]any)
			b, _ := v[1].([]any)
			if n, ok := numbers(slices.Concat(a, b)...); ok && len(a) == 2 && len(b) == 2 {
				return listMark(n)
			}
		}
		for _, element := range v {
			if m, ok := markOf(element); ok {
				return m, true
			}
		}
	case string:
		if a := looseAnswer(v); a != nil && !a.absent {
			return a.mark, true
		}
	}
	return mark{}, false
}

func keyedMark(object map[string]any, keys []string) (mark, bool) {
	for _, key := range keys {
		if m, ok := markOf(object[key]); ok {
			return m, true
		}
	}
	return mark{}, false
}

// namedMark reads coordinates that are given by name.
func namedMark(o map[string]any) (mark, bool) {
	for _, k := range [][2]string{{"width", "height"}, {"w", "h"}} {
		if n, ok := numbers(o["x"], o["y"], o[k[0]], o[k[1]]); ok {
			return mark{x0: n[0], y0: n[1], x1: n[0] + n[2], y1: n[1] + n[3]}, true
		}
	}
	for _, k := range [][4]string{
		{"x", "y", "x", "y"}, {"X", "Y", "X", "Y"}, {"x1", "y1", "x2", "y2"}, {"x_min", "y_min", "x_max", "y_max"},
		{"xmin", "ymin", "xmax", "ymax"}, {"left", "top", "right", "bottom"},
	} {
		if n, ok := numbers(o[k[0]], o[k[1]], o[k[2]], o[k[3]]); ok {
			return mark{x0: n[0], y0: n[1], x1: n[2], y1: n[3]}, true
		}
	}
	return mark{}, false
}

func numbers[T any](values ...T) ([]float64, bool) {
	list := make([]float64, len(values))
	for i, value := range values {
		var ok bool
		if list[i], ok = number(value); !ok {
			return nil, false
		}
	}
	return list, true
}

// number reads a number, quoted or not, that could be a coordinate.
func number(value any) (float64, bool) {
	const farthest = 1e12
	if list, ok := value.([]any); ok && len(list) == 1 { // as in {"x": [300], "y": [200]}
		value = list[0]
	}
	text, _ := value.(string)
	text = strings.TrimSuffix(text, "px")
	if n, ok := value.(json.Number); ok {
		text = n.String()
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || !(math.Abs(n) < farthest) {
		return 0, false
	}
	return n, true
}
