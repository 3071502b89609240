package models

import (
	"cmp"
	"fmt"
	"io"
	"net/url"
	"os"
	"strings"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/anthropic"
	"github.com/focusbench/focusbench/runner/models/internal/child"
	"github.com/focusbench/focusbench/runner/models/internal/gemini"
	"github.com/focusbench/focusbench/runner/models/internal/openai"
	"github.com/focusbench/focusbench/scenarios/screen"
)

const execKind = "exec"

// A provider is a service, the variables that its SDK would read, and the settings that it takes.
type provider struct {
	home, urlEnv      string
	keyEnvs           []string
	details, thinking []string
	temperature       bool
	// pictureBytes is the largest file that the service takes, allowing for base64 and the prompt.
	pictureBytes int
	open         func(model, baseURL, key string) (chat.Provider, error)
}

var providers = map[string]provider{
	"gemini": {
		home:         "https://generativelanguage.googleapis.com/",
		urlEnv:       "GOOGLE_GEMINI_BASE_URL",
		keyEnvs:      []string{"GEMINI_API_KEY", "GOOGLE_API_KEY"},
		details:      []string{"low", "medium", "high", "ultra-high"},
		thinking:     []string{"minimal", "low", "medium", "high", "xhigh"},
		temperature:  true,
		pictureBytes: 14_000_000,
		open:         gemini.New,
	},
	"openai": {
		home:         "https://api.openai.com/v1/",
		urlEnv:       "OPENAI_BASE_URL",
		keyEnvs:      []string{"OPENAI_API_KEY"},
		details:      []string{"low", "high", "original"},
		thinking:     []string{"none", "minimal", "low", "medium", "high", "xhigh", "max"},
		temperature:  true,
		pictureBytes: 380_000_000,
		open:         openai.New,
	},
	"anthropic": {
		home:         "https://api.anthropic.com/",
		urlEnv:       "ANTHROPIC_BASE_URL",
		keyEnvs:      []string{"ANTHROPIC_API_KEY"},
		thinking:     []string{"low", "medium", "high", "xhigh", "max"},
		pictureBytes: 7_500_000,
		open:         anthropic.New,
	},
	execKind: {},
}

func (s Spec) provider() (p provider, name string, err error) {
	kind, name, _ := strings.Cut(s.Model, ":")
	p, known := providers[kind]
	if !known || strings.TrimSpace(name) == "" {
		const kinds = "ocr, gemini:NAME, openai:NAME, anthropic:NAME or exec:COMMAND"
		return p, "", fmt.Errorf("unknown model %q; use %s", s.Name(), kinds)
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
		const format = "the base URL of %s must hold no password or query; give a key with --api-key-env"
		return endpoint{}, fmt.Errorf(format, s.Name())
	}
	at.Path = strings.TrimSuffix(at.Path, "/") + "/"
	return endpoint{url: at, custom: !strings.HasPrefix(p.home, at.Scheme+"://"+at.Host+"/")}, nil
}

// limits returns the files that the model's server takes.
func (s Spec) limits() screen.Limits {
	p, _, _ := s.provider()
	limits := screen.Limits{Bytes: p.pictureBytes}
	if at, _ := s.endpoint(); at.custom {
		limits.Formats = []string{"png", "jpeg"} // llama.cpp, for one, reads no WebP
	}
	return limits
}

// Connect returns a prompted model's bare provider, to which [Pool.Open] adds
// retries and limits. It makes no call. If the provider is an [io.Closer], close
// it when done. What an exec model prints goes to log.
func (s Spec) Connect(log io.Writer) (chat.Provider, error) {
	p, name, err := s.provider()
	if err != nil {
		return nil, err
	}
	if p.open == nil {
		return s.openAgent(name, log)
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
	if s.KeyEnv != "" { // the message leaves it out, in case it is the key itself
		return nil, fmt.Errorf("%s: the variable that api-key-env names is not set; give its name, not the key", s.Name())
	}
	return nil, fmt.Errorf("%s needs an API key; set %s", s.Name(), variables[0])
}

func (s Spec) openAgent(command string, log io.Writer) (chat.Provider, error) {
	redact := s.Policy().Redact
	agent, err := child.New(command, s.Dir, child.Log{To: log, Redact: redact})
	if err != nil {
		return nil, fmt.Errorf("%s: %s", s.Name(), redact(err.Error()))
	}
	return agent, nil
}

// command returns the command of an exec model.
func (s Spec) command() (string, bool) { return strings.CutPrefix(s.Model, execKind+":") }

// IsProgram reports whether the model is a program of the user's own, which can change under one name.
func (s Spec) IsProgram() bool {
	_, ok := s.command()
	return ok
}

// Files returns the digest of each file that an exec model's command names. It reads them at every call.
func (s Spec) Files() (map[string]string, error) {
	command, ok := s.command()
	if !ok {
		return nil, nil
	}
	return child.Files(command, s.Dir)
}
