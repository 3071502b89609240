package models

import (
	"cmp"
	"fmt"
	"io"
	"net/url"
	"os"
	"strings"

	"github.com/focusbench/focusbench/runner/models/anthropic"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/child"
	"github.com/focusbench/focusbench/runner/models/gemini"
	"github.com/focusbench/focusbench/runner/models/openai"
)

const execKind = "exec"

// A provider is a service, the variables that its SDK would read, and the settings that it takes.
type provider struct {
	home, urlEnv      string
	keyEnvs           []string
	details, thinking []string
	temperature       bool
	open              func(model, baseURL, key string) (chat.Provider, error)
}

var providers = map[string]provider{
	"gemini": {
		home: "https://generativelanguage.googleapis.com/", urlEnv: "GOOGLE_GEMINI_BASE_URL", keyEnvs: []string{"GEMINI_API_KEY", "GOOGLE_API_KEY"},
		details: []string{"low", "medium", "high", "ultra-high"}, thinking: []string{"minimal", "low", "medium", "high", "xhigh"},
		temperature: true, open: gemini.New,
	},
	"openai": {
		home: "https://api.openai.com/v1/", urlEnv: "OPENAI_BASE_URL", keyEnvs: []string{"OPENAI_API_KEY"},
		details: []string{"low", "high", "original"}, thinking: []string{"none", "minimal", "low", "medium", "high", "xhigh", "max"},
		temperature: true, open: openai.New,
	},
	"anthropic": {
		home: "https://api.anthropic.com/", urlEnv: "ANTHROPIC_BASE_URL", keyEnvs: []string{"ANTHROPIC_API_KEY"},
		thinking: []string{"low", "medium", "high", "xhigh", "max"}, open: anthropic.New,
	},
	execKind: {},
}

func (s Spec) provider() (p provider, name string, err error) {
	kind, name, _ := strings.Cut(s.Model, ":")
	p, known := providers[kind]
	if !known || strings.TrimSpace(name) == "" {
		return p, "", fmt.Errorf("unknown model %q; use ocr, gemini:NAME, openai:NAME, anthropic:NAME or exec:COMMAND", s.Name())
	}
	return p, name, nil
}

type endpoint struct {
	url *url.URL
	// custom is set for any address but the provider's own.
	custom bool
}

func (s Spec) endpoint() (endpoint, error) {
	p, _, err := s.provider()
	if err != nil || p.home == "" {
		return endpoint{}, err
	}
	at, err := url.Parse(cmp.Or(s.BaseURL, os.Getenv(p.urlEnv), p.home))
	if err != nil || at.Host == "" || at.Scheme != "http" && at.Scheme != "https" {
		return endpoint{}, fmt.Errorf("the base URL of %s must look like http://localhost:8000/v1", s.Name())
	}
	if at.User != nil || at.RawQuery != "" {
		return endpoint{}, fmt.Errorf("the base URL of %s must hold no password or query; give a key with --api-key-env", s.Name())
	}
	at.Path = strings.TrimSuffix(at.Path, "/") + "/"
	return endpoint{at, !strings.HasPrefix(p.home, at.Scheme+"://"+at.Host+"/")}, nil
}

// Connect returns the model's provider, which does not retry: apply
// [Spec.Policy] to it. It makes no call. If the provider is an [io.Closer],
// close it when done. What an exec model prints goes to log.
func (s Spec) Connect(log io.Writer) (chat.Provider, error) {
	p, name, err := s.provider()
	if err != nil {
		return nil, err
	}
	if p.open == nil {
		return child.New(name, s.Dir, redactor{log, s.Policy()})
	}
	at, err := s.endpoint()
	if err != nil {
		return nil, err
	}
	variables := p.keyEnvs
	if s.KeyEnv != "" {
		variables = []string{s.KeyEnv}
	} else if at.custom {
		return p.open(name, at.url.String(), "")
	}
	for _, variable := range variables {
		if key := keyIn(variable); key != "" {
			return p.open(name, at.url.String(), key)
		}
	}
	if s.KeyEnv != "" { // not repeated, in case it is the key itself
		return nil, fmt.Errorf("%s: the variable that api-key-env names is not set; give its name, not the key", s.Name())
	}
	return nil, fmt.Errorf("%s needs an API key; set %s", s.Name(), variables[0])
}

func keyIn(variable string) string { return strings.TrimSpace(os.Getenv(variable)) }

// secrets returns every key that the environment holds for any provider.
func (s Spec) secrets() []string {
	keys := []string{keyIn(s.KeyEnv)}
	for _, p := range providers {
		for _, variable := range p.keyEnvs {
			keys = append(keys, keyIn(variable))
		}
	}
	return keys
}

// A redactor blanks keys out of what a child logs.
type redactor struct {
	log    io.Writer
	policy chat.Policy
}

func (r redactor) Write(text []byte) (int, error) {
	_, err := io.WriteString(r.log, r.policy.Redact(string(text)))
	return len(text), err
}
