package openai

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/openai/openai-go/v3/option"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

const azureKeyHeader = "Api-Key"

var (
	// azureHost matches the hosts of Azure's own AI services. Anyone can run a server elsewhere under azure.com.
	azureHost = regexp.MustCompile(
		`(?i)^[a-z0-9-]+\.((openai|cognitiveservices|services\.ai)\.azure|api\.cognitive\.microsoft)\.(com|us|cn)$`)
	// operationPath matches what ends the address that Azure's portal shows for a deployment.
	operationPath  = regexp.MustCompile(`/(chat/completions|responses)/$`)
	deploymentPath = regexp.MustCompile(`/openai/deployments/[^/]+/$`)
	// undatedVersions are those of Azure's v1 API.
	undatedVersions = []string{"", "v1", "preview"}
)

// IsAzureHost reports whether address is on one of Azure's AI services.
func IsAzureHost(address *url.URL) bool { return azureHost.MatchString(address.Hostname()) }

func isAzure(server web.Server) bool {
	address, err := url.Parse(server.URL)
	return server.APIVersion != "" || err == nil && IsAzureHost(address)
}

// AzurePath returns the path under which a deployment takes chat completions.
// path ends in a slash, and is a resource's, an API's, a deployment's or an operation's.
func AzurePath(path, deployment, apiVersion string) string {
	path = operationPath.ReplaceAllString(path, "/")
	if strings.HasSuffix(path, "/v1/") || deploymentPath.MatchString(path) {
		return path
	}
	path = strings.TrimSuffix(strings.TrimSuffix(path, "/"), "/openai") + "/openai/"
	if slices.Contains(undatedVersions, apiVersion) {
		return path + "v1/"
	}
	return path + "deployments/" + deployment + "/"
}

// NeedsAPIVersion reports whether path is one of Azure's dated APIs.
func NeedsAPIVersion(path string) bool { return deploymentPath.MatchString(path) }

// responsesURL returns the base of the Responses API, which Azure serves above its deployments.
func responsesURL(server web.Server) string {
	return deploymentPath.ReplaceAllString(server.URL, "/openai/")
}

// NewAzure returns the provider of a deployment on Azure OpenAI.
func NewAzure(deployment string, server web.Server) (chat.Provider, error) {
	key := server.Key
	server.Key = "" // it is no bearer token
	options := Options(server)
	if key != "" {
		options = append(options, option.WithHeader(azureKeyHeader, key))
	}
	p := newProvider(deployment, server, options)
	p.newerLimit = true
	return p, nil
}
