package models

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/names"
	"github.com/focusbench/focusbench/runner/models/prompts"
	"github.com/focusbench/focusbench/runner/models/recipes"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/runner/models/tokens"
)

// The values of [Spec.Prompt] that are no files.
const (
	DefaultPrompt = "default"       // the recipe's
	GenericPrompt = recipes.Generic // the one for any model, whatever its recipe
)

// loaded is what [Spec.Load] has read.
type loaded struct {
	recipe  recipes.Recipe
	prompts *prompts.Set
}

// Load returns s with its recipe and prompt read, or an error if s could not work, whatever the
// environment holds. Until then its methods go by the recipe that its name matches, and the generic prompt.
func (s Spec) Load() (Spec, error) {
	if !s.Prompted() {
		return s, nil
	}
	if _, _, err := s.provider(); err != nil {
		return s, err
	}
	recipe, err := recipes.For(s.servedName(), s.Recipe)
	if err != nil {
		return s, err
	}
	set, err := s.loadPrompts(recipe)
	if err != nil {
		return s, err
	}
	s.loaded = &loaded{recipe: recipe.Through(s.protocol()), prompts: set}
	return s, s.check()
}

func (s Spec) loadPrompts(recipe recipes.Recipe) (*prompts.Set, error) {
	if s.Prompt == GenericPrompt {
		return prompts.Generic, nil
	}
	set, err := recipe.Prompts()
	if err != nil || s.usesRecipesPrompt() {
		return set, err
	}
	file, err := prompts.Load(s.Prompt)
	if err != nil {
		return nil, err
	}
	return file.Over(set)
}

func (s Spec) usesRecipesPrompt() bool { return s.Prompt == "" || s.Prompt == DefaultPrompt }

func (s Spec) recipe() recipes.Recipe {
	if s.loaded != nil {
		return s.loaded.recipe
	}
	return recipes.Own(s.servedName()).Through(s.protocol())
}

// Prompts returns the model's templates.
func (s Spec) Prompts() *prompts.Set {
	if s.loaded != nil {
		return s.loaded.prompts
	}
	return prompts.Generic
}

// RecipeName returns the name of the model's recipe, or "" if it has no served name and was given none.
func (s Spec) RecipeName() string {
	if s.servedName() == "" && s.Recipe == "" {
		return ""
	}
	return s.recipe().Name
}

func (s Spec) unit() replies.Unit { return cmp.Or(s.Coords, s.recipe().Coords) }

// computer returns the tool with which the model clicks, or the zero tool.
func (s Spec) computer() recipes.Computer {
	if r := s.recipe(); isSet(r.UseComputer) {
		return r.Computer
	}
	return recipes.Computer{}
}

func isSet(flag *bool) bool { return flag != nil && *flag }

// settings returns the spec's settings over those of its recipe that its provider takes.
func (s Spec) settings() chat.Settings {
	r := s.recipe()
	if s.protocol() == "" {
		return s.Settings
	}
	if p, _, _ := s.provider(); !p.temperature {
		r.Temperature = nil
	}
	r.Detail = cmp.Or(r.Detail, s.computer().Detail)
	if cmp.Or(s.Thinking, r.Thinking) != "" {
		r.ExtraBody = r.ExtraBody.Over(r.WithThinking)
	}
	return s.Settings.Over(r.Settings)
}

// family returns how the model's pictures are resized and counted, or nil if that is unknown.
func (s Spec) family() tokens.Family {
	r := s.recipe()
	family := r.Tokens.Family()
	rule, isQwen := family[""].(tokens.Qwen)
	switch unit := s.unit(); {
	case !isQwen && unit != replies.QwenResized:
		return family
	case unit == replies.Pixels:
		return nil // the user says that it answers in the pixels it was sent
	case !isQwen:
		rule = tokens.Qwen2
	}
	rule.MinPixels = cmp.Or(r.MinPixels, rule.MinPixels)
	rule.MaxPixels = cmp.Or(r.MaxPixels, rule.MaxPixels)
	if s.unit() == replies.QwenResized {
		rule = s.withinServer(rule)
	}
	rule.MaxPixels = cmp.Or(s.MaxPixels, rule.MaxPixels)
	rule.MinPixels = cmp.Or(s.MinPixels, min(rule.MinPixels, rule.MaxPixels))
	return tokens.Family{"": rule}
}

// withinServer narrows a rule to what llama.cpp or Ollama leaves alone, if the
// model's name or port shows one of them. A picture resized again would move every click.
func (s Spec) withinServer(rule tokens.Qwen) tokens.Qwen {
	const (
		ollamaPort        = "11434"
		ollamaLeastTokens = 1024
	)
	words := strings.Split(names.Words(s.servedName()), "-")
	at, _ := s.endpoint()
	ollama := strings.Contains(strings.ToLower(s.servedName()), "qwen2.5vl") || at.custom && at.url.Port() == ollamaPort
	token := rule.Factor * rule.Factor
	if ollama {
		rule.MinPixels = max(rule.MinPixels, ollamaLeastTokens*token)
	}
	if ollama || slices.Contains(words, "gguf") {
		rule.MaxPixels = min(rule.MaxPixels, chat.SmallServerTokens*token)
	}
	return rule
}

// Notice says which recipe the model takes, and what that cannot do. It is empty for a model that needs
// none. doubtful is set if no recipe is known and the unit is a guess, which can make every answer a miss.
func (s Spec) Notice() (sentence string, doubtful bool) {
	r := s.recipe()
	switch {
	case s.RecipeName() == "":
		return "", false
	case r.Name == recipes.Generic && s.Recipe != recipes.Generic && s.Coords == "":
		const format = "no recipe knows %s, so it is asked for pixels, and its answers are read as pixels. " +
			"If it answers in another unit, every click will be wrong; --recipe or --coords says what it is."
		return fmt.Sprintf(format, s.Name()), true
	}
	sentence = fmt.Sprintf("%s takes the recipe %s, and answers in %s.", s.Name(), r.Name, s.unit())
	if r.Refusal == recipes.NoRefusal && s.usesRecipesPrompt() {
		sentence += ` Its prompt offers no "not there", so it misses any scenario with nothing to click.`
	}
	if s.family() == nil && s.unit().InPixels() {
		sentence += " How its server resizes pictures is unknown, so they go as they are."
	}
	return sentence, false
}
