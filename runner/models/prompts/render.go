package prompts

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/focus"
)

// Render returns the prompt for a stage. Unless that is [focus.Choose], it has a place for a picture.
func (s *Set) Render(stage focus.Stage, fields Fields) (Prompt, error) {
	c := &conversation{Fields: fields, examples: s.examples, turns: []Turn{{Role: User}}}
	if err := s.templates.ExecuteTemplate(&c.text, string(stage), c); err != nil {
		return Prompt{}, err
	}
	p, err := c.finish(stage != focus.Choose)
	if err != nil {
		return Prompt{}, fmt.Errorf("the %s prompt %w", stage, err)
	}
	err = errors.Join(
		renderInto(&p.System, s, s.systemOf(stage), fields, func(text string) (string, error) { return text, nil }),
		renderInto(&p.Schema, s, partName(stage, schema), fields, parseSchema),
		renderInto(&p.Tools, s, partName(stage, tools), fields, parseTools),
	)
	return p, err
}

// systemOf names the template of a stage's system prompt, which need not exist.
func (s *Set) systemOf(stage focus.Stage) string {
	if own := partName(stage, system); s.templates.Lookup(own) != nil || slices.Contains(s.helpers, system) {
		return own
	}
	return system
}

// renderInto sets *part from the named template, unless that is missing or blank.
func renderInto[T any](part *T, s *Set, name string, fields Fields, parse func(string) (T, error)) error {
	t := s.templates.Lookup(name)
	if t == nil {
		return nil
	}
	var out strings.Builder
	if err := t.Execute(&out, fields); err != nil {
		return err
	}
	text := strings.TrimSpace(out.String())
	if text == "" {
		return nil
	}
	parsed, err := parse(text)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	*part = parsed
	return nil
}

// A conversation is what a stage's template is run on. Its exported methods cut the
// output into turns and parts as it is written, so no text in a command can do that.
type conversation struct {
	Fields
	examples map[string]Part
	// text is what has been written since the last cut.
	text  strings.Builder
	turns []Turn
}

// User begins a turn of the user's.
func (c *conversation) User() string { return c.begin(User) }

// Assistant begins a turn of the model's.
func (c *conversation) Assistant() string { return c.begin(Assistant) }

// Picture places the picture that the request is about.
func (c *conversation) Picture() (string, error) {
	if turn, _ := (Prompt{Turns: c.turns}).asked(); turn >= 0 {
		return "", errors.New("the picture has a place already")
	}
	return "", c.show(Part{Asked: true})
}

// Example places a picture from a file.
func (c *conversation) Example(name string) (string, error) {
	example, ok := c.examples[name]
	if !ok {
		return "", errors.New(`name the file in place, as in {{.Example "save.png"}}`)
	}
	return "", c.show(example)
}

func (c *conversation) current() *Turn { return &c.turns[len(c.turns)-1] }

func (c *conversation) begin(role Role) string {
	c.cut()
	if c.current().Role != role {
		c.turns = append(c.turns, Turn{Role: role})
	}
	return ""
}

func (c *conversation) show(picture Part) error {
	c.cut()
	turn := c.current()
	if turn.Role != User {
		return errors.New("a picture goes in the user's turn; put {{.User}} before it")
	}
	turn.Parts = append(turn.Parts, picture)
	return nil
}

// cut makes a part of the text so far.
func (c *conversation) cut() {
	if text := strings.TrimSpace(c.text.String()); text != "" {
		turn := c.current()
		turn.Parts = append(turn.Parts, Part{Text: text})
	}
	c.text.Reset()
}

// finish returns the turns. A picture that the template has not placed goes first in the user's last turn.
func (c *conversation) finish(hasPicture bool) (Prompt, error) {
	c.cut()
	p := Prompt{Turns: c.turns}
	placed, _ := p.asked()
	if placed >= 0 && !hasPicture {
		return Prompt{}, errors.New("has no picture to place")
	}
	if placed < 0 && hasPicture {
		last := &p.Turns[(len(p.Turns)-1)/2*2] // the user has the even turns
		last.Parts = slices.Insert(last.Parts, 0, Part{Asked: true})
	}
	if slices.ContainsFunc(p.Turns, func(t Turn) bool { return len(t.Parts) == 0 }) {
		return Prompt{}, errors.New("has an empty turn; it begins with the user's")
	}
	return p, nil
}
