// Package models opens a model by its name, such as "gemini:gemini-3.8-flash".
//
// [Pool.Open] turns a [Spec] into a model. [Spec.Describe] says what is known
// of one without reaching it.
package models

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/replies"
	"github.com/focusbench/focusbench/runner/models/tokens"
)

// OCR is the name of the offline model, which takes no prompt and no settings.
const OCR = "ocr"

// Defaults for a [Spec].
const (
	DefaultRetries = 6
	DefaultTimeout = 2 * time.Minute
)

// A Spec names a model and says how to call it. Only Model is required.
type Spec struct {
	// Model is PROVIDER:NAME, or [OCR].
	Model   string `yaml:"model"`
	BaseURL string `yaml:"base-url"`
	// KeyEnv names the environment variable that holds the API key. Without it,
	// the provider's usual variable is used, and only for the provider's own host.
	KeyEnv string       `yaml:"api-key-env"`
	Coords replies.Unit `yaml:"coords"`
	// MinPixels and MaxPixels bound the pictures of the unit qwen-resized.
	MinPixels     int `yaml:"min-pixels"`
	MaxPixels     int `yaml:"max-pixels"`
	chat.Settings `yaml:",inline"`

	RPM     float64       `yaml:"rpm"`
	Timeout time.Duration `yaml:"timeout"`
	Retries *int          `yaml:"retries"`
	// Dir is the folder in which an exec model runs.
	Dir string `yaml:"-"`

	// otherKeyEnvs names, with spaces between them, the variables that hold other models' keys.
	otherKeyEnvs string
}

// Over returns base with every field that is set in s taken from s.
func (s Spec) Over(base Spec) Spec {
	s.Model = cmp.Or(s.Model, base.Model)
	s.BaseURL = cmp.Or(s.BaseURL, base.BaseURL)
	s.KeyEnv = cmp.Or(s.KeyEnv, base.KeyEnv)
	s.Coords = cmp.Or(s.Coords, base.Coords)
	s.MinPixels = cmp.Or(s.MinPixels, base.MinPixels)
	s.MaxPixels = cmp.Or(s.MaxPixels, base.MaxPixels)
	s.Detail = cmp.Or(s.Detail, base.Detail)
	s.Thinking = cmp.Or(s.Thinking, base.Thinking)
	s.MaxOutput = cmp.Or(s.MaxOutput, base.MaxOutput)
	s.Temperature = cmp.Or(s.Temperature, base.Temperature)
	s.RPM = cmp.Or(s.RPM, base.RPM)
	s.Timeout = cmp.Or(s.Timeout, base.Timeout)
	s.Retries = cmp.Or(s.Retries, base.Retries)
	s.Dir = cmp.Or(s.Dir, base.Dir)
	return s
}

// Prompted reports whether the model is sent requests, and so has a prompt,
// settings and a cost. Only [OCR] is not.
func (s Spec) Prompted() bool { return s.Model != OCR }

// Check returns an error if s could not work, whatever the environment holds.
func (s Spec) Check() error {
	if !s.Prompted() {
		return nil
	}
	p, _, err := s.provider()
	switch {
	case err != nil:
		return err
	case s.Detail != "" && !slices.Contains(p.details, s.Detail):
		return fmt.Errorf("%s has no detail %q; it has %v", s.Name(), s.Detail, p.details)
	case s.Thinking != "" && !slices.Contains(p.thinking, s.Thinking):
		return fmt.Errorf("%s has no thinking level %q; it has %v", s.Name(), s.Thinking, p.thinking)
	case s.Temperature != nil && !p.temperature:
		return fmt.Errorf("%s takes no temperature", s.Name())
	case s.hasNegative():
		return errors.New("min-pixels, max-pixels, max-output, rpm, timeout and retries cannot be negative")
	case s.MinPixels+s.MaxPixels > 0 && s.family().unit != replies.QwenResized:
		return errors.New("min-pixels and max-pixels apply only with coords qwen-resized")
	}
	if _, err := s.endpoint(); err != nil {
		return err
	}
	return s.family().unit.Check()
}

// hasNegative reports whether one of the spec's amounts is below 0, or is not a number.
func (s Spec) hasNegative() bool {
	return min(s.MinPixels, s.MaxPixels, s.MaxOutput, s.retries()) < 0 || s.Timeout < 0 || !(s.RPM >= 0)
}

func (s Spec) retries() int { return *cmp.Or(s.Retries, new(DefaultRetries)) }

// family returns the model's family, as the spec overrides it.
func (s Spec) family() family {
	kind, name, _ := strings.Cut(s.Model, ":")
	if kind == execKind {
		name = "" // a command's words say nothing about its unit
	}
	f := familyOf(name)
	if s.Coords == replies.QwenResized && f.unit != replies.QwenResized {
		f.tokens = only(qwenResized(100))
		if strings.Contains(strings.ToLower(name), "qwen3") {
			f.tokens = only(tokens.Qwen{Factor: 32, MinPixels: tokens.Qwen3.MinPixels, MaxPixels: 4096 * 32 * 32})
		}
	}
	f.unit = cmp.Or(s.Coords, f.unit)
	if rule, ok := f.tokens[""].(tokens.Qwen); ok {
		rule.MinPixels = cmp.Or(s.MinPixels, rule.MinPixels)
		rule.MaxPixels = cmp.Or(s.MaxPixels, rule.MaxPixels)
		f.tokens = only(rule)
		if f.unit == replies.Pixels {
			f.tokens = nil // the user says that it answers in the pixels it was sent
		}
	}
	return f
}

// Identity returns the settings that can change the model's answers, by the
// names of their flags. It holds no secret.
func (s Spec) Identity() map[string]string {
	if !s.Prompted() {
		return nil
	}
	settings := map[string]string{"coords": string(s.family().unit), "detail": s.Detail, "thinking": s.Thinking}
	if at, err := s.endpoint(); err == nil && at.custom {
		settings["base-url"] = s.Policy().Redact(at.url.Scheme + "://" + at.url.Host + at.url.Path)
	}
	settings["blanked-arguments"] = s.blankedSettings()
	amounts := map[string]int{"max-output": s.MaxOutput, "min-pixels": s.MinPixels, "max-pixels": s.MaxPixels}
	for name, n := range amounts {
		if n > 0 {
			settings[name] = fmt.Sprint(n)
		}
	}
	if s.Temperature != nil {
		settings["temperature"] = fmt.Sprint(*s.Temperature)
	}
	maps.DeleteFunc(settings, func(_, value string) bool { return value == "" })
	return settings
}

// Policy returns how calls to the model are timed out and retried.
func (s Spec) Policy() chat.Policy {
	return chat.Policy{Retries: s.retries(), Timeout: cmp.Or(s.Timeout, DefaultTimeout), Secrets: s.secrets()}
}
