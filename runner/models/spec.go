// Package models opens a model by its name, such as "gemini:gemini-3.8-flash".
//
// [Open] turns a [Spec] into a model, and a [Pool] does so for several that share limits.
// [Spec.Load] and then [Spec.Describe] say what is known of one without reaching it.
package models

import (
	"cmp"
	"strings"
	"time"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/replies"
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
	KeyEnv  string  `yaml:"api-key-env"`
	Headers Headers `yaml:"headers"`

	// Recipe is a built-in recipe's name or a recipe file. Empty is the one that the model's name matches.
	Recipe string `yaml:"recipe"`
	// Prompt is a prompt file, [DefaultPrompt] or [GenericPrompt].
	Prompt string `yaml:"prompt"`
	// Coords, the pixel limits and Settings override the recipe's.
	Coords replies.Unit `yaml:"coords"`
	// MinPixels and MaxPixels bound the pictures of a model that resizes as Qwen does.
	MinPixels     int `yaml:"min-pixels"`
	MaxPixels     int `yaml:"max-pixels"`
	chat.Settings `yaml:",inline"`

	RPM     float64       `yaml:"rpm"`
	Timeout time.Duration `yaml:"timeout"`
	Retries *int          `yaml:"retries"`
	// Batch sends the model's requests through its provider's batch API.
	Batch bool `yaml:"-"`
	// Waits has a files model wait for each reply, by default for as long as it takes.
	Waits bool `yaml:"-"`
	// Dir is the folder in which an exec model runs, and from which a files model's is found.
	Dir string `yaml:"dir"`
	// Processes is how many of an exec model may run at once; 0 means one.
	Processes int `yaml:"-"`

	// loaded is nil before [Spec.Load].
	loaded *loaded
	// otherKeyEnvs names, with spaces between them, the variables that hold other models' keys.
	otherKeyEnvs string
}

// Over returns base with every field that is set in s taken from s. Their headers and extra bodies are merged.
func (s Spec) Over(base Spec) Spec {
	s.Model = cmp.Or(s.Model, base.Model)
	s.BaseURL = cmp.Or(s.BaseURL, base.BaseURL)
	s.KeyEnv = cmp.Or(s.KeyEnv, base.KeyEnv)
	s.Headers = s.Headers.over(base.Headers)
	s.Recipe = cmp.Or(s.Recipe, base.Recipe)
	s.Prompt = cmp.Or(s.Prompt, base.Prompt)
	s.Coords = cmp.Or(s.Coords, base.Coords)
	s.MinPixels = cmp.Or(s.MinPixels, base.MinPixels)
	s.MaxPixels = cmp.Or(s.MaxPixels, base.MaxPixels)
	s.Settings = s.Settings.Over(base.Settings)
	s.RPM = cmp.Or(s.RPM, base.RPM)
	s.Timeout = cmp.Or(s.Timeout, base.Timeout)
	s.Retries = cmp.Or(s.Retries, base.Retries)
	s.Batch = s.Batch || base.Batch
	s.Dir = cmp.Or(s.Dir, base.Dir)
	s.Processes = cmp.Or(s.Processes, base.Processes)
	s.loaded = nil
	return s
}

// Prompted reports whether the model is sent requests, and so has a prompt,
// settings and a cost. Only [OCR] is not.
func (s Spec) Prompted() bool { return s.Model != OCR }

// protocols gives the provider whose API each kind of model is called through.
var protocols = map[string]string{
	"gemini": "gemini", "vertex": "gemini", "openai": "openai", "azure": "openai", "anthropic": "anthropic",
}

// protocol returns the provider whose API the model is called through, or "" if it is not called over HTTP.
func (s Spec) protocol() string { return protocols[s.kind()] }

// servedName returns what the model's server calls it. A command or a folder is no such name.
func (s Spec) servedName() string {
	if s.protocol() == "" {
		return ""
	}
	_, name, _ := strings.Cut(s.Model, ":")
	return name
}

func (s Spec) retries() int { return *cmp.Or(s.Retries, new(DefaultRetries)) }

// Policy returns how calls to the model are timed out and retried.
func (s Spec) Policy() chat.Policy {
	timeout := DefaultTimeout
	if s.Waits && s.IsFolder() {
		timeout = 365 * 24 * time.Hour
	}
	return chat.Policy{Retries: s.retries(), Timeout: cmp.Or(s.Timeout, timeout), Secrets: s.secrets()}
}
