// Package recipes holds what is known of each family of models, as data that users can override.
//
// [For] returns a model's recipe: the built-in one that its name matches, or one that the
// user chooses by name or writes in a file. recipes.yaml holds the built-in ones.
package recipes

import (
	"cmp"
	"fmt"
	"regexp"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/runner/models/tokens"
)

// A Recipe says how to call a family of models, and how to read their replies. What it leaves zero is its base's.
type Recipe struct {
	Name string `yaml:"name" json:"-"`
	// Models is a regular expression for the names that take the recipe, in their plain spelling.
	Models string `yaml:"models" json:"-"`
	// Base is the built-in recipe that this one changes, or "own" for the one that the model's name matches.
	Base string `yaml:"base" json:",omitzero"`

	// Prompt is a built-in prompt's name, or a file's path. Empty is the generic prompt.
	Prompt string       `yaml:"prompt" json:"-"`
	Coords replies.Unit `yaml:"coords" json:",omitzero"`
	// Reply and Refusal are the patterns of a [replies.Grammar]. Refusal may also be [NoRefusal].
	Reply   string `yaml:"reply" json:",omitzero"`
	Refusal string `yaml:"refusal" json:",omitzero"`

	Tokens tokens.Written `yaml:"tokens" json:",omitzero"`
	// MinPixels and MaxPixels replace those of a [tokens.Qwen] rule.
	MinPixels int `yaml:"min-pixels" json:",omitzero"`
	MaxPixels int `yaml:"max-pixels" json:",omitzero"`
	// WritesCache says that every prompt is written to a cache, at a higher price.
	WritesCache *bool `yaml:"writes-cache" json:",omitzero"`

	// Settings are the defaults, which the user's override.
	chat.Settings `yaml:",inline"`

	// Provider, if set, is the API on which alone Takes, WithThinking and Computer hold.
	Provider string `yaml:"provider" json:",omitzero"`
	Takes    Takes  `yaml:"takes" json:",omitzero"`
	// WithThinking is merged into a request that has a thinking level.
	WithThinking chat.Patch `yaml:"with-thinking" json:",omitzero"`
	Computer     Computer   `yaml:"computer" json:",omitzero"`
	// UseComputer has the model click with Computer's tool.
	UseComputer *bool `yaml:"use-computer" json:",omitzero"`

	// Identity tells a chosen recipe from the one that the model's name matches, for which it is empty.
	Identity string `yaml:"-" json:"-"`
}

// NoRefusal is the Refusal of a model that was not trained to say "not there".
const NoRefusal = "none"

// Takes narrows the settings that a provider takes to those that a model does. Nil narrows nothing.
type Takes struct {
	Thinking    *[]string `yaml:"thinking" json:",omitzero"`
	Detail      *[]string `yaml:"detail" json:",omitzero"`
	Temperature *bool     `yaml:"temperature" json:",omitzero"`
}

// A Computer is a provider's own computer-use tool.
type Computer struct {
	// Tool is a value of [chat.Request.Computer].
	Tool string `yaml:"tool"`
	// Tokens is what declaring the tool adds to a request, or 0 if that is unknown.
	Tokens int `yaml:"tokens"`
	// Detail is the level of detail that the tool wants.
	Detail string `yaml:"detail"`
}

// over returns base with every field that is set in r taken from r.
func (r Recipe) over(base Recipe) Recipe {
	if r.Prompt == "" {
		r.Prompt = base.Prompt
		r.Reply = cmp.Or(r.Reply, base.Reply)
		r.Refusal = cmp.Or(r.Refusal, base.Refusal)
	}
	r.Coords = cmp.Or(r.Coords, base.Coords)
	if r.Tokens == nil {
		r.Tokens = base.Tokens
		r.MinPixels = cmp.Or(r.MinPixels, base.MinPixels)
		r.MaxPixels = cmp.Or(r.MaxPixels, base.MaxPixels)
	}
	r.WritesCache = cmp.Or(r.WritesCache, base.WritesCache)
	r.Settings = r.Over(base.Settings)
	r.Provider = cmp.Or(r.Provider, base.Provider)
	r.Takes.Thinking = cmp.Or(r.Takes.Thinking, base.Takes.Thinking)
	r.Takes.Detail = cmp.Or(r.Takes.Detail, base.Takes.Detail)
	r.Takes.Temperature = cmp.Or(r.Takes.Temperature, base.Takes.Temperature)
	r.WithThinking = r.WithThinking.Over(base.WithThinking)
	r.Computer = cmp.Or(r.Computer, base.Computer)
	r.UseComputer = cmp.Or(r.UseComputer, base.UseComputer)
	return r
}

// Through returns r as it holds on the named provider's API.
func (r Recipe) Through(provider string) Recipe {
	if r.Provider != "" && r.Provider != provider {
		r.Takes = Takes{}
		r.WithThinking = ""
		r.Computer = Computer{}
	}
	return r
}

// Grammar returns how the model's answers are read.
func (r Recipe) Grammar() (replies.Grammar, error) {
	if r.Refusal == NoRefusal {
		return replies.NewGrammar(r.Reply, "")
	}
	return replies.NewGrammar(r.Reply, r.Refusal)
}

// check returns the first key of r whose value is wrong, and why.
func (r Recipe) check() (key string, err error) {
	if _, err := regexp.Compile(r.Models); err != nil {
		return "models", err
	}
	if err := cmp.Or(r.Coords, replies.Pixels).Check(); err != nil {
		return "coords", err
	}
	if _, err := replies.NewGrammar(r.Reply, ""); err != nil {
		return "reply", err
	}
	if _, err := r.Grammar(); err != nil {
		return "refusal", err
	}
	if err := r.Tokens.Check(); err != nil {
		return "tokens", err
	}
	if min(r.MinPixels, r.MaxPixels, r.MaxOutput, r.Computer.Tokens) < 0 {
		return "name", fmt.Errorf("the recipe %s has a negative amount", r.Name)
	}
	return "", nil
}
