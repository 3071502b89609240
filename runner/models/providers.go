package models

import (
	"fmt"
	"strings"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/anthropic"
	"github.com/focusbench/focusbench/runner/models/internal/gemini"
	"github.com/focusbench/focusbench/runner/models/internal/openai"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

const (
	openAIKind = "openai"
	azureKind  = "azure"
	vertexKind = "vertex"
)

// A provider is a service, the variables that its SDK would read, and the settings that it takes.
type provider struct {
	// home is empty where the address depends on the user's account.
	home, urlEnv      string
	keyEnvs           []string
	details, thinking []string
	temperature       bool
	// computers are the types of its own computer-use tools.
	computers []string
	// pictureBytes is the largest file that the service takes, allowing for base64 and the prompt.
	pictureBytes int
	// open is nil unless the provider is called over HTTP.
	open func(model string, server web.Server) (chat.Provider, error)
}

var (
	geminiDetails  = []string{"low", "medium", "high", "ultra-high"}
	geminiThinking = []string{"minimal", "low", "medium", "high", "xhigh"}
	openAIDetails  = []string{"low", "high", "original"}
	openAIThinking = []string{"none", "minimal", "low", "medium", "high", "xhigh", "max"}
)

var providers = map[string]provider{
	"gemini": {
		home:         "https://generativelanguage.googleapis.com/",
		urlEnv:       "GOOGLE_GEMINI_BASE_URL",
		keyEnvs:      []string{"GEMINI_API_KEY", "GOOGLE_API_KEY"},
		details:      geminiDetails,
		thinking:     geminiThinking,
		temperature:  true,
		computers:    gemini.Computers,
		pictureBytes: 14_000_000,
		open:         gemini.New,
	},
	vertexKind: {
		urlEnv:       "GOOGLE_VERTEX_BASE_URL",
		details:      geminiDetails,
		thinking:     geminiThinking,
		temperature:  true,
		computers:    gemini.Computers,
		pictureBytes: 7_000_000,
		open:         openVertex,
	},
	openAIKind: {
		home:         "https://api.openai.com/v1/",
		urlEnv:       "OPENAI_BASE_URL",
		keyEnvs:      []string{"OPENAI_API_KEY"},
		details:      openAIDetails,
		thinking:     openAIThinking,
		temperature:  true,
		computers:    openai.Computers,
		pictureBytes: 380_000_000,
		open:         openai.New,
	},
	azureKind: {
		urlEnv:       azureEndpointEnv,
		keyEnvs:      []string{"AZURE_OPENAI_API_KEY"},
		details:      openAIDetails,
		thinking:     openAIThinking,
		temperature:  true,
		computers:    openai.Computers,
		pictureBytes: 15_000_000,
		open:         openai.NewAzure,
	},
	"anthropic": {
		home:         "https://api.anthropic.com/",
		urlEnv:       "ANTHROPIC_BASE_URL",
		keyEnvs:      []string{"ANTHROPIC_API_KEY"},
		thinking:     []string{"low", "medium", "high", "xhigh", "max"},
		computers:    anthropic.Computers,
		pictureBytes: 7_500_000,
		open:         anthropic.New,
	},
	execKind: {},
	"files":  {},
}

func (s Spec) kind() string {
	kind, _, _ := strings.Cut(s.Model, ":")
	return kind
}

func (s Spec) provider() (p provider, name string, err error) {
	kind, name, _ := strings.Cut(s.Model, ":")
	p, known := providers[kind]
	if !known || strings.TrimSpace(name) == "" {
		const kinds = "ocr, gemini:NAME, openai:NAME, anthropic:NAME, vertex:NAME, azure:DEPLOYMENT, " +
			"exec:COMMAND or files:DIR"
		return p, "", fmt.Errorf("unknown model %q; use %s", s.Name(), kinds)
	}
	return p, name, nil
}
