package replies

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/models/replies/internal/lexicon"
	"github.com/focusbench/focusbench/runner/models/replies/internal/syntax"
)

// An action is what a model asks for, in whatever shape it wrote it.
type action struct {
	// name is in snake case, such as "right_click". Every name for one left click becomes "click".
	// It is "" if the model gave only arguments, as in {"x": 3, "y": 4}.
	name string
	// called says that the model named an action or a tool.
	called bool
	// layers are the arguments, by the objects that they were nested in, the outermost first.
	layers []syntax.Fields
}

const click = "click"

var (
	// actionKeys name the action, whatever their value.
	actionKeys = []string{
		"action", "action_type", "action_name", "next_action", "operation", "op", "function", "function_name",
		"tool", "tool_name", "click_type", "mouse_action", "gesture", "interaction", "动作", "操作",
	}
	// labelKeys may name the action or the control: {"type": "scroll"}, but {"type": "button"}.
	labelKeys = []string{"type", "name", "cmd", "event", "event_type", "kind", "method", "verb", "act"}
	// argumentKeys hold the arguments of a tool.
	argumentKeys = []string{"arguments", "args", "input", "parameters", "params", "action_input", "action_inputs"}
	// wrapperKeys hold more of the action, or a list of actions. "" holds a call's positional arguments.
	wrapperKeys = slices.Concat(argumentKeys, []string{
		"", "action", "actions", "next_action", "function", "function_call", "tool_call", "tool_calls", "tool_use",
		"answer", "result", "results", "output", "response", "data", "code", "locate", "objects", "target", "element",
		"point", "coordinate",
	})
)

// actionsOf returns the action that has the given name and arguments, then any others that the arguments list.
func actionsOf(name string, arguments syntax.Fields) []action {
	var first action
	others := first.absorb(name, "", arguments)
	return append([]action{first}, others...)
}

// actionsIn returns the actions of the objects and calls in nodes.
func actionsIn(nodes []syntax.Node) []action {
	var actions []action
	for _, n := range structures(nodes) {
		actions = append(actions, actionsOf(callName(n), syntax.FieldsOf(n.Items))...)
	}
	return actions
}

// structures returns the objects and calls in nodes, and those in its lists and strings.
func structures(nodes []syntax.Node) []syntax.Node {
	var found []syntax.Node
	for _, n := range nodes {
		if n.IsObject() || n.Kind == syntax.Call {
			found = append(found, n)
		} else if n.Kind == syntax.String || n.Kind == syntax.Group && n.Text == "[" {
			found = append(found, structures(n.Items)...)
		}
	}
	return found
}

func callName(n syntax.Node) string {
	if n.Kind != syntax.Call {
		return ""
	}
	return n.Text
}

// absorb adds a layer of arguments, found under key, to a, with the layers nested in it.
// Of a list it takes the first member, and returns the rest as actions of their own.
func (a *action) absorb(name, key string, fields syntax.Fields) (others []action) {
	a.rename(name)
	a.layers = append(a.layers, fields)
	names := namingOf(key, fields)
	for _, f := range fields {
		if !isWrapper(f.Key) {
			a.rename(names.nameIn(f))
			continue
		}
		if isClick(f.Key) {
			a.rename(click)
		}
		if children := syntax.FieldsOf(f.Value); children.Keyed() && f.Key != "" {
			others = append(others, a.absorb("", f.Key, children)...)
		} else if nested := structures(f.Value); len(nested) > 0 {
			others = append(others, a.absorb(callName(nested[0]), f.Key, syntax.FieldsOf(nested[0].Items))...)
			others = append(others, actionsIn(nested[1:])...)
		} else {
			a.rename(names.nameIn(f))
		}
	}
	return others
}

func isWrapper(key string) bool { return slices.Contains(wrapperKeys, key) || isClick(key) }

// A naming says which keys of an object surely name its action, and which may.
type naming struct{ sure, possible []string }

