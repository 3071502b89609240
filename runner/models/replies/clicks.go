package replies

import (
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/models/replies/internal/lexicon"
	"github.com/focusbench/focusbench/runner/models/replies/internal/syntax"
)

var (
	// idleActions leave the screen as it is, so a click that follows one is still the first thing done.
	idleActions = []string{"wait", "sleep", "screenshot", "take_screenshot", "cursor_position"}
	moveActions = []string{"move", "move_to", "mouse_move"}
	// stopActions end a task, and refuse it unless they report success.
	stopActions = []string{"terminate", "fail", "give_up", "abort", "refuse", "refusal", "impossible"}

	foundKeys = []string{
		"found", "found_target_application", "element_found", "target_found", "is_found", "exists", "present", "visible",
	}
	absentKeys = []string{"absent", "not_found", "not_there", "infeasible"}
	statusKeys = []string{"status", "error", "result", "answer"}
	remarkKeys = []string{"reason", "note", "message", "comment", "explanation", "warning", "refusal"}

	buttonKeys = []string{"button", "mouse_button", "btn"}
	countKeys  = []string{"clicks", "click_count", "num_clicks", "n_clicks", "times", "repeat"}
	// gestureKeys belong to drags, scrolls, and clicks with keys held down.
	gestureKeys = []string{
		"to", "to_x", "end", "end_x", "end_box", "end_point", "end_coordinate", "start_coordinate", "coordinate2",
		"direction", "dx", "dy", "delta_y", "double", "keys", "modifier", "modifiers", "ctrl", "shift", "alt_key",
	}

	isSuccess = oneOf("success", "done", "complete", "completed", "finished")
	isFailure = oneOf("failure", "failed", "fail", "error", "refused", "unsure", "uncertain", "ambiguous")
)

// firstClick reads the first action of a script that does anything.
func firstClick(script []action) answer[mark] {
	var pointer answer[mark]
	for _, a := range script {
		switch {
		case slices.Contains(idleActions, a.name):
			pointer.stance = unusable
		case slices.Contains(moveActions, a.name):
			m, _ := a.place()
			pointer = answer[mark]{stance: unusable, value: m}
		case a.name == click && pointer.value != (mark{}) && a.clicksInPlace():
			return placed(pointer.value)
		default:
			if found := a.asClick(); found.stance != silent {
				return found
			}
		}
	}
	return answer[mark]{stance: pointer.stance}
}

// asClick returns where a clicks, if it is one left click.
func (a action) asClick() answer[mark] {
	m, hasPlace := a.place()
	switch {
	case a.saysAbsent():
		return answer[mark]{stance: absent}
	case a.name != "" && a.name != click, a.isModified():
		return answer[mark]{stance: unusable}
	case hasPlace && m.isNowhere(), !hasPlace && a.leavesEmpty(append([]string{"objects"}, placeKeys...)):
		return answer[mark]{stance: absent}
	case a.reportsFailure(), !hasPlace && a.has(holdsNumber, append([]string{""}, placeKeys...)...):
		return answer[mark]{stance: unusable}
	case hasPlace:
		return placed(m)
	}
	return answer[mark]{}
}

// clicksInPlace reports whether a is a plain click wherever the pointer is.
func (a action) clicksInPlace() bool {
	return !a.isModified() && !a.has(isSet, placeKeys...) && !a.has(isSet, "", "element", "target")
}

// saysAbsent reports whether a says outright that what was asked for is not there.
func (a action) saysAbsent() bool {
	if slices.Contains(stopActions, a.name) {
		return !a.has(isSuccess, "status", "")
	}
	saysSo := func(f syntax.Field) bool { return !isNull(f) && lexicon.Only(f.Text(), lexicon.Absent) }
	return lexicon.Only(a.name, lexicon.Absent) || a.has(isFalse, foundKeys...) || a.has(isTrue, absentKeys...) ||
		a.has(saysSo, foundKeys...) || a.has(saysSo, statusKeys...)
}

// leavesEmpty reports whether a gives nothing but null under the keys, as in {"point": null}.
func (a action) leavesEmpty(keys []string) bool {
	filled := func(f syntax.Field) bool { return !isNull(f) }
	return a.has(isNull, keys...) && !a.has(filled, keys...) && !a.has(filled, "y") && !a.has(isTrue, foundKeys...)
}

// reportsFailure reports whether a's other arguments disown its numbers.
func (a action) reportsFailure() bool {
	unconfirmed := func(f syntax.Field) bool { return !isTrue(f) }
	refuses := func(f syntax.Field) bool { return endsRefusing(lexicon.Cues(lexicon.Split(f.Text()))) }
	if a.has(isSet, "error") || a.has(isFailure, "status") || a.has(unconfirmed, "found", "found_target_application") {
		return true
	}
	return a.has(isFalse, "success", "ok") || !a.called && !a.has(isTrue, foundKeys...) && a.has(refuses, remarkKeys...)
}

// isModified reports whether a's arguments make it more than one plain press of the left button.
func (a action) isModified() bool {
	notOnce := func(f syntax.Field) bool { return !isNull(f) && !slices.Equal(syntax.Numbers(f.Value), []float64{1}) }
	if a.has(isOtherButton, buttonKeys...) || a.has(notOnce, countKeys...) || a.has(isSet, gestureKeys...) {
		return true
	}
	// These keys mean something else where no action is named.
	return a.called && (a.has(notOnce, "count") || a.has(oneOf("true"), "right") || a.has(holdsModifier, "text", "key"))
}

// isOtherButton lets an unknown word pass, since "button" may hold a control's label.
func isOtherButton(f syntax.Field) bool {
	others := strings.Fields("right r middle m secondary auxiliary wheel back forward x1 x2 2 3 4 5 右 中")
	return slices.ContainsFunc(lexicon.Split(f.Text()), func(word string) bool { return slices.Contains(others, word) })
}

// holdsModifier reports whether a value is such as "ctrl+shift". Claude puts the keys to hold under "text".
func holdsModifier(f syntax.Field) bool {
	first, _, _ := strings.Cut(strings.ToLower(f.Text()), "+")
	return slices.Contains(strings.Fields("ctrl control shift alt option cmd command meta super win"), first)
}

func holdsNumber(f syntax.Field) bool {
	return slices.ContainsFunc(f.Value, func(n syntax.Node) bool {
		return n.Kind == syntax.Number || holdsNumber(syntax.Field{Value: n.Items})
	})
}
