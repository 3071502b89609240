package yamlfile

import (
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// These limits keep a hostile file from exhausting the parser.
const (
	maxBytes   = 1 << 20
	maxNesting = 100
	// maxColumn bounds nesting by dashes and indentation, at four columns to a level.
	maxColumn = 4 * maxNesting
)

// tooDeep returns the first token that is nested beyond the limit, or nil.
func tooDeep(tokens token.Tokens) *token.Token {
	brackets := 0
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
			if brackets > maxNesting {
				return t
			}
		case token.SequenceEndType, token.MappingEndType:
			brackets = max(0, brackets-1)
		case token.SequenceEntryType, token.MappingKeyType, token.MappingValueType:
			if brackets == 0 && t.Position.Column > maxColumn {
				return t
			}
		}
	}
	return nil
}

// aliasInAnchor returns the first alias that is inside an anchor, or nil.
func aliasInAnchor(body ast.Node) *token.Token {
	for _, anchor := range ast.Filter(ast.AnchorType, body) {
		if aliases := ast.Filter(ast.AliasType, anchor); len(aliases) > 0 {
			return aliases[0].GetToken()
		}
	}
	return nil
}
