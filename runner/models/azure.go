package models

import (
	"fmt"
	"net/url"
	"os"
	"strings"

	"github.com/focusbench/focusbench/runner/models/internal/openai"
)

const azureEndpointEnv = "AZURE_OPENAI_ENDPOINT"

// isOnAzure reports whether the model's base URL is laid out as Azure OpenAI's are.
func (s Spec) isOnAzure(at *url.URL) bool {
	if s.kind() != openAIKind {
		return s.kind() == azureKind
	}
	// Azure's hosts also serve other makers' models, under other paths.
	inOpenAIPath := at.Path == "/" || strings.HasPrefix(at.Path, "/openai/")
	return inOpenAIPath && openai.IsAzureHost(at)
}

func (s Spec) azureEndpoint(at *url.URL, deployment string) (endpoint, error) {
	at.Path = openai.AzurePath(at.Path, deployment, apiVersionOf(at))
	if apiVersionOf(at) == "" && openai.NeedsAPIVersion(at.Path) {
		const format = "the base URL of %s names a deployment, so it must end in a version such as ?api-version=2024-10-21"
		return endpoint{}, fmt.Errorf(format, s.Name())
	}
	return endpoint{url: at, custom: true}, nil
}

// takesAzureKey reports whether the usual variable's key may go to an address.
func takesAzureKey(at *url.URL) bool {
	if at.Scheme == "https" && openai.IsAzureHost(at) {
		return true
	}
	named, err := url.Parse(os.Getenv(azureEndpointEnv))
	return err == nil && named.Scheme == at.Scheme && strings.EqualFold(named.Host, at.Host)
}
