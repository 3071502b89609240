package syntax

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/focusbench/focusbench/runner/models/replies/internal/lexicon"
)

// A tokenizer cuts text into nodes that have no items. It leaves out spaces, Markdown and comments in code.
type tokenizer struct {
	text string
	at   int
	// braces counts the objects that are open. The parser keeps it.
	braces int
	fenced bool
	// searched says how far a closing quote has been sought in vain, so that no text is searched twice.
	searched map[quoting]int
}

// A quoting is a way in which a string ends.
type quoting struct {
	closer   rune
	inObject bool
}

var (
	closingQuotes = map[rune]rune{'"': '"', '\'': '\'', '“': '”', '‘': '’', '„': '“', '«': '»', '「': '」'}
	plainSymbols  = map[rune]string{
		'，': ",", '、': ",", '（': "(", '）': ")", '【': "[", '】': "]", '：': ":", '；': ";", '。': ".", '！': "!",
		'？': "?", '؟': "?", '।': ".", '\t': "\n",
	}
)

// next returns the next token, or false at the end of the text.
func (t *tokenizer) next() (Node, bool) {
	start := t.at
	t.skip()
	if t.at == len(t.text) {
		return Node{}, false
	}
	glued := start > 0 && t.at == start
	token := t.token()
	token.Glued = glued
	return token, true
}

func (t *tokenizer) rest() string { return t.text[t.at:] }

func (t *tokenizer) skip() {
	for t.at < len(t.text) {
		r, size := utf8.DecodeRuneInString(t.rest())
		switch {
		case r == '\n', r == '\t', strings.HasPrefix(t.rest(), "```"):
			return
		case strings.HasPrefix(t.rest(), `\boxed`):
			t.at += len(`\boxed`)
		case unicode.IsSpace(r), strings.ContainsRune("*`$\\\ufeff", r):
			t.at += size
		case t.atComment():
			line, _, _ := strings.Cut(t.rest(), "\n")
			t.at += len(line)
		default:
			return
		}
	}
}

func (t *tokenizer) atComment() bool {
	inCode := t.fenced || t.braces > 0
	return inCode && (t.text[t.at] == '#' || strings.HasPrefix(t.rest(), "//"))
}

func (t *tokenizer) token() Node {
	for _, read := range []func() (Node, bool){t.fence, t.number, t.word, t.quoted, t.tag} {
		if token, ok := read(); ok {
			return token
		}
	}
	r, size := utf8.DecodeRuneInString(t.rest())
	text := t.rest()[:size]
	t.at += size
	if plain, ok := plainSymbols[r]; ok {
		text = plain
	}
	return Node{Kind: Symbol, Text: text}
}

// fence reads either end of a block of code as a line break.
func (t *tokenizer) fence() (Node, bool) {
	rest, ok := strings.CutPrefix(t.rest(), "```")
	if !ok {
		return Node{}, false
	}
	t.fenced = !t.fenced
	code := strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyzJSON_")
	if t.fenced && code != "" && strings.Contains(" \r\n{[", code[:1]) {
		rest = code // what went was the name of the language
	}
	t.at = len(t.text) - len(rest)
	return lineBreak, true
}

func (t *tokenizer) number() (Node, bool) {
	const farthest = 1e12
	rest := t.rest()
	if !t.afterAlphanumeric() {
		rest = strings.TrimPrefix(strings.TrimPrefix(rest, "-"), "−")
	} else if rest[0] == '.' {
		return Node{}, false
	}
	unsigned := rest
	rest = afterDigits(afterDigits(rest, ""), ".")
	if len(rest) == len(unsigned) {
		return Node{}, false
	}
	rest = afterDigits(rest, "e", "e-", "e+", "E", "E-", "E+")
	text := t.text[t.at : len(t.text)-len(rest)]
	t.at += len(text)
	value, err := strconv.ParseFloat(strings.Replace(text, "−", "-", 1), 64)
	if err != nil || math.Abs(value) >= farthest {
		return Node{Kind: Word, Text: text}, true
	}
	return Node{Kind: Number, Text: text, Value: value}, true
}

// afterDigits returns what follows one of the prefixes and some digits, or text if it does not start so.
func afterDigits(text string, prefixes ...string) string {
	for _, prefix := range prefixes {
		digits, ok := strings.CutPrefix(text, prefix)
		if rest := strings.TrimLeft(digits, "0123456789"); ok && len(rest) < len(digits) {
			return rest
		}
	}
	return text
}

// word reads a word or a name, such as won't, right-click or pyautogui.click.
func (t *tokenizer) word() (Node, bool) {
	rest := t.rest()
	first, end := utf8.DecodeRuneInString(rest)
	if !unicode.IsLetter(first) {
		return Node{}, false
	}
	for end < len(rest) && !lexicon.Unspaced(first) {
		r, size := utf8.DecodeRuneInString(rest[end:])
		following, _ := utf8.DecodeRuneInString(rest[end+size:])
		joins := strings.ContainsRune("'’-", r) && unicode.IsLetter(following) || r == '.' && unicode.IsLower(following)
		if lexicon.Unspaced(r) || !joins && r != '_' && !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) {
			break
		}
		end += size
	}
	t.at += end
	return Node{Kind: Word, Text: rest[:end]}, true
}

// quoted reads a string. Outside an object it must end on its own line.
func (t *tokenizer) quoted() (Node, bool) {
	opener, size := utf8.DecodeRuneInString(t.rest())
	q := quoting{closer: closingQuotes[opener], inObject: t.braces > 0}
	if q.closer == 0 || t.afterAlphanumeric() || t.at < t.searched[q] {
		return Node{}, false
	}
	start := t.at + size
	length, ok := q.find(t.text[start:])
	if !ok {
		t.searched[q] = start + length
		return Node{}, false
	}
	t.at = start + length + utf8.RuneLen(q.closer)
	return Node{Kind: String, Text: unescape(t.text[start : start+length])}, true
}

// find returns the place of the closing quote, or else where the search stopped.
func (q quoting) find(text string) (int, bool) {
	escaped := false
	for i, r := range text {
		switch {
		case r == '\n' && !q.inObject:
			return i, false
		case r == q.closer && !escaped && q.endsBefore(text[i+utf8.RuneLen(r):]):
			return i, true
		}
		escaped = r == '\\' && !escaped
	}
	return len(text), false
}

// endsBefore tells a closing quote from an apostrophe, or from a quote that a model forgot to escape.
func (q quoting) endsBefore(rest string) bool {
	if !q.inObject {
		return rest == "" || !alphanumeric(rest[0])
	}
	rest = strings.TrimLeft(rest, " \t\r")
	following, _ := utf8.DecodeRuneInString(rest)
	return rest == "" || strings.ContainsRune(",:=}])/\n，：", following)
}

func unescape(text string) string {
	var plain string
	if !strings.Contains(text, `\`) || json.Unmarshal([]byte(`"`+text+`"`), &plain) != nil {
		return text
	}
	return plain
}

// tag reads what stands between angle brackets.
func (t *tokenizer) tag() (Node, bool) {
	rest, ok := strings.CutPrefix(t.rest(), "<")
	if !ok {
		return Node{}, false
	}
	end := strings.IndexAny(rest, "<>")
	if end < 1 || rest[end] != '>' || !isTag(rest[:end]) {
		return Node{}, false
	}
	t.at += end + len("<>")
	return Node{Kind: rawTag, Text: rest[:end]}, true
}

func (t *tokenizer) afterAlphanumeric() bool { return t.at > 0 && alphanumeric(t.text[t.at-1]) }

func alphanumeric(b byte) bool {
	return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || '0' <= b && b <= '9'
}
