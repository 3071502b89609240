package models

import (
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/models/internal/child"
)

var (
	// secretName matches the name of a variable or flag that holds a secret.
	secretName = regexp.MustCompile(`(?i)(^|[-_.])(api|access|auth|secret)?(key|token|secret|password|passwd|pat)` +
		`([-_]?\d+)?$|api_?key|secret_`)
	// secretShape matches keys by the way they begin, and passwords in addresses and headers.
	secretShape = regexp.MustCompile(`\b((?:sk-|gsk_|hf_|xai-|AIza|nvapi-|pplx-|r8_|fw_|ghp_)[\w-]{8,})` +
		`(?:$|[^\w./-])|://[^/:@\s]+:([^/@\s]+)@|(?i:bearer\s+)([^\s"']+)`)
	// secretPair matches a name and its value, as in NAME=VALUE, a query, a header or JSON.
	secretPair = regexp.MustCompile(`([\w.-]+)["']?\s*[=:]\s*["']?([^\s"'&,;?}]+)`)
)

func keyIn(variable string) string { return strings.TrimSpace(os.Getenv(variable)) }

// secrets returns the keys that could come back from the model. A program of
// the user's own inherits the whole environment, and may be given keys as arguments.
func (s Spec) secrets() []string {
	variables := append(strings.Fields(s.otherKeyEnvs), s.KeyEnv)
	for _, p := range providers {
		variables = append(variables, p.keyEnvs...)
	}
	var keys []string
	if command, ok := s.command(); ok {
		variables = append(variables, secretVariables()...)
		keys = secretsIn(command)
	}
	for _, variable := range variables {
		keys = append(keys, keyIn(variable))
	}
	// One key may hold another, and must not be left half blanked.
	slices.SortFunc(keys, func(a, b string) int { return len(b) - len(a) })
	return keys
}

// secretVariables names the variables of the environment that seem to hold a secret.
func secretVariables() []string {
	var names []string
	for _, entry := range os.Environ() {
		name, value, _ := strings.Cut(entry, "=")
		shaped := secretShape.FindStringSubmatch(value)
		isKey := shaped != nil && shaped[1] == value
		if isKey || secretName.MatchString(name) {
			names = append(names, name)
		}
	}
	return names
}

// secretsIn returns the parts of a command that seem to be secrets.
func secretsIn(command string) []string {
	var found []string
	for _, match := range secretShape.FindAllStringSubmatch(command, -1) {
		found = append(found, match[1]+match[2]+match[3])
	}
	words := child.Words(command)
	for i, word := range words {
		if i > 0 && isSecretFlag(words[i-1]) {
			found = append(found, word)
		}
		found = append(found, secretValues(word)...)
	}
	return found
}

// isSecretFlag reports whether word is a flag whose value, the next word, is a secret.
func isSecretFlag(word string) bool {
	return strings.HasPrefix(word, "-") && !strings.Contains(word, "=") && secretName.MatchString(word)
}

// secretValues returns the values of the pairs in text whose names are a secret's. A value may hold further pairs.
func secretValues(text string) []string {
	var values []string
	for at := secretPair.FindStringSubmatchIndex(text); at != nil; at = secretPair.FindStringSubmatchIndex(text) {
		name := text[at[2]:at[3]]
		value := text[at[4]:at[5]]
		if secretName.MatchString(name) {
			values = append(values, value)
		}
		text = text[at[4]:]
	}
	return values
}
