package prompts

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"text/template"

	"github.com/focusbench/focusbench/runner/focus"
)

// Text returns the templates, in a form that is the same for sets that give the same prompts.
// Its digest identifies variants in stored runs, so a new stage must not
// join it, and the generic "choose" template is left to [Set.ChoosingText].
func (s *Set) Text() string {
	var blocks []string
	for _, t := range s.templates.Templates() {
		text := body(t)
		if t.Name() == string(focus.Choose) && text == Generic.chooseBody() {
			text = chooseStandIn
		}
		if text != "" && !isActing(t.Name()) {
			blocks = append(blocks, fmt.Sprintf("{{define %q}}\n%s\n{{end}}\n", t.Name(), text))
		}
	}
	for name, example := range s.examples {
		blocks = append(blocks, fmt.Sprintf("%q is %x\n", name, sha256.Sum256(example.Image.Data)))
	}
	slices.Sort(blocks)
	return strings.Join(blocks, "")
}

// ChoosingText stands for what a model is sent to choose from a window list.
func (s *Set) ChoosingText() string { return fmt.Sprintf("%s\nlist %d\n", s.chooseBody(), listVersion) }

// ActingText stands for what a model is sent in an episode, beside what [Set.Text] holds.
func (s *Set) ActingText() string {
	var blocks []string
	for _, t := range s.templates.Templates() {
		if isActing(t.Name()) {
			blocks = append(blocks, t.Name()+"\n"+body(t))
		}
	}
	slices.Sort(blocks)
	return fmt.Sprintf("%q\nlist %d\n", blocks, listVersion)
}

func isActing(name string) bool {
	stage, _, _ := strings.Cut(name, ".")
	return stage == string(focus.Act)
}

func (s *Set) chooseBody() string { return body(s.templates.Lookup(string(focus.Choose))) }

func body(t *template.Template) string { return strings.TrimSpace(t.Root.String()) }

// chooseStandIn takes the place of the generic "choose" template in [Set.Text]. No model sees it,
// but stored digests include it, so it cannot change.
const chooseStandIn = `These windows are on a desktop, the topmost first:

{{.Windows}}

Its user says:

{{.Command}}

In which window should that be done? If several fit equally well, choose the one that has the focus.
Reply with JSON only: {"window": NUMBER}, or {"window": 0} if the list does not tell.`
