package replies

import (
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/models/replies/internal/lexicon"
	"github.com/focusbench/focusbench/runner/models/replies/internal/syntax"
)

// An outline is a reply in order: its statements, and the prose around them.
type outline []part

type part struct {
	kind partKind
	// startsLine says that no word comes before the part on its line.
	startsLine bool
	cue        lexicon.Cue // of a phrase
	place      *mark       // of a mention
	script     []action    // of a statement
}

type partKind uint8

const (
	phrase        partKind = iota
	stop                   // the end of a sentence or a line
	mention                // a point or a box that nothing marks as an answer
	statement              // JSON, calls, tags or lines of keys and values
	answerHeading          // "Answer:", "Final answer:" or <answer>
	actionHeading          // "Action:"
)

// labelTags hold the name of what a box is around.
var labelTags = []string{"ref", "object_ref"}

// isElement reports whether a tag is part of an action. Other tags are only markup.
func isElement(name string) bool {
	return isRecordKey(name) || slices.Contains(labelTags, name) || lexicon.In(name).Has(lexicon.OtherAction|lexicon.Typing)
}

// parse returns the nodes of what follows a reply's reasoning, or none if the reply is unfinished or too long.
func parse(text string) []syntax.Node {
	if len(text) > MaxBytes {
		return nil
	}
	text, ok := Conclusion(text)
	if !ok {
		return nil
	}
	nodes, _ := syntax.Parse(text, isElement)
	return nodes
}

func outlineOf(nodes []syntax.Node) outline {
	var o outliner
	o.read(nodes)
	o.endSentence()
	o.endRecord()
	return o.parts
}

type outliner struct {
	parts outline
	// pending holds the words that are not yet cut into phrases.
	pending []string
	// midLine and midSentence say that the line, or the sentence, has begun.
	midLine, midSentence bool
	// afterColon says that the sentence goes on past the end of the line.
	afterColon bool
	// record holds the lines of keys and values so far, which become the statement at recordAt.
	record   syntax.Fields
	recordAt int
}

func (o *outliner) read(nodes []syntax.Node) {
	// Each rule returns how many nodes it took. The last takes any.
	rules := []func([]syntax.Node) int{o.recordLine, o.heading, o.namedMention, o.listedMention, o.bins, o.node}
	for len(nodes) > 0 {
		for _, rule := range rules {
			if taken := rule(nodes); taken > 0 {
				nodes = nodes[taken:]
				break
			}
		}
	}
}

func (o *outliner) heading(nodes []syntax.Node) int {
	if o.midSentence {
		return 0
	}
	var texts []string
	for _, n := range nodes[:min(len(nodes), 5)] {
		if n.Kind != syntax.Word && !n.Is(":") {
			break
		}
		texts = append(texts, strings.ToLower(n.Text))
		if kind, ok := headings[strings.Join(texts, " ")]; ok {
			o.addHeading(kind)
			return len(texts)
		}
	}
	return 0
}

var headings = map[string]partKind{
	"answer :": answerHeading, "final answer :": answerHeading, "final answer is": answerHeading,
	"my final answer :": answerHeading, "my final answer is": answerHeading, "the final answer is": answerHeading,
	"答 案 :": answerHeading, "最 终 答 案 :": answerHeading, "action :": actionHeading, "actions :": actionHeading,
}

func (o *outliner) addHeading(kind partKind) {
	if kind == answerHeading {
		o.endRecord()
	}
	o.add(part{kind: kind})
	o.midLine = false
	o.midSentence = false
}

