package experiment

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/runs"
)

// assignNames names each variant by those of its parts that vary, or by its mode if none does.
func assignNames(variants []variant) error {
	for i, v := range variants {
		var words []string
		for column, part := range v.nameParts() {
			differs := func(other variant) bool {
				theirs := other.nameParts()[column]
				// A prompt that goes with its model tells nothing more.
				sameModel := other.nameParts()[modelPart] == v.nameParts()[modelPart]
				return theirs != part && theirs != "" && (column != promptPart || sameModel)
			}
			hasBudget := column == modePart && part != v.Mode
			if hasBudget || part != "" && slices.ContainsFunc(variants, differs) {
				words = append(words, part)
			}
		}
		variants[i].Name = cmp.Or(strings.Join(words, "/"), v.Mode)
	}
	return checkNames(variants)
}

// The places of a variant's name parts.
const (
	modelPart = iota
	promptPart
	modePart
)

// nameParts returns the words that v's name can have. One that does not apply to v is empty.
func (v variant) nameParts() []string {
	setting := func(name string) string {
		if value := cmp.Or(v.ModeSettings[name], v.Settings[name]); value != "" {
			return name + "=" + value
		}
		return ""
	}
	return []string{
		cmp.Or(v.model.Name, v.Model), v.Prompt, v.mode.label(), setting("retry-whole"), setting("detect-per"), setting(runs.PastPictures),
	}
}

func checkNames(variants []variant) error {
	taken := map[string]bool{}
	for _, v := range variants {
		if taken[v.Name] {
			const advice = "name each mode and model once, or give models a name in an experiment file"
			return fmt.Errorf("two variants would be called %q; %s", v.Name, advice)
		}
		taken[v.Name] = true
	}
	return nil
}
