package replies

import (
	"encoding/json"
	"regexp"
)

// The marks with which model families set their reasoning apart.
var (
	reasoningStart = regexp.MustCompile(`(?i)[<◁]` + reasoningTag + `|\[think\]|<\|begin_of_thought\|>|` +
		`<\|start_thinking\|>|<\|channel\|?>(analysis|thought)`)
	reasoningEnd = regexp.MustCompile(`(?i)[<◁]/` + reasoningTag + `|\[/think\]|<\|end_of_thought\|>|` +
		`<\|end_thinking\|>|<\|channel\|>final|<channel\|>`)
)

const reasoningTag = `[\w:]*(think\w*|thoughts?|reasoning|analysis|scratchpad|reflection)[>▷]`

// Conclusion returns the part of a reply that follows its reasoning, or false if the reasoning never ends.
func Conclusion(text string) (string, bool) {
	if json.Valid([]byte(text)) {
		return text, true // any mark is inside a string
	}
	if ends := reasoningEnd.FindAllStringIndex(text, -1); ends != nil {
		text = text[ends[len(ends)-1][1]:]
	}
	return text, !reasoningStart.MatchString(text)
}