// namedMention reads "x=3, y=4" in a sentence, and "window: 2".
func (o *outliner) namedMention(nodes []syntax.Node) int {
	const length = 3 // a key, a sign and a number
	isNamed := func(at int) bool {
		return at+length <= len(nodes) && syntax.StartsWithKey(nodes[at:]) && nodes[at+2].Kind == syntax.Number
	}
	if !isNamed(0) {
		return 0
	}
	if syntax.Key(nodes[0].Text) == windowKey {
		o.addStatement(actionsOf("", syntax.FieldsOf(nodes[:length])))
		return length
	}
	for second := length; second <= length+2; second++ { // "px" and a comma may come between
		if isNamed(second) {
			m, ok := namedPlace(syntax.FieldsOf(slices.Concat(nodes[:length], nodes[second:second+length])))
			if !ok {
				return 0
			}
			o.add(part{kind: mention, place: &m})
			return second + length
		}
	}
	return 0
}

// listedMention reads "(3, 4)", "(1, 2), (3, 4)", or a line of numbers.
func (o *outliner) listedMention(nodes []syntax.Node) int {
	const longestLine = 12
	end := 0
	switch {
	case nodes[0].Kind == syntax.Number && !o.midLine:
		end = lineEnd(nodes[:min(len(nodes), longestLine)])
	case nodes[0].Kind == syntax.Group:
		end = 1
		// In a sentence, two pairs with a space between may as well be two points.
		if corners := cornersEnd(nodes); corners > 0 && (!o.midLine || nodes[corners-1].Glued) {
			end = corners
		}
	}
	m, ok := listedPlace(nodes[:end])
	if !ok || end == longestLine {
		return 0
	}
	o.add(part{kind: mention, place: &m})
	return end
}

func lineEnd(nodes []syntax.Node) int {
	if end := slices.IndexFunc(nodes, func(n syntax.Node) bool { return n.Is("\n") }); end >= 0 {
		return end
	}
	return len(nodes)
}

// cornersEnd returns how many nodes make up two pairs of numbers at the start of nodes, or 0.
func cornersEnd(nodes []syntax.Node) int {
	second := 1
	if len(nodes) > 1 && nodes[1].Is(",") {
		second = 2
	}
	if second < len(nodes) && isPair(nodes[0]) && isPair(nodes[second]) {
		return second + 1
	}
	return 0
}

func isPair(n syntax.Node) bool { return n.Kind == syntax.Group && len(syntax.Numbers(n.Items)) == 2 }

// bins reads <loc_3><loc_4>. Florence-2 gives the bin that each corner of a box is in, and means its middle.
func (o *outliner) bins(nodes []syntax.Node) int {
	var numbers []syntax.Node
	for _, n := range nodes {
		if n.Kind != syntax.Bin {
			break
		}
		numbers = append(numbers, syntax.Node{Kind: syntax.Number, Value: n.Value})
	}
	taken := len(numbers)
	if taken == 0 {
		return 0
	}
	if taken%4 == 0 {
		numbers = numbers[:4]
		for i := range numbers {
			numbers[i].Value += 0.5
		}
	}
	o.addStatement(actionsOf("", syntax.Fields{{Key: "box", Value: numbers}}))
	return taken
}

func (o *outliner) node(nodes []syntax.Node) int {
	switch n := nodes[0]; n.Kind {
	case syntax.Word:
		o.say(lexicon.Split(n.Text)...)
	case syntax.Symbol:
		o.symbol(nodes)
	case syntax.String:
		o.quotation(n)
	case syntax.Group:
		o.group(n)
	case syntax.Call:
		o.call(n)
	case syntax.Element:
		o.element(n)
	}
	return 1
}

func (o *outliner) symbol(nodes []syntax.Node) {
	n := nodes[0]
	isEllipsis := n.Is("…") || n.Is(".") && len(nodes) > 1 && nodes[1].Is(".")
	switch {
	case n.Is("#") && len(nodes) > 1 && nodes[1].Kind == syntax.Call: // code that is commented out
		o.add(part{kind: phrase, cue: lexicon.Negation})
	case n.Is("?") || isEllipsis:
		o.add(part{kind: phrase, cue: lexicon.Hedge})
		o.endSentence()
	case n.Is(".!#"):
		o.endSentence()
	case n.Is(",;:"):
		o.pending = append(o.pending, lexicon.Pause)
		o.afterColon = n.Is(":")
	case n.Is("\n"):
		if !o.afterColon {
			o.endSentence()
		}
		o.midLine = false
		o.midSentence = false
	}
}