// namingOf returns the naming of an object that was found under key.
func namingOf(key string, fields syntax.Fields) naming {
	has := func(keys ...string) bool {
		return slices.ContainsFunc(fields, func(f syntax.Field) bool { return slices.Contains(keys, f.Key) })
	}
	switch {
	case key == "action" || key == "actions":
		return naming{sure: append([]string{"name", "type"}, actionKeys...), possible: labelKeys}
	case has(argumentKeys...):
		return naming{sure: append([]string{"name"}, actionKeys...), possible: labelKeys}
	case key == "target" || key == "element":
		return naming{sure: actionKeys}
	case has("id"): // an agent's reply may repeat the user's command
		return naming{sure: actionKeys, possible: labelKeys}
	}
	return naming{sure: actionKeys, possible: append([]string{"command"}, labelKeys...)}
}

// isOtherType tests for names that are too common as words to count in prose or as a control's name.
var isOtherType = oneOf("right", "middle", "double", "triple", "long", "key", "wait", "zoom", "write")

// nameIn returns the name that a field gives to its action, or "".
func (n naming) nameIn(f syntax.Field) string {
	const noClick = lexicon.OtherAction | lexicon.Typing
	text := f.Text()
	switch {
	case text == "null":
		return ""
	case slices.Contains(n.sure, f.Key) && syntax.Numbers(f.Value) == nil:
		return text
	case slices.Contains(n.possible, f.Key):
		// A phrase, such as "Scroll to top", is a control's label.
		isVerb := lexicon.Only(text, noClick) || !strings.Contains(text, " ") && lexicon.In(text).Has(noClick)
		if isVerb || isClick(text) || f.Key != "name" && isOtherType(f) {
			return text
		}
	case lexicon.In(f.Key).Has(lexicon.OtherAction) && isSet(f):
		return f.Key
	}
	return ""
}

// rename notes one of a's names. Any other action outranks a click, which outranks the name of a tool.
func (a *action) rename(name string) {
	if name == "" {
		return
	}
	a.called = true
	if a.name != "" && a.name != click {
		return
	}
	if !strings.Contains(name, " ") {
		name = name[strings.LastIndex(name, ".")+1:] // without its module
	}
	if isClick(name) || describesClick(name) {
		a.name = click
	} else if !lexicon.Only(name, lexicon.Tool) {
		a.name = cmp.Or(syntax.Key(name), name)
	}
}

// isClick reports whether name is one for a left click, such as "tap" or "click_at".
func isClick(name string) bool {
	return lexicon.Only(name, lexicon.Click|lexicon.Tool) && lexicon.In(name).Has(lexicon.Click)
}

// describesClick reports whether text is such as "Click the Save button".
func describesClick(text string) bool {
	verb, _, ok := strings.Cut(text, " ")
	return ok && isClick(verb) && !lexicon.In(text).Has(doubts)
}

// arguments yields a's arguments that have one of the keys, the outermost first.
func (a action) arguments(keys ...string) iter.Seq[syntax.Field] {
	return func(yield func(syntax.Field) bool) {
		for _, layer := range a.layers {
			for _, f := range layer {
				if slices.Contains(keys, f.Key) && !yield(f) {
					return
				}
			}
		}
	}
}

// has reports whether an argument with one of the keys passes the test.
func (a action) has(test func(syntax.Field) bool, keys ...string) bool {
	for f := range a.arguments(keys...) {
		if test(f) {
			return true
		}
	}
	return false
}

// oneOf returns a test for a value that, in snake case, is one of those given.
func oneOf(values ...string) func(syntax.Field) bool {
	return func(f syntax.Field) bool { return slices.Contains(values, syntax.Key(f.Text())) }
}

var (
	isTrue  = oneOf("true", "yes", "1", "1_0")
	isFalse = oneOf("false", "no", "0", "0_0")
)

// isNull reports whether a value is null or empty, or a list of nothing else.
func isNull(f syntax.Field) bool {
	return !slices.ContainsFunc(f.Value, func(n syntax.Node) bool {
		if n.Kind == syntax.Group {
			return !isNull(syntax.Field{Value: n.Items})
		}
		return !n.Is(",\n") && !slices.Contains([]string{"null", "none", "nil", "n/a"}, strings.ToLower(n.Text)) &&
			(n.Kind != syntax.String || n.Text != "")
	})
}

func isSet(f syntax.Field) bool { return !isNull(f) && !isFalse(f) }
