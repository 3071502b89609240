package chat

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"net/http"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A Request is one question to a model. Unless its stage is [focus.Choose], it is about a picture.
type Request struct {
	Stage   focus.Stage
	Command string
	prompts.Prompt
	// Size is the size of the prompt's picture.
	Size geom.Size
	// Windows is the list to choose from, for a model that is sent it as data.
	Windows screen.Windows
	// Computer is the type of the provider's own computer-use tool to declare, such as "computer_20251124", or "".
	Computer string
	Settings
	// Header is sent beside the provider's own headers, and wins over them. It may hold secrets.
	Header http.Header
	Asker  Asker
	// Episode is set at the stage [focus.Act].
	Episode Episode

	bill bill
	pace Pace
}

// An Asker is the trial that a request is made for. A provider that answers later tells requests apart by it.
type Asker struct {
	// Trial stands for the scenario and the variant, and names neither. It is the same under every budget.
	Trial  string
	Repeat int
}

// Settings are a model's knobs. A zero value leaves the provider's default.
type Settings struct {
	// Detail is Gemini's media resolution, or OpenAI's level of detail.
	Detail string `yaml:"detail" json:",omitzero"`
	// Thinking is Gemini's thinking level, or OpenAI's or Claude's effort.
	Thinking string `yaml:"thinking" json:",omitzero"`
	// MaxOutput limits a reply's tokens, thinking included.
	MaxOutput   int      `yaml:"max-output" json:",omitzero"`
	Temperature *float64 `yaml:"temperature" json:",omitzero"`
	// API chooses between OpenAI's two.
	API API `yaml:"api" json:",omitzero"`
	// ExtraBody is merged into the body that the provider's SDK makes.
	ExtraBody Patch `yaml:"extra-body" json:",omitzero"`
}

// Over returns base with every setting that is set in s taken from s. Their extra bodies are merged.
func (s Settings) Over(base Settings) Settings {
	s.Detail = cmp.Or(s.Detail, base.Detail)
	s.Thinking = cmp.Or(s.Thinking, base.Thinking)
	s.MaxOutput = cmp.Or(s.MaxOutput, base.MaxOutput)
	s.Temperature = cmp.Or(s.Temperature, base.Temperature)
	s.API = cmp.Or(s.API, base.API)
	s.ExtraBody = s.ExtraBody.Over(base.ExtraBody)
	return s
}

// An API is one of OpenAI's. The zero value is [Completions].
type API string

// OpenAI's APIs.
const (
	Completions API = "chat"
	Responses   API = "responses"
)

// Digest is the same for requests that the named model cannot tell apart. The name must
// cover Header and ExtraBody, without their secrets. Stored runs are matched by
// digests, so a new input must add nothing while it is zero.
func (r Request) Digest(model string) string {
	h := sha256.New()
	fmt.Fprintf(h, "%q %q %q %q %q %d\n", model, r.Stage, r.Question(), r.Detail, r.Thinking, r.MaxOutput)
	if r.Temperature != nil {
		fmt.Fprintln(h, *r.Temperature)
	}
	if r.Computer != "" || r.API == Responses {
		fmt.Fprintf(h, "%q %q\n", r.Computer, r.API)
	}
	if r.Episode.ID != "" {
		fmt.Fprintln(h, r.Episode.ID, r.Episode.Turn)
	}
	for _, w := range r.Windows {
		fmt.Fprintln(h, w.ID, w.Parent, w.Frame)
	}
	if r.IsPlain() {
		h.Write(r.Picture().Data)
	} else {
		writePrompt(h, r.Prompt)
	}
	return hex.EncodeToString(h.Sum(nil)[:12])
}

func writePrompt(w io.Writer, p prompts.Prompt) {
	fmt.Fprintf(w, "%q %q\n", p.System, p.Schema)
	for _, tool := range p.Tools {
		fmt.Fprintf(w, "%q %q %q %t\n", tool.Name, tool.Description, tool.Parameters, tool.Strict)
	}
	for _, turn := range p.Turns {
		for _, part := range turn.Parts {
			fmt.Fprintf(w, "%s %q %t %d\n", turn.Role, part.Text, part.Asked, len(part.Image.Data))
			_, _ = w.Write(part.Image.Data) // a hash takes everything
		}
	}
}
