package prompts

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Prompt is all that a request tells a model, in no provider's terms.
type Prompt struct {
	System string
	// Turns begin with the user's and alternate. If the last is the assistant's, it is the start of the reply.
	Turns []Turn
	// Schema is the JSON schema that the reply must follow, or nil.
	Schema json.RawMessage
	Tools  []Tool
}

// A Role says whose turn it is.
type Role string

// The roles.
const (
	User      Role = "user"
	Assistant Role = "assistant"
)

// A Turn is one message. Only the user's hold pictures.
type Turn struct {
	Role  Role
	Parts []Part
	// Native, if set, is an assistant's turn in its provider's own terms, to be sent in place of Parts.
	// The user's next turn then has the Outcome of its calls.
	Native  any
	Outcome Outcome
}

// An Outcome says how a turn's calls went. If there is a Problem, it is that of the call after those that were Done.
type Outcome struct {
	Done    int
	Problem string
}

// Failed reports whether the i'th call was not carried out.
func (o Outcome) Failed(i int) bool { return o.Problem != "" && i >= o.Done }

// Text returns what to say of the i'th call, which failed: the problem, or skipped for one that came after it.
func (o Outcome) Text(i int, skipped string) string {
	if i == o.Done {
		return o.Problem
	}
	return skipped
}

// Picture returns the turn's last picture, or the zero file.
func (t Turn) Picture() screen.File {
	for _, part := range slices.Backward(t.Parts) {
		if part.Text == "" {
			return part.Image
		}
	}
	return screen.File{}
}

// A Part is text or, if Text is empty, a picture.
type Part struct {
	Text  string
	Image screen.File
	// Size is the size of a picture that is not Asked.
	Size geom.Size
	// Asked marks the picture that the request is about. Its Image is empty until [Prompt.Showing] sets it.
	Asked bool
}

// Text returns the turn without its pictures.
func (t Turn) Text() string {
	var texts []string
	for _, part := range t.Parts {
		if part.Text != "" {
			texts = append(texts, part.Text)
		}
	}
	return strings.Join(texts, "\n")
}

// Plain returns the prompt of one turn: the picture, unless it is the zero file, and then the text.
func Plain(text string, picture screen.File) Prompt {
	parts := []Part{{Image: picture, Asked: true}, {Text: text}}
	if picture.Data == nil {
		parts = parts[1:]
	}
	return Prompt{Turns: []Turn{{Role: User, Parts: parts}}}
}

// IsPlain reports whether p is no more than its [Prompt.Question], after its [Prompt.Picture] if it has one.
func (p Prompt) IsPlain() bool {
	if p.System != "" || p.Schema != nil || p.Tools != nil || len(p.Turns) != 1 {
		return false
	}
	parts := p.Turns[0].Parts
	if parts[0].Asked {
		parts = parts[1:]
	}
	return len(parts) == 1 && parts[0].Text != ""
}

// Question returns the text of the user's last turn.
func (p Prompt) Question() string {
	for _, turn := range slices.Backward(p.Turns) {
		if turn.Role == User {
			return turn.Text()
		}
	}
	return ""
}

// Prefill returns the start of the reply, if the prompt writes one.
func (p Prompt) Prefill() string {
	if last := len(p.Turns) - 1; last >= 0 && p.Turns[last].Role == Assistant {
		return p.Turns[last].Text()
	}
	return ""
}

// Picture returns the picture that the request is about, or the zero file.
func (p Prompt) Picture() screen.File {
	if turn, part := p.asked(); turn >= 0 {
		return p.Turns[turn].Parts[part].Image
	}
	return screen.File{}
}

// Showing returns a copy of p that asks about picture. p must have a place for one.
func (p Prompt) Showing(picture screen.File) Prompt {
	turn, part := p.asked()
	p.Turns = slices.Clone(p.Turns)
	p.Turns[turn].Parts = slices.Clone(p.Turns[turn].Parts)
	p.Turns[turn].Parts[part].Image = picture
	return p
}

// asked returns the place of the picture that the request is about. The turn is -1 if there is none.
func (p Prompt) asked() (turn, part int) {
	for i, t := range p.Turns {
		if j := slices.IndexFunc(t.Parts, func(part Part) bool { return part.Asked }); j >= 0 {
			return i, j
		}
	}
	return -1, -1
}

// Examples returns the size of each picture but the one that the request is about.
func (p Prompt) Examples() []geom.Size {
	var sizes []geom.Size
	for _, turn := range p.Turns {
		for _, part := range turn.Parts {
			if part.Text == "" && !part.Asked {
				sizes = append(sizes, part.Size)
			}
		}
	}
	return sizes
}

// Characters returns the length of all the prompt's text, its schema and tools included.
func (p Prompt) Characters() int {
	n := len(p.System) + len(p.Schema)
	for _, turn := range p.Turns {
		n += len(turn.Text())
	}
	for _, tool := range p.Tools {
		n += len(tool.Name) + len(tool.Description) + len(tool.Parameters)
	}
	return n
}

// Transcript returns the prompt for people to read. For a plain one that is its question.
func (p Prompt) Transcript() string {
	if p.IsPlain() {
		return p.Question()
	}
	var lines []string
	if p.System != "" {
		lines = append(lines, "[system]", p.System)
	}
	for _, turn := range p.Turns {
		lines = append(lines, "["+string(turn.Role)+"]")
		for _, part := range turn.Parts {
			lines = append(lines, part.transcript())
		}
	}
	for _, tool := range p.Tools {
		lines = append(lines, "[tool] "+tool.Name)
	}
	if p.Schema != nil {
		lines = append(lines, "[schema] "+string(p.Schema))
	}
	return strings.Join(lines, "\n")
}

func (p Part) transcript() string {
	switch {
	case p.Text != "":
		return p.Text
	case p.Asked:
		return "[the picture]"
	}
	return "[an example, " + p.Size.String() + "]"
}
