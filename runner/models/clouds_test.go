package models_test

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

const googleToken = "ya29.short-lived-token"

// inClouds sets every key. Google's credentials are a file that does not exist:
// with none named, its library would ask the cloud's metadata address.
func inClouds(t *testing.T) {
	t.Helper()
	for variable, value := range map[string]string{
		"GOOGLE_APPLICATION_CREDENTIALS": filepath.Join(t.TempDir(), "missing.json"),
		"GOOGLE_CLOUD_PROJECT":           "my-project",
		"GOOGLE_CLOUD_LOCATION":          "",
		"GOOGLE_VERTEX_BASE_URL":         "",
		"GEMINI_API_KEY":                 "gemini-secret",
		"OPENAI_API_KEY":                 "openai-secret",
		"AZURE_OPENAI_API_KEY":           "azure-secret",
		"AZURE_OPENAI_ENDPOINT":          "",
		"MY_KEY":                         "named-secret",
	} {
		t.Setenv(variable, value)
	}
}

// signInToGoogle names a service account whose tokens come from the loopback server that it returns.
func signInToGoogle(t *testing.T, status int) *exchange {
	t.Helper()
	tokens := &exchange{status: status, body: `{"access_token":"` + googleToken + `","expires_in":3600}`}
	if status != http.StatusOK {
		tokens.body = `{"error":"invalid_grant"}`
	}
	server := httptest.NewServer(tokens)
	t.Cleanup(server.Close)
	key, err := rsa.GenerateKey(rand.Reader, 1024)
	if err != nil {
		t.Fatal(err)
	}
	block := &pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)}
	account, _ := json.Marshal(map[string]string{
		"type":             "service_account",
		"client_email":     "tests@example.com",
		"private_key":      string(pem.EncodeToMemory(block)),
		"token_uri":        server.URL,
		"quota_project_id": "billed-project",
	})
	path := filepath.Join(t.TempDir(), "account.json")
	if err := os.WriteFile(path, account, 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOOGLE_APPLICATION_CREDENTIALS", path)
	return tokens
}

// diverted returns what spec would send, and its error for the given response. Nothing reaches the network.
func diverted(t *testing.T, spec models.Spec, response web.Response) (sent web.Outgoing, err error) {
	t.Helper()
	ctx := web.Divert(t.Context(), func(request web.Outgoing) (web.Response, error) {
		sent = request
		return response, nil
	})
	request := plainRequest(t)
	request.Settings = spec.Settings
	_, err = providerOf(t, spec).Ask(ctx, request)
	return sent, err
}

// keysIn returns the headers that carry a key.
func keysIn(header http.Header) string {
	var found []string
	for _, name := range []string{"Api-Key", "Authorization", "X-Goog-Api-Key"} {
		if value := header.Get(name); value != "" {
			found = append(found, name+": "+value)
		}
	}
	return strings.Join(found, ", ")
}

func TestVertexGetsGooglesTokenAtItsOwnHosts(t *testing.T) {
	inClouds(t)
	signInToGoogle(t, http.StatusOK)
	for location, want := range map[string]string{
		"":             "aiplatform.googleapis.com/v1beta1/projects/my-project/locations/global",
		"eu":           "aiplatform.eu.rep.googleapis.com/v1beta1/projects/my-project/locations/eu",
		"europe-west4": "europe-west4-aiplatform.googleapis.com/v1beta1/projects/my-project/locations/europe-west4",
	} {
		t.Setenv("GOOGLE_CLOUD_LOCATION", location)
		echo := web.Response{Status: 401, Body: []byte(`{"error":{"code":401,"message":"bad ` + googleToken + `"}}`)}
		sent, err := diverted(t, models.Spec{Model: "vertex:m"}, echo)
		if sent.URL != "https://"+want+"/publishers/google/models/m:generateContent" {
			t.Errorf("%q: went to %s", location, sent.URL)
		}
		billed := sent.Header.Get("X-Goog-User-Project")
		if keysIn(sent.Header) != "Authorization: Bearer "+googleToken || billed != "billed-project" {
			t.Errorf("%q: sent %v", location, sent.Header)
		}
		if !errors.Is(err, focus.ErrFatal) || !strings.Contains(err.Error(), "bad [key]") {
			t.Errorf("%q: got %v", location, err)
		}
	}
}

func TestVertexAtAnotherAddressGetsOnlyTheNamedToken(t *testing.T) {
	inClouds(t)
	tokens := signInToGoogle(t, http.StatusOK)
	for keyEnv, want := range map[string]string{"": "", "MY_KEY": "Authorization: Bearer named-secret"} {
		server := saying(t, "(3, 4)")
		spec := models.Spec{Model: "vertex:m", BaseURL: server.URL, KeyEnv: keyEnv}
		if _, err := providerOf(t, spec).Ask(t.Context(), plainRequest(t)); err != nil {
			t.Fatal(err)
		}
		if got := keysIn(server.Requests()[0].Header); got != want || tokens.count.Load() != 0 {
			t.Errorf("api-key-env %q: sent %q after %d requests for a token", keyEnv, got, tokens.count.Load())
		}
	}
}

func TestARefusedTokenCostsNothing(t *testing.T) {
	inClouds(t)
	for status, severity := range map[int]chat.Severity{400: chat.Fatal, 503: chat.Transient} {
		signInToGoogle(t, status)
		sent, err := diverted(t, models.Spec{Model: "vertex:m"}, web.Response{})
		fault, failed := errors.AsType[*chat.Fault](err)
		if !failed || fault.Severity != severity || fault.Lost || sent.URL != "" {
			t.Errorf("HTTP %d: got %#v", status, err)
		}
	}
}

