// Package syntax turns a reply into a tree, in time proportional to its length.
//
// One forgiving grammar covers JSON, Python, tags and the prose around them:
//
//	nodes   = { Word | Number | String | Symbol | Group | Call | Element | Bin }
//	Group   = "(" nodes ")" | "[" nodes "]" | "{" nodes "}"
//	Call    = Word "(" nodes ")" | "<function=NAME>" nodes "</function>"
//	Element = "<NAME attributes>" nodes "</NAME>" | "<parameter=NAME>" nodes "</parameter>"
//	fields  = nodes { (Word | String) (":" | "=") nodes | Element }
//
// [Parse] gives the nodes, and [FieldsOf] reads any run of them as fields. Neither knows what they mean.
package syntax

import (
	"slices"
	"strings"
)

// A Kind is a kind of node.
type Kind uint8

// The kinds, and what the Text of each holds.
const (
	Word    Kind = iota + 1
	Number       // as written
	String       // without quotes or escapes; its Items are that text, parsed
	Symbol       // one character; a tab counts as a line break
	Group        // the opening bracket
	Call         // the function's name
	Element      // the tag's name; its Items are its content, then its attributes
	Bin          // <loc_300>, with the Value 300
	rawTag       // a token that the parser has yet to read
)

// A Node is a piece of a reply.
type Node struct {
	Kind Kind
	// Glued says that no space comes before the node.
	Glued bool
	Text  string
	Value float64
	Items []Node
}

var lineBreak = Node{Kind: Symbol, Text: "\n"}

// Is reports whether n is one of the symbols.
func (n Node) Is(symbols string) bool { return n.Kind == Symbol && strings.Contains(symbols, n.Text) }

// IsObject reports whether n is in braces.
func (n Node) IsObject() bool { return n.Kind == Group && n.Text == "{" }

// The limits on nesting bound how often any text is read.
const (
	deepestBrackets = 32
	deepestStrings  = 3
)

// Parse returns the nodes of text. Tags whose name isElement rejects are left out, and their content
// stays. It returns false if the text stops in the middle of an answer, or is nested too deeply.
func Parse(text string, isElement func(name string) bool) ([]Node, bool) {
	return parse(text, isElement, 0)
}

func parse(text string, isElement func(string) bool, depth int) ([]Node, bool) {
	p := parser{tokenizer: tokenizer{text: text, searched: map[quoting]int{}}, isElement: isElement, depth: depth}
	for token, ok := p.next(); ok; token, ok = p.next() {
		p.add(token)
		if len(p.open) > deepestBrackets {
			return nil, false
		}
	}
	return p.finish()
}

type parser struct {
	tokenizer
	isElement func(name string) bool
	// depth counts the strings and tags that the text is inside.
	depth int
	// nodes is flat until a bracket closes, so that one that never does leaves its content in place.
	nodes []Node
	open  []opening
}

// An opening is a bracket or a tag that awaits its closer.
type opening struct {
	closer string
	// at is its index in nodes, where node will go.
	at   int
	node Node
}

var closingBrackets = map[string]string{"(": ")", "[": "]", "{": "}"}

func (p *parser) add(token Node) {
	switch {
	case token.Kind == rawTag:
		p.addTag(token.Text)
	case token.Kind == String:
		token.Items = p.inner(token.Text)
		p.nodes = append(p.nodes, token)
	case token.Is("([{"):
		p.begin(token, Node{Kind: Group, Text: token.Text, Glued: token.Glued}, closingBrackets[token.Text])
	case token.Is(")]}") && p.close(token.Text):
	default:
		p.nodes = append(p.nodes, token)
	}
}

// inner parses the text of a string, or a tag's attributes.
func (p *parser) inner(text string) []Node {
	if p.depth == deepestStrings {
		return nil
	}
	nodes, _ := parse(text, p.isElement, p.depth+1)
	return nodes
}

// begin adds a token, which becomes node if closer follows.
func (p *parser) begin(token, node Node, closer string) {
	if node.IsObject() {
		p.braces++
	}
	p.open = append(p.open, opening{closer: closer, at: len(p.nodes), node: node})
	p.nodes = append(p.nodes, token)
}

// close ends the innermost opening that awaits closer, and reports whether there was one.
func (p *parser) close(closer string) bool {
	for i, o := range slices.Backward(p.open) {
		if o.closer != closer {
			continue
		}
		for _, ended := range p.open[i:] {
			if ended.node.IsObject() {
				p.braces--
			}
		}
		node := o.node
		node.Items = slices.Concat(p.nodes[o.at+1:], node.Items)
		isCall := p.opensCall(o)
		p.open = p.open[:i]
		p.nodes = p.nodes[:o.at]
		if isCall {
			p.nodes[o.at-1].Kind = Call
			p.nodes[o.at-1].Items = node.Items
		} else {
			p.nodes = append(p.nodes, node)
		}
		return true
	}
	return false
}

func (p *parser) opensCall(o opening) bool {
	if o.closer != ")" || !o.node.Glued || o.at == 0 {
		return false
	}
	name := p.nodes[o.at-1]
	return name.Kind == Word && alphanumeric(name.Text[0])
}

// finish deals with what is still open at the end of the text.
func (p *parser) finish() ([]Node, bool) {
	for _, o := range slices.Backward(p.open) {
		content := p.nodes[o.at+1:]
		switch {
		case o.node.Kind == Element && (len(o.node.Items) > 0 || len(content) > 0 && content[0].Kind == Group):
			p.close(o.closer) // a server may strip the closing tag
		case p.isCutOff(o, content):
			return nil, false
		}
	}
	return p.nodes, true
}

// isCutOff tells the start of an answer from a stray bracket in prose.
func (p *parser) isCutOff(o opening, content []Node) bool {
	if o.node.Kind == Call || p.opensCall(o) {
		return true
	}
	if o.node.IsObject() {
		isJSON := func(n Node) bool { return n.Is(`:"`) || n.Kind == String }
		return len(content) == 0 || slices.ContainsFunc(content, isJSON)
	}
	if len(content) == 0 {
		isFrown := o.at > 0 && o.node.Glued && p.nodes[o.at-1].Is(":;")
		return !isFrown
	}
	return !slices.ContainsFunc(content, func(n Node) bool { return n.Kind != Number && !n.Is(",.-\n") })
}
