package experiment

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
)

// Native is the budget of a picture that keeps its size.
const Native = 0

const (
	nativeWord     = "native"
	defaultQuality = 85
)

// Budgets are caps on a picture's tokens. Files and flags write [Native] as "native".
type Budgets []int

// Set adds the budgets of a list with commas, as a flag does.
func (b *Budgets) Set(list string) error {
	for word := range strings.SplitSeq(list, ",") {
		tokens, err := parseBudget(word)
		if err != nil {
			return err
		}
		*b = append(*b, tokens)
	}
	return nil
}

func parseBudget(word string) (int, error) {
	word = strings.TrimSpace(word)
	if strings.EqualFold(word, nativeWord) {
		return Native, nil
	}
	tokens, err := strconv.Atoi(word)
	if err != nil || tokens < 1 || word[0] == '0' { // as in 1,000
		return 0, fmt.Errorf("%q is no budget; give a number of tokens above 0, such as 1000, or %s", word, nativeWord)
	}
	return tokens, nil
}

func (b Budgets) String() string {
	var words []string
	for _, tokens := range b {
		words = append(words, budgetWord(tokens))
	}
	return strings.Join(words, ",")
}

func budgetWord(tokens int) string {
	if tokens == Native {
		return nativeWord
	}
	return strconv.Itoa(tokens)
}

// Type names the value in a flag's help.
func (Budgets) Type() string { return "tokens" }

// UnmarshalYAML reads a list, or one budget.
func (b *Budgets) UnmarshalYAML(text []byte) error {
	var words Words
	if err := words.UnmarshalYAML(text); err != nil {
		return err
	}
	for _, word := range words {
		if err := b.Set(word); err != nil {
			return err
		}
	}
	return nil
}

// MarshalYAML implements [yaml.InterfaceMarshaler].
func (b Budgets) MarshalYAML() (any, error) {
	var list []any
	for _, tokens := range b {
		if tokens == Native {
			list = append(list, nativeWord)
		} else {
			list = append(list, tokens)
		}
	}
	return list, nil
}

// Words are a list that a file may also write as one word, or with commas as a flag has it.
type Words []string

// UnmarshalYAML implements [yaml.BytesUnmarshaler].
func (w *Words) UnmarshalYAML(text []byte) error {
	var one string
	if yaml.Unmarshal(text, &one) == nil {
		*w = strings.Split(one, ",")
		return nil
	}
	return yaml.Unmarshal(text, (*[]string)(w))
}

// parseFormat returns the JPEG quality that an image format names, or 0 for png.
func parseFormat(format string) (quality int, err error) {
	name, written, hasQuality := strings.Cut(strings.ToLower(strings.TrimSpace(format)), ":")
	isJPEG := name == "jpeg" || name == "jpg"
	quality, _ = strconv.Atoi(written)
	switch {
	case name == "png" && !hasQuality:
		return 0, nil
	case isJPEG && !hasQuality:
		return defaultQuality, nil
	case isJPEG && quality >= 1 && quality <= 100:
		return quality, nil
	}
	return 0, fmt.Errorf("unknown image format %q; use png, jpeg, or jpeg:QUALITY with a quality from 1 to 100", format)
}

// budgets returns m once for each of e's sizes and formats. Both must have been checked.
func (e Experiment) budgets(m namedMode) []namedMode {
	sizes := or(e.ImageTokens, Budgets{Native})
	if m.ownSize {
		sizes = Budgets{m.budget.Tokens}
	}
	firstLooks := Budgets{0}
	if m.looksTwice {
		firstLooks = or(e.FirstLookTokens, firstLooks)
	}
	var list []namedMode
	for _, tokens := range sizes {
		for _, first := range firstLooks {
			for _, format := range or(e.ImageFormat, Words{"png"}) {
				quality, _ := parseFormat(format)
				sized := m.with(focus.Budget{Tokens: tokens, FirstLook: first, JPEG: quality})
				if !slices.ContainsFunc(list, func(other namedMode) bool { return other.budget == sized.budget }) {
					list = append(list, sized)
				}
			}
		}
	}
	return list
}

// with returns m under a budget. A first look is only ever made smaller.
func (m namedMode) with(b focus.Budget) namedMode {
	if !m.looksTwice || b.Tokens != Native && b.FirstLook >= b.Tokens {
		b.FirstLook = 0
	}
	m.budget = b
	return m
}

// allSettings returns the mode's settings and its budget, or nil if it has neither.
func (m namedMode) allSettings() map[string]string {
	settings := map[string]string{}
	maps.Copy(settings, m.settings)
	if m.budget.Tokens != Native {
		settings[runs.ImageTokens] = strconv.Itoa(m.budget.Tokens)
	}
	if m.budget.FirstLook != 0 {
		settings[runs.FirstLookTokens] = strconv.Itoa(m.budget.FirstLook)
	}
	if m.budget.JPEG != 0 {
		settings[runs.ImageFormat] = "jpeg:" + strconv.Itoa(m.budget.JPEG)
	}
	if len(settings) == 0 {
		return nil
	}
	return settings
}

// label returns the mode's name with its budget, as in zoom@250+first60+jpeg85.
func (m namedMode) label() string {
	label := m.name
	if m.budget.Tokens != Native {
		label += "@" + strconv.Itoa(m.budget.Tokens)
	}
	if m.budget.FirstLook != 0 {
		label += "+first" + strconv.Itoa(m.budget.FirstLook)
	}
	if m.budget.JPEG != 0 {
		label += "+jpeg" + strconv.Itoa(m.budget.JPEG)
	}
	return label
}

func (e Experiment) checkBudgets() *settingError {
	if slices.ContainsFunc(slices.Concat(e.ImageTokens, e.FirstLookTokens), func(tokens int) bool { return tokens < 0 }) {
		return invalid("image-tokens", "a budget cannot be negative")
	}
	for _, format := range e.ImageFormat {
		if _, err := parseFormat(format); err != nil {
			return &settingError{key: "image-format", cause: err}
		}
	}
	looksTwice := func(name string) bool {
		m, _ := e.modeNamed(name)
		return m.looksTwice
	}
	if len(e.FirstLookTokens) > 0 && !slices.ContainsFunc(e.modeNames(), looksTwice) {
		return invalid("first-look-tokens", "first-look-tokens is for the modes that look twice: focused, thumbnail and zoom")
	}
	return nil
}

// unreachable returns a warning for each model of v that cannot keep a common screen to its budget.
func (v variant) unreachable(o *outline) []string {
	var warnings []string
	budget := cmp.Or(v.mode.budget.FirstLook, v.mode.budget.Tokens)
	for _, spec := range v.prompted() {
		if least := spec.Describe(o.modelOptions()).LeastTokens(); budget != Native && budget < least {
			const format = "a screen costs %s about %d tokens at the least, so lower budgets send that much."
			warnings = append(warnings, fmt.Sprintf(format, spec.Name(), least))
		}
	}
	return warnings
}