// quotation takes a few quoted words for a label, such as "Don't save", which says nothing about the answer.
func (o *outliner) quotation(n syntax.Node) {
	const longestLabel = 5
	isLabel := len(n.Items) <= longestLabel && !holdsNumber(syntax.Field{Value: n.Items})
	if isLabel && o.midLine {
		o.add(part{kind: phrase, cue: lexicon.Plain})
		return
	}
	o.read(n.Items)
}

func (o *outliner) group(n syntax.Node) {
	fields := syntax.FieldsOf(n.Items)
	members := syntax.Trim(n.Items)
	isList := n.Text == "[" && len(members) > 0 && len(structures(members[:1])) > 0
	if n.IsObject() && fields.Keyed() || isList {
		o.addStatement(actionsIn([]syntax.Node{n}))
	} else if m, ok := namedPlace(fields); ok && len(fields) == 2 {
		o.add(part{kind: mention, place: &m})
	} else if len(syntax.Numbers(n.Items)) > 2 {
		o.add(part{kind: phrase, cue: lexicon.Hedge}) // numbers that make no one place
	} else {
		o.read(n.Items)
	}
}

func (o *outliner) call(n syntax.Node) {
	name := n.Text
	if last := len(o.pending) - 1; last >= 0 && lexicon.Only(o.pending[last]+" "+name, lexicon.OtherAction) {
		name = o.pending[last] + " " + name // as in "right click(3, 4)"
	}
	fields := syntax.FieldsOf(n.Items)
	isCode := strings.ContainsAny(name, "._") || lexicon.In(name).Has(lexicon.Click|lexicon.OtherAction|lexicon.Typing)
	if isCode || !o.midLine || fields.Keyed() {
		o.addStatement(actionsOf(name, fields))
		return
	}
	// It is a word with no space before its bracket.
	o.say(lexicon.Split(n.Text)...)
	o.read([]syntax.Node{{Kind: syntax.Group, Text: "(", Items: n.Items}})
}

func (o *outliner) element(n syntax.Node) {
	fields := syntax.FieldsOf([]syntax.Node{n})
	children := syntax.FieldsOf(n.Items)
	script := actionsOf("", fields)
	_, hasPlace := script[0].place()
	switch {
	case slices.Contains(labelTags, n.Text):
	case !isRecordKey(fields[0].Key), n.Text == "type" && children.Keyed():
		o.addStatement(actionsOf(n.Text, children))
	case hasPlace && !isCommand(fields[0]):
		o.addStatement(script)
	case isPlain(fields[0]) || slices.Contains(placeKeys, fields[0].Key):
		o.addField(fields[0])
	case slices.Contains(actionKeys, fields[0].Key):
		o.addHeading(actionHeading)
		o.read(n.Items)
	default:
		o.read(n.Items)
	}
}

func (o *outliner) say(more ...string) {
	if !o.midSentence {
		o.pending = append(o.pending, lexicon.Start)
	}
	o.pending = append(o.pending, more...)
	o.midLine = true
	o.midSentence = true
	o.afterColon = false
}

func (o *outliner) endPhrases() {
	for _, cue := range lexicon.Cues(o.pending) {
		o.parts = append(o.parts, part{kind: phrase, cue: cue})
	}
	o.pending = o.pending[:0]
}

func (o *outliner) endSentence() {
	o.pending = append(o.pending, lexicon.Pause)
	o.endPhrases()
	if last := len(o.parts) - 1; last >= 0 && o.parts[last].kind != stop {
		o.parts = append(o.parts, part{kind: stop})
	}
	o.midSentence = false
}

func (o *outliner) add(p part) {
	o.endPhrases()
	p.startsLine = !o.midLine
	o.parts = append(o.parts, p)
	o.say()
}

func (o *outliner) addStatement(script []action) {
	o.endRecord()
	o.add(part{kind: statement, script: script})
}
