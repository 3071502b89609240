// Package acts reads actions out of what a model writes, or out of its calls to a tool.
//
// It knows focusbench's own words, and those of Claude, OpenAI, Gemini, Qwen and UI-TARS. Its errors
// are for the model to read, and come with the actions that stood before the bad one.
package acts

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/scenarios/action"
)

var (
	errNoAction = errors.New(`the reply holds no action; reply with JSON, such as {"action": "wait"}`)
	errBroken   = errors.New("the reply's JSON is broken")
	errSeveral  = errors.New(`the reply holds several answers; give one, or a list of them under "actions"`)
)

// Read returns the actions in a reply.
func Read(text string, frame replies.Frame) ([]action.InPicture, error) {
	text, concluded := replies.Conclusion(text)
	if !concluded {
		return nil, errors.New("the reply ends within its reasoning")
	}
	calls, err := callsIn(text)
	if err != nil {
		return nil, err
	}
	actions, _, err := ReadCalls(calls, frame)
	return actions, err
}

func callsIn(text string) ([]Call, error) {
	if call, ok := writtenCall(text); ok {
		return []Call{call}, nil
	}
	var calls, latest []Call
	gap := ""
	for {
		start := strings.IndexAny(text, "{[")
		if start < 0 {
			break
		}
		gap += text[:min(start, longestGap)]
		value, length := nextValue(text[start:])
		if value == nil && strings.Contains(text[start:start+length], `"action`) {
			return nil, errBroken
		}
		text = text[start+length:]
		found := callsOf(value, 0)
		switch {
		case found == nil:
			gap = notAList
			continue
		case calls == nil || betweenCalls.MatchString(gap):
			calls = append(calls, found...)
		case !slices.EqualFunc(found, latest, Call.equal): // a model may announce its answer, and then give it
			return nil, errSeveral
		}
		latest = found
		gap = ""
	}
	if calls == nil {
		return nil, errNoAction
	}
	return calls, nil
}

// betweenCalls matches what may part the members of one answer.
var betweenCalls = regexp.MustCompile(`^(\s|,|</?tool_call>)*$`)

const (
	longestGap = 200
	notAList   = "-"
)

// nextValue returns the JSON at the start of text, or nil, and how much of text that took to tell.
func nextValue(text string) (value json.RawMessage, length int) {
	decoder := json.NewDecoder(strings.NewReader(text))
	err := decoder.Decode(&value)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, max(1, int(syntax.Offset)-1)
	}
	if err != nil {
		return nil, len(text)
	}
	return value, int(decoder.InputOffset())
}

// callsOf returns the calls that a JSON value states, or nil if it is something else.
func callsOf(value json.RawMessage, depth int) []Call {
	const deepest = 4
	var list []json.RawMessage
	var object struct{ Action, Actions, Name, Arguments json.RawMessage }
	var name string
	switch {
	case depth > deepest:
		return nil
	case json.Unmarshal(value, &list) == nil:
		return callsOfList(list, depth)
	case json.Unmarshal(value, &object) != nil:
		return nil
	case json.Unmarshal(object.Action, &name) == nil && name != "":
		return []Call{{Name: name, Arguments: value}}
	case json.Unmarshal(object.Name, &name) == nil && object.Arguments != nil:
		return []Call{{Name: name, Arguments: object.Arguments}}
	case object.Actions != nil:
		return callsOf(object.Actions, depth+1)
	}
	return callsOf(object.Action, depth+1)
}

// callsOfList keeps a member that is no call as one without a name, so that those after it are not carried out.
func callsOfList(list []json.RawMessage, depth int) []Call {
	var calls []Call
	named := false
	for _, member := range list {
		found := callsOf(member, depth+1)
		if found == nil {
			found = []Call{{}}
		} else {
			named = true
		}
		calls = append(calls, found...)
	}
	if !named {
		return nil
	}
	return calls
}

// UI-TARS writes "Action: click(start_box='(30,40)')".
var (
	callLine     = regexp.MustCompile(`(?s)(?:^|\n)Action: *(\w+)\((.*)\)\s*$`)
	callArgument = regexp.MustCompile(`(?s)(\w+) *= *'((?:[^'\\]|\\.)*)'`)
	callNumber   = regexp.MustCompile(`-?\d+(\.\d+)?`)
	unescape     = strings.NewReplacer(`\n`, "\n", `\t`, "\t", `\'`, `'`, `\"`, `"`, `\\`, `\`)
	// callPlaces gives the member under which each of its places is known.
	callPlaces = map[string]string{
		"point": "start_coordinate", "start_point": "start_coordinate", "start_box": "start_coordinate",
		"end_point": "coordinate", "end_box": "coordinate",
	}
)

func writtenCall(text string) (Call, bool) {
	line := callLine.FindStringSubmatch(text)
	if line == nil {
		return Call{}, false
	}
	arguments := map[string]any{}
	for _, argument := range callArgument.FindAllStringSubmatch(line[2], -1) {
		if place, isPlace := callPlaces[argument[1]]; isPlace {
			arguments[place] = numbersIn(argument[2])
		} else {
			arguments[argument[1]] = unescape.Replace(argument[2])
		}
	}
	encoded, _ := json.Marshal(arguments) // it holds strings and finite numbers
	return Call{Name: line[1], Arguments: encoded}, true
}

func numbersIn(text string) []float64 {
	numbers := []float64{}
	for _, digits := range callNumber.FindAllString(text, -1) {
		if n, err := json.Number(digits).Float64(); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}
