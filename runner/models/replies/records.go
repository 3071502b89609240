package replies

import (
	"slices"

	"github.com/focusbench/focusbench/runner/models/replies/internal/syntax"
)

// recordKeys are the keys that make a line such as "point: 3, 4" part of an action. Other lines are prose.
var recordKeys = slices.Concat(
	placeKeys, actionKeys, foundKeys, absentKeys, buttonKeys, countKeys, gestureKeys,
	[]string{"y", "width", "height", "x1", "y1", "x2", "y2", "type", "name", "status", "error", "confidence", windowKey},
)

func isRecordKey(key string) bool { return slices.Contains(recordKeys, key) || isClick(key) }

// recordLine reads a line that holds only keys with plain values. All such
// lines up to the next statement are one action, whatever prose is between.
func (o *outliner) recordLine(nodes []syntax.Node) int {
	if o.midLine || !syntax.StartsWithKey(nodes) || !isRecordKey(syntax.Key(nodes[0].Text)) {
		return 0
	}
	line := nodes[:lineEnd(nodes[:min(len(nodes), longestRecordLine)])]
	fields := syntax.FieldsOf(line)
	if len(fields) > 1 && len(fields[0].Value) == 0 && slices.Contains(placeKeys, fields[0].Key) {
		fields = fields[1:] // as in "point: x=3, y=4"
	}
	if len(line) == longestRecordLine || slices.ContainsFunc(fields, func(f syntax.Field) bool { return !isPlain(f) }) {
		return 0
	}
	if fields[0].Key == "action" {
		o.addHeading(actionHeading)
	}
	for _, f := range fields {
		o.addField(f)
	}
	return len(line)
}

const longestRecordLine = 64 // nodes

// isPlain reports whether a value is one word, a string, numbers or a command.
func isPlain(f syntax.Field) bool {
	isOneWord := len(f.Value) == 1 && (f.Value[0].Kind == syntax.Word || f.Value[0].Kind == syntax.String)
	return isOneWord || syntax.Numbers(f.Value) != nil || isCommand(f)
}

// isCommand reports whether a field is such as "action: CLICK 3, 4".
func isCommand(f syntax.Field) bool {
	return slices.Contains(actionKeys, f.Key) && len(f.Value) > 1 && f.Value[0].Kind == syntax.Word &&
		syntax.Numbers(f.Value[1:]) != nil
}

func (o *outliner) addField(f syntax.Field) {
	if f.Key == "action" && slices.ContainsFunc(o.record, func(f syntax.Field) bool { return f.Key == "action" }) {
		o.endRecord()
	}
	if o.record == nil {
		o.add(part{kind: statement})
		o.recordAt = len(o.parts) - 1
	}
	if isCommand(f) {
		o.record = append(o.record, syntax.Field{Key: f.Key, Value: f.Value[:1]}, syntax.Field{Value: f.Value[1:]})
		return
	}
	o.record = append(o.record, f)
}

func (o *outliner) endRecord() {
	if o.record != nil {
		o.parts[o.recordAt].script = actionsOf("", o.record)
		o.record = nil
	}
}