func TestACloudThatIsNotSetUpSaysWhatItLacks(t *testing.T) {
	const resource = "https://mine.openai.azure.com"
	for _, c := range []struct{ model, baseURL, variable, value, says string }{
		{"vertex:m", "", "MY_KEY", "", "GOOGLE_APPLICATION_CREDENTIALS"},
		{"vertex:m", "", "GOOGLE_CLOUD_PROJECT", "", "set GOOGLE_CLOUD_PROJECT"},
		{"vertex:m", "", "GOOGLE_CLOUD_PROJECT", "../other", "a project's ID"},
		{"vertex:m", "", "GOOGLE_CLOUD_LOCATION", "localhost/", "must be a location"},
		{"vertex:m", "", "GOOGLE_CLOUD_LOCATION", "a.localhost#", "must be a location"},
		{"azure:m", "", "MY_KEY", "", "set AZURE_OPENAI_ENDPOINT"},
		{"azure:m", resource, "AZURE_OPENAI_API_KEY", "", "set AZURE_OPENAI_API_KEY"},
		{"azure:m", resource + "/openai/deployments/m", "MY_KEY", "", "?api-version="},
		{"azure:m", resource + "?api-version=1&key=hunter2", "MY_KEY", "", "no password or query"},
		{"openai:m", "http://me:hunter2@localhost/v1", "MY_KEY", "", "no password or query"},
	} {
		inClouds(t)
		t.Setenv(c.variable, c.value)
		_, err := models.Spec{Model: c.model, BaseURL: c.baseURL}.Connect(io.Discard)
		if err == nil || !strings.Contains(err.Error(), c.says) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestAzuresPathsAreCompleted(t *testing.T) {
	inClouds(t)
	const preview = "?api-version=preview"
	const dated = "?api-version=2025-04-01-preview"
	for given, want := range map[string][2]string{
		"":                          {"/openai/v1/chat/completions", "/openai/v1/responses"},
		"/openai/v1" + preview:      {"/openai/v1/chat/completions" + preview, "/openai/v1/responses" + preview},
		"/" + dated:                 {"/openai/deployments/m/chat/completions" + dated, "/openai/responses" + dated},
		"/openai/responses" + dated: {"/openai/deployments/m/chat/completions" + dated, "/openai/responses" + dated},
		"/openai/deployments/d/chat/completions" + dated: {
			"/openai/deployments/d/chat/completions" + dated, "/openai/responses" + dated,
		},
	} {
		server := saying(t, "(3, 4)")
		t.Setenv("AZURE_OPENAI_ENDPOINT", server.URL+given)
		for i, api := range []chat.API{chat.Completions, chat.Responses} {
			request := plainRequest(t)
			request.Settings = chat.Settings{API: api, MaxOutput: 99}
			if _, err := providerOf(t, models.Spec{Model: "azure:m"}).Ask(t.Context(), request); err != nil {
				t.Fatalf("%q: %v", given, err)
			}
			if got := server.Requests()[i]; got.URL.String() != want[i] || keysIn(got.Header) != "Api-Key: azure-secret" {
				t.Errorf("%q: sent %q to %s", given, keysIn(got.Header), got.URL)
			}
		}
	}
}

func TestKeysGoToAzureOnlyWhereTheUserSaid(t *testing.T) {
	inClouds(t)
	t.Setenv("AZURE_OPENAI_ENDPOINT", "https://gateway.test/azure")
	const (
		resource   = "https://mine.openai.azure.com"
		deployment = resource + "/openai/deployments/m?api-version=2024-10-21"
	)
	for _, c := range []struct{ model, baseURL, keyEnv, want string }{
		{"azure:m", "", "", "Api-Key: azure-secret"},
		{"azure:m", resource, "", "Api-Key: azure-secret"},
		{"azure:m", "http://mine.openai.azure.com", "", ""},
		{"azure:m", "http://gateway.test/azure", "", ""},
		{"azure:m", resource + ".other.test", "", ""},
		{"azure:m", "https://other.test", "MY_KEY", "Api-Key: named-secret"},
		{"openai:m", deployment, "", ""},
		{"openai:m", deployment, "MY_KEY", "Api-Key: named-secret, Authorization: Bearer named-secret"},
		{"openai:m", resource + "/openai/v1", "MY_KEY", "Authorization: Bearer named-secret"},
	} {
		spec := models.Spec{Model: c.model, BaseURL: c.baseURL, KeyEnv: c.keyEnv}
		spec.MaxOutput = 99
		sent, _ := diverted(t, spec, web.Response{})
		if keysIn(sent.Header) != c.want || !strings.Contains(string(sent.Body()), `"max_completion_tokens":99`) {
			t.Errorf("%+v: sent %q with %s", c, keysIn(sent.Header), sent.Abridged())
		}
	}
}

func TestEveryProviderSendsAnAPIVersion(t *testing.T) {
	for _, route := range everyRoute {
		spec := models.Spec{Model: route.model, BaseURL: "http://localhost/v1?api-version=7"}
		spec.API = route.api
		if sent, _ := diverted(t, spec, web.Response{}); !strings.HasSuffix(sent.URL, "?api-version=7") {
			t.Errorf("%v: went to %s", route, sent.URL)
		}
	}
}
