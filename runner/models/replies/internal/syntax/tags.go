package syntax

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A tag is XML's, or a special token such as <|box_start|>.
type tag struct {
	name       string
	attributes string
	closing    bool
	empty      bool
}

// isTag tells the inside of a tag from words that stand between "<" and ">".
func isTag(text string) bool {
	name := strings.TrimLeft(text, "|/")
	if name == "" || !unicode.IsLetter(rune(name[0])) {
		return false
	}
	return strings.Contains(name, "=") || !strings.Contains(strings.TrimRight(name, " /"), " ")
}

func readTag(text string) tag {
	text = strings.Trim(text, "|")
	t := tag{closing: strings.HasPrefix(text, "/"), empty: strings.HasSuffix(text, "/")}
	t.name = strings.Trim(text, "/")
	if end := strings.IndexAny(t.name, " =\n\t"); end >= 0 {
		t.attributes = t.name[end:]
		t.name = t.name[:end]
	}
	t.name = strings.ToLower(t.name[strings.LastIndex(t.name, ":")+1:])
	name, ends := strings.CutSuffix(strings.TrimSuffix(t.name, "_start"), "_end")
	t.name = name
	t.closing = t.closing || ends || name == "end"
	return t
}

// namedTags take their name from an attribute, as in <function=click> and <parameter name="x">.
var namedTags = map[string]Kind{
	"function": Call, "invoke": Call, "tool": Call, "parameter": Element, "param": Element, "arg": Element,
}

func (p *parser) addTag(text string) {
	t := readTag(text)
	digits, isBin := strings.CutPrefix(t.name, "loc_")
	bin, err := strconv.ParseUint(digits, 10, 16)
	switch {
	case isBin && err == nil:
		p.nodes = append(p.nodes, Node{Kind: Bin, Value: float64(bin)})
	case t.name == "answer" || t.name == "tool_call":
		p.addSection(t)
	case t.closing:
		p.close("/" + t.name)
	case namedTags[t.name] != 0 || p.isElement(t.name):
		p.begin(Node{Kind: Symbol, Text: "<"}, p.element(t), "/"+t.name)
		if t.empty {
			p.close("/" + t.name)
		}
	}
}

// addSection puts a tag's content on lines of its own, and reads <answer> as "answer:".
func (p *parser) addSection(t tag) {
	for t.closing && p.braces > 0 {
		p.close("}") // the tag shows that the text was not cut off
	}
	p.nodes = append(p.nodes, lineBreak)
	if t.name == "answer" && !t.closing {
		p.nodes = append(p.nodes, Node{Kind: Word, Text: t.name}, Node{Kind: Symbol, Text: ":"})
	}
}

func (p *parser) element(t tag) Node {
	attributes := p.inner(t.attributes)
	equals := slices.IndexFunc(attributes, func(n Node) bool { return n.Is("=") })
	if kind := namedTags[t.name]; kind != 0 && equals >= 0 && equals+1 < len(attributes) {
		return Node{Kind: kind, Text: attributes[equals+1].Text}
	}
	return Node{Kind: Element, Text: t.name, Items: attributes}
}
