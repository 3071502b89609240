package gemini

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"

	"cloud.google.com/go/auth"
	"cloud.google.com/go/auth/credentials"
	"google.golang.org/genai"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

const (
	vertexBeta = "v1beta1"
	cloudScope = "https://www.googleapis.com/auth/cloud-platform"
)

// A Project is where on Vertex AI a model runs. A gateway may need no ID.
type Project struct{ ID, Location string }

// NewVertex returns the provider of a model on Vertex AI. The server's key is an access token.
// Without one it uses Application Default Credentials, unless the server is custom.
func NewVertex(model string, server web.Server, project Project) (chat.Provider, error) {
	httpClient := server.Client()
	authorized := &authorizer{next: httpClient.Transport, token: server.Key}
	httpClient.Transport = authorized
	if server.Key == "" && !server.Custom {
		var err error
		authorized.credentials, err = credentials.DetectDefault(&credentials.DetectOptions{Scopes: []string{cloudScope}})
		if err != nil {
			const format = "vertex:%s needs Google's credentials; run \"gcloud auth application-default login\" " +
				"or set GOOGLE_APPLICATION_CREDENTIALS (%w)"
			return nil, fmt.Errorf(format, model, err)
		}
	}
	client, err := newClient(&genai.ClientConfig{
		APIKey:      noKey,
		Backend:     genai.BackendVertexAI,
		Project:     project.ID,
		Location:    project.Location,
		HTTPClient:  httpClient,
		HTTPOptions: genai.HTTPOptions{BaseURL: server.URL},
	})
	if err != nil {
		return nil, err
	}
	return provider{models: client.Models, model: model, beta: vertexBeta}, nil
}

// An authorizer sends a fixed token, or one from credentials, or none.
type authorizer struct {
	next        http.RoundTripper
	token       string
	credentials *auth.Credentials
}

func (a *authorizer) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Del("X-Goog-Api-Key")
	if a.token != "" {
		request.Header.Set("Authorization", "Bearer "+a.token)
	}
	if a.credentials == nil {
		return a.next.RoundTrip(request)
	}
	if err := a.addCredentials(request.Context(), request.Header); err != nil {
		return nil, tokenFault(err)
	}
	return a.next.RoundTrip(request)
}

func (a *authorizer) addCredentials(ctx context.Context, header http.Header) error {
	token, err := a.credentials.Token(ctx)
	if err != nil {
		return err
	}
	web.Conceal(ctx, token.Value)
	header.Set("Authorization", "Bearer "+token.Value)
	billed, err := a.credentials.QuotaProjectID(ctx)
	if billed != "" {
		header.Set("X-Goog-User-Project", billed)
	}
	return err
}

// tokenFault is never lost, since the model was not asked.
func tokenFault(err error) *chat.Fault {
	fault := &chat.Fault{Severity: chat.Fatal, Message: "Google gave no access token: " + err.Error()}
	refusal, refused := errors.AsType[*auth.Error](err)
	_, unreachable := errors.AsType[net.Error](err)
	if unreachable || refused && refusal.Temporary() {
		fault.Severity = chat.Transient
	}
	return fault
}
