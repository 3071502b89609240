package models

import (
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/focusbench/focusbench/runner/models/chat"
)

var variableName = regexp.MustCompile(`\$\{(\w+)\}`)

// variables returns those that the spec's headers and extra body name. All are taken to hold secrets.
func (s Spec) variables() []string {
	var names []string
	for _, text := range append(slices.Collect(maps.Values(s.Headers)), string(s.settings().ExtraBody)) {
		for _, match := range variableName.FindAllStringSubmatch(text, -1) {
			names = append(names, match[1])
		}
	}
	slices.Sort(names)
	return names
}

func (s Spec) checkVariables() error {
	for _, name := range s.variables() {
		if keyIn(name) == "" {
			return fmt.Errorf("%s: its headers or extra-body name the variable %s, which is not set", s.Name(), name)
		}
	}
	return nil
}

// expand replaces each variable in text by its escaped value. One that is not set stays as it was written.
func expand(text string, escape func(string) string) string {
	return variableName.ReplaceAllStringFunc(text, func(written string) string {
		if value := keyIn(written[len("${") : len(written)-len("}")]); value != "" {
			return escape(value)
		}
		return written
	})
}

// sentSettings returns the settings with the values of the extra body's variables.
func (s Spec) sentSettings() chat.Settings {
	settings := s.settings()
	inString := func(value string) string { return asInJSON(value)[0] }
	settings.ExtraBody = chat.Patch(expand(string(settings.ExtraBody), inString))
	return settings
}
