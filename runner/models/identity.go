package models

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"strings"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/runner/models/tokens"
)

// Identity returns the settings that can change the model's answers, by the names of
// their flags, whether they are the user's or the recipe's. It holds no secret.
func (s Spec) Identity() map[string]string {
	if !s.Prompted() {
		return nil
	}
	settings := s.settings()
	identity := map[string]string{
		"base-url":          s.customServer(),
		"blanked-arguments": s.blankedSettings(),
		"recipe":            s.recipe().Identity,
		"coords":            string(s.unit()),
		"detail":            settings.Detail,
		"thinking":          settings.Thinking,
		"computer":          s.computer().Tool,
		"extra-body":        s.bodyIdentity(),
		"headers":           s.Headers.identity(),
	}
	amounts := map[string]int{"max-output": settings.MaxOutput, "min-pixels": s.MinPixels, "max-pixels": s.MaxPixels}
	if rule, ok := s.family()[""].(tokens.Qwen); ok && s.unit() == replies.QwenResized {
		amounts["min-pixels"] = rule.MinPixels
		amounts["max-pixels"] = rule.MaxPixels
	}
	for name, n := range amounts {
		if n > 0 {
			identity[name] = fmt.Sprint(n)
		}
	}
	if settings.Temperature != nil {
		identity["temperature"] = fmt.Sprint(*settings.Temperature)
	}
	if settings.API == chat.Responses {
		identity["api"] = string(settings.API)
	}
	maps.DeleteFunc(identity, func(_, value string) bool { return value == "" })
	return identity
}

// customServer returns the model's address without secrets, or "" if it is the provider's own.
func (s Spec) customServer() string {
	at, err := s.endpoint()
	if err != nil || !at.custom {
		return ""
	}
	address := at.url.Scheme + "://" + at.url.Host + at.url.Path
	if at.url.RawQuery != "" {
		address += "?" + at.url.RawQuery
	}
	return s.Policy().Redact(address)
}

// bodyIdentity returns the extra body without secrets. A long one is cut short, and ends with its digest.
func (s Spec) bodyIdentity() string {
	const longest = 120
	body := s.Policy().Redact(string(s.settings().ExtraBody))
	if len(body) <= longest {
		return body
	}
	return fmt.Sprintf("%.*s… (%s)", longest/2, body, shortDigest(body))
}

// serverName says which model this is and where. Entries that have the same one share a rate limit.
func (s Spec) serverName() string {
	return strings.TrimSpace(s.Name() + " " + s.customServer() + s.blankedSettings())
}

// requestName adds to serverName what a request's digest cannot take as it is, because it may hold secrets.
func (s Spec) requestName() string {
	return strings.TrimSpace(s.serverName() + " " + s.bodyIdentity() + s.Headers.identity())
}

func shortDigest(text string) string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(text))) }

// WithoutSecrets returns s fit for writing in a file, with "[key]" in place of each secret that it spells out.
func (s Spec) WithoutSecrets() Spec {
	policy := s.Policy()
	s.Model = s.Name()
	s.ExtraBody = chat.Patch(policy.Redact(string(s.ExtraBody)))
	s.Headers = maps.Clone(s.Headers)
	for name, value := range s.Headers {
		if isCredential(name, value) && !variableName.MatchString(value) {
			s.Headers[name] = blankedKey
		}
	}
	return s
}
