package models

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

const blankedKey = "[key]"

// A Shown is a request as it would be sent, with "[key]" in place of the secrets in its URL and header.
type Shown struct {
	Method string          `json:"method"`
	URL    string          `json:"url"`
	Header http.Header     `json:"header"`
	Body   json.RawMessage `json:"body"`
}

var errShown = errors.New("the request was shown, not sent")

// Show returns the first HTTP request that r would make. Unless whole is set, a short description takes
// the place of each picture's base64. It needs no key or credentials, and does not use the network.
func (s Spec) Show(ctx context.Context, r chat.Request, whole bool) (Shown, error) {
	provider, err := s.connectWithoutKey()
	if err != nil {
		return Shown{}, err
	}
	var sent web.Outgoing
	ctx = web.Divert(ctx, func(request web.Outgoing) (web.Response, error) {
		sent = request
		return web.Response{}, errShown
	})
	if _, err := provider.Ask(ctx, r); !errors.Is(err, errShown) {
		return Shown{}, err
	}
	policy := s.Policy()
	shown := Shown{Method: sent.Method, URL: policy.Redact(sent.URL), Header: sent.Header, Body: sent.Abridged()}
	if whole {
		shown.Body = sent.Body()
	}
	for name, values := range r.Header {
		if isSecretHeader(name, strings.Join(values, " "), policy) {
			shown.Header.Set(name, blankedKey)
		}
	}
	return shown, nil
}

// connectWithoutKey returns a provider that sends "[key]" wherever a key or a token would go.
func (s Spec) connectWithoutKey() (chat.Provider, error) {
	p, name, err := s.provider()
	if err != nil {
		return nil, err
	}
	if p.open == nil {
		return nil, fmt.Errorf("%s is not called over HTTP", s.Name())
	}
	server, variables, err := s.serverWithoutKey()
	if err != nil {
		return nil, err
	}
	if len(variables) > 0 || !server.Custom {
		server.Key = blankedKey
	}
	return p.open(name, server)
}

func isSecretHeader(name, value string, policy chat.Policy) bool {
	isCredential := slices.Contains([]string{"authorization", "proxy-authorization", "cookie"}, strings.ToLower(name))
	return isCredential || secretName.MatchString(name) || policy.Redact(value) != value
}
