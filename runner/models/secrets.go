package models

import (
	"cmp"
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/child"
)

var (
	// secretName matches the name of a variable or flag that holds a secret.
	secretName = regexp.MustCompile(`(?i)((^|[-_.]|api|access|auth)key|(^|[-_.])(pat|pass|pwd)|token|secret|passw(or)?d)` +
		`([-_]?\d+)?$|api_?key|secret_`)
	// doubtfulName matches those of them that may as well be a setting, such as --model-key.
	doubtfulName = regexp.MustCompile(`(?i)^-.*(key|token|pass)$`)
	certainName  = regexp.MustCompile(`(?i)api|auth|access|secret|^-+token$`)
	// secretShape matches keys by the way they begin, and passwords in addresses and headers.
	secretShape = regexp.MustCompile(`\b((?:sk-|gsk_|hf_|xai-|AIza|nvapi-|pplx-|r8_|fw_|ghp_)[\w-]{8,})` +
		`(?:$|[^\w./-])|://[^/:@\s]+:([^/@\s]+)@|(?i:bearer\s+)([^\s"']+)`)
	// secretPair matches a name and its value, as in NAME=VALUE, a query, a header or JSON.
	secretPair = regexp.MustCompile(`([\w.-]+)["']?\s*[=:]\s*["']?([^\s"'&,;?}]+)`)
	// secretMember matches a member of a JSON object that can only be a secret, unlike "eos_token".
	secretMember = regexp.MustCompile(`(?i)"(?:[\w-]*(?:api[-_]?key|secret|password|authorization|` +
		`(?:access|auth|api)[-_]?token)|key|token)"\s*:\s*"([^"]+)"`)
)

func keyIn(variable string) string { return strings.TrimSpace(os.Getenv(variable)) }

// secrets returns the keys that could come back from the model. A program of
// the user's own inherits the whole environment, and may be given keys as arguments.
func (s Spec) secrets() []string {
	variables := append(strings.Fields(s.otherKeyEnvs), s.KeyEnv)
	for _, p := range providers {
		variables = append(variables, p.keyEnvs...)
	}
	variables = append(variables, s.variables()...)
	keys := append(s.Headers.writtenSecrets(), secretsInBody(s.settings().ExtraBody)...)
	for _, variable := range variables {
		keys = append(keys, keyIn(variable))
	}
	if s.IsProgram() {
		keys = append(keys, secretsInEnvironment()...)
	}
	for _, secret := range s.secretArguments() {
		keys = append(keys, secret.value)
	}
	keys = slices.DeleteFunc(keys, isPlaceholder)
	for _, key := range keys {
		keys = append(keys, asInJSON(key)...)
	}
	// One key may hold another, and must not be left half blanked.
	slices.SortFunc(keys, func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	return slices.Compact(keys)
}

// isPlaceholder reports whether a key is a short word or number, such as "none". Blanking that would mangle replies.
func isPlaceholder(key string) bool {
	const alwaysSecret, neverSecret = 8, 4
	isWord := !strings.ContainsFunc(key, func(r rune) bool { return !unicode.IsLetter(r) })
	isNumber := !strings.ContainsFunc(key, unicode.IsLetter)
	return len(key) <= neverSecret || len(key) < alwaysSecret && (isWord || isNumber)
}

// asInJSON returns a key as Go writes it in a JSON string, and as Python does.
func asInJSON(key string) []string {
	goStyle, _ := json.Marshal(key) // a string always encodes
	ascii := strconv.QuoteToASCII(key)
	return []string{string(goStyle[1 : len(goStyle)-1]), ascii[1 : len(ascii)-1]}
}

func secretsInEnvironment() []string {
	var found []string
	for _, entry := range os.Environ() {
		name, value, _ := strings.Cut(entry, "=")
		if secretName.MatchString(name) && name != "PWD" {
			found = append(found, strings.TrimSpace(value))
		}
		found = append(found, shapedLikeSecrets(value)...)
	}
	return found
}

func secretsInBody(body chat.Patch) []string {
	found := shapedLikeSecrets(string(body))
	for _, match := range secretMember.FindAllStringSubmatch(string(body), -1) {
		found = append(found, match[1])
	}
	return found
}

func shapedLikeSecrets(text string) []string {
	var found []string
	for _, match := range secretShape.FindAllStringSubmatch(text, -1) {
		found = append(found, match[1]+match[2]+match[3])
	}
	return found
}

// An argument is a part of a command that seems to be a secret, and the flag or variable that it is given to, if any.
type argument struct{ name, value string }

// secretArguments reads any model's name as a command, in case "exec" is misspelt.
func (s Spec) secretArguments() []argument {
	if !strings.Contains(s.Model, " ") {
		return nil
	}
	var found []argument
	for _, value := range shapedLikeSecrets(s.Model) {
		found = append(found, argument{value: value})
	}
	words := child.Words(s.Model)
	for i, word := range words {
		if i > 0 && isSecretFlag(words[i-1]) && !strings.HasPrefix(word, "-") {
			found = append(found, argument{words[i-1], word})
		}
		found = append(found, secretPairs(word)...)
	}
	return found
}

// Name returns the model's name, fit for storing and showing.
func (s Spec) Name() string {
	name := s.Policy().Redact(s.Model)
	for _, secret := range s.secretArguments() { // even a short one, where its flag marks it
		if secret.name != "" && !secret.doubtful() {
			name = strings.NewReplacer(
				secret.name+" "+secret.value, secret.name+" [key]", secret.name+"="+secret.value, secret.name+"=[key]",
			).Replace(name)
		}
	}
	return name
}

func (a argument) doubtful() bool {
	return doubtfulName.MatchString(a.name) && !certainName.MatchString(a.name)
}

// blankedSettings returns a short digest of the blanked arguments that may be no
// secret at all, or "". Without it, two agents could share an identity.
func (s Spec) blankedSettings() string {
	var values []string
	for _, a := range s.secretArguments() {
		if a.doubtful() && !isPlaceholder(a.value) && len(shapedLikeSecrets(a.value)) == 0 {
			values = append(values, a.value)
		}
	}
	if len(values) == 0 {
		return ""
	}
	return shortDigest(strings.Join(values, "\n"))
}

// isSecretFlag reports whether word is a flag whose value, the next word, is a secret.
func isSecretFlag(word string) bool {
	return strings.HasPrefix(word, "-") && !strings.Contains(word, "=") && secretName.MatchString(word)
}

// secretPairs returns the pairs in text whose names are a secret's. A value may hold further pairs.
func secretPairs(text string) []argument {
	var pairs []argument
	for at := secretPair.FindStringSubmatchIndex(text); at != nil; at = secretPair.FindStringSubmatchIndex(text) {
		name := text[at[2]:at[3]]
		value := text[at[4]:at[5]]
		if secretName.MatchString(name) {
			pairs = append(pairs, argument{name, value})
		}
		text = text[at[4]:]
	}
	return pairs
}
