package tokens

import (
	"errors"
	"fmt"
)

// Written is a [Family] as a file has it: a rule for "default", and for any other level of detail.
type Written map[string]WrittenRule

// A WrittenRule has exactly one of its fields set.
type WrittenRule struct {
	Gemini  *Gemini  `yaml:"gemini" json:",omitzero"`
	Patches *Patches `yaml:"patches" json:",omitzero"`
	Tiles   *Tiles   `yaml:"tiles" json:",omitzero"`
	Claude  *Claude  `yaml:"claude" json:",omitzero"`
	Qwen    *Qwen    `yaml:"qwen" json:",omitzero"`
	Flat    *Flat    `yaml:"flat" json:",omitzero"`
}

const defaultLevel = "default"

// Check returns an error unless w is nil or makes a usable family.
func (w Written) Check() error {
	standard, ok := w[defaultLevel]
	if w != nil && !ok {
		return errors.New("tokens needs a rule under the key default")
	}
	for level, written := range w {
		rules, usable := written.rules()
		switch {
		case len(rules) != 1:
			return fmt.Errorf("the level %s needs one rule: gemini, patches, tiles, claude, qwen or flat", level)
		case !usable:
			return fmt.Errorf("the rule of the level %s lacks an amount, or has one that cannot be", level)
		case (written.Gemini == nil) != (standard.Gemini == nil):
			return errors.New("gemini is the rule of every level or of none")
		}
	}
	return nil
}

// Family returns the family that w describes, or nil if w is. w must pass [Written.Check].
func (w Written) Family() Family {
	if w == nil {
		return nil
	}
	f := Family{}
	for level, written := range w {
		if level == defaultLevel {
			level = ""
		}
		rules, _ := written.rules()
		f[level] = rules[0]
	}
	return f
}

// rules returns the rules that are set, and whether the amounts of the last one can be worked with.
func (w WrittenRule) rules() (rules []Rule, usable bool) {
	add := func(rule Rule, positive ...int) {
		rules = append(rules, rule)
		usable = true
		for _, n := range positive {
			usable = usable && n > 0 && n < 1<<30
		}
	}
	if r := w.Gemini; r != nil {
		add(*r, r.Budget)
	}
	if r := w.Patches; r != nil {
		add(*r, r.Percent, r.MaxSide+1, r.MaxPatches+1)
	}
	if r := w.Tiles; r != nil {
		add(*r, r.PerTile, r.Base+1)
	}
	if r := w.Claude; r != nil {
		add(*r, r.MaxSide, r.MaxTokens)
	}
	if r := w.Qwen; r != nil {
		add(*r, r.Factor, r.MinPixels+1, r.MaxPixels-r.MinPixels)
	}
	if r := w.Flat; r != nil {
		add(*r, r.Tokens, r.MaxSide+1)
	}
	return rules, usable
}
