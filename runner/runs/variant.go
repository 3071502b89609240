package runs

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// A Variant is a model, a prompt and a mode.
type Variant struct {
	// Name is short, and is made of what varies within the run.
	Name string `json:"name"`
	// ID is the digest of Setup, so it is the same in every run.
	ID string `json:"id"`
	// Baseline names the variant that this one is pinned against, if any.
	Baseline string `json:"baseline,omitempty"`
	Setup
}

// A Setup is all that decides a variant's answers.
type Setup struct {
	Model string `json:"model"`
	// Settings are keyed by the names of their flags.
	Settings map[string]string `json:"settings,omitempty"`
	// Detector is set when it is not Model.
	Detector         string            `json:"detector,omitempty"`
	DetectorSettings map[string]string `json:"detector_settings,omitempty"`
	// Recipe is only a name. Settings and PromptDigest hold what it decides.
	Recipe string `json:"recipe,omitempty"`
	// Prompt is only a name. PromptDigest stands for the text.
	Prompt       string `json:"prompt,omitempty"`
	PromptDigest string `json:"prompt_digest,omitempty"`
	// ChooseDigest stands for the question about the window list, in a mode that asks one.
	ChooseDigest string `json:"choose_digest,omitempty"`
	Mode         string `json:"mode"`
	// ModeSettings are keyed by the names of their flags.
	ModeSettings map[string]string `json:"mode_settings,omitempty"`
	// UsesLabels marks a control whose mode is told the right window.
	UsesLabels bool `json:"uses_labels,omitempty"`
	// Files has the digest of each file that the command of an exec model names.
	Files map[string]string `json:"files,omitempty"`
}

// Named returns the variant with this setup.
func (s Setup) Named(name string) Variant { return Variant{Name: name, ID: s.digest(), Setup: s} }

// Matches reports whether s and o are one variant, as far as both recorded. A
// file that only one of them saw, such as a log that the agent writes, is not compared.
func (s Setup) Matches(o Setup) bool {
	return s.UsesLabels == o.UsesLabels && len(s.Changes(o)) == 0
}

// SameAgent reports whether s and o have the same locator, whatever their modes.
func (s Setup) SameAgent(o Setup) bool {
	return s.Model == o.Model && s.Prompt == o.Prompt && maps.Equal(s.Settings, o.Settings)
}

// A Change is one field that differs between two set-ups. A value that is not set is empty.
type Change struct{ Field, From, To string }

// Differences describes each of [Setup.Changes] for a message.
func (s Setup) Differences(next Setup) []string {
	var list []string
	for _, c := range s.Changes(next) {
		list = append(list, fmt.Sprintf("%s: %s → %s", c.Field, cmp.Or(c.From, "none"), cmp.Or(c.To, "none")))
	}
	return list
}

// Changes returns each way in which next is not s, by field.
func (s Setup) Changes(next Setup) []Change {
	before := s.fields()
	after := next.fields()
	if s.PromptDigest == next.PromptDigest {
		after["prompt"] = before["prompt"]
	}
	if s.Mode == next.Mode { // otherwise the mode is the change
		before["prompt to choose"] = fmt.Sprintf("%.8s", s.ChooseDigest)
		after["prompt to choose"] = fmt.Sprintf("%.8s", next.ChooseDigest)
	}
	for name, was := range s.Files {
		if now, ok := next.Files[name]; ok {
			before["file "+name] = fmt.Sprintf("%.8s", was)
			after["file "+name] = fmt.Sprintf("%.8s", now)
		}
	}
	all := maps.Clone(before)
	maps.Copy(all, after)
	var changes []Change
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if before[name] != after[name] {
			changes = append(changes, Change{name, before[name], after[name]})
		}
	}
	return changes
}

func (s Setup) fields() map[string]string {
	fields := map[string]string{"model": s.Model, "detector": s.Detector, "mode": s.Mode}
	if s.PromptDigest != "" {
		fields["prompt"] = fmt.Sprintf("%s (%.8s)", s.Prompt, s.PromptDigest)
	}
	maps.Copy(fields, s.Settings)
	maps.Copy(fields, s.ModeSettings)
	for name, value := range s.DetectorSettings {
		fields["detector's "+name] = value
	}
	return fields
}
