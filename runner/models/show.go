package models

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/protocol"
	"github.com/focusbench/focusbench/runner/models/internal/web"
	"github.com/focusbench/focusbench/scenarios/screen"
)

const blankedKey = "[key]"

// A Shown is a request as it would be sent, with "[key]" in place of its secrets.
type Shown struct {
	// Method, URL and Header are empty for a model that is not called over HTTP.
	Method string            `json:"method,omitempty"`
	URL    string            `json:"url,omitempty"`
	Header map[string]string `json:"header,omitempty"`
	Body   json.RawMessage   `json:"body"`
}

var errShown = errors.New("the request was shown, not sent")

// Show returns the first request that r would make. Unless whole is set, a short description takes
// the place of each picture's base64. It needs no key or credentials, and does not use the network.
func (s Spec) Show(ctx context.Context, r chat.Request, whole bool) (Shown, error) {
	if s.protocol() == "" {
		return showQuestion(r, whole)
	}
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
	shown := Shown{Method: sent.Method, URL: policy.Redact(sent.URL), Header: map[string]string{}, Body: sent.Abridged()}
	if whole {
		shown.Body = sent.Body()
	}
	for _, secret := range policy.Secrets {
		if strings.Contains(string(r.ExtraBody), secret) { // any other match would be in a picture, by chance
			shown.Body = bytes.ReplaceAll(shown.Body, []byte(secret), []byte(blankedKey))
		}
	}
	for name, values := range sent.Header {
		value := strings.Join(values, ", ")
		if _, own := r.Header[name]; own && (isCredential(name, value) || policy.Redact(value) != value) {
			value = blankedKey
		}
		shown.Header[name] = value
	}
	return shown, nil
}

// connectWithoutKey returns a provider that sends "[key]" wherever a key or a token would go.
func (s Spec) connectWithoutKey() (chat.Provider, error) {
	p, name, err := s.provider()
	if err != nil {
		return nil, err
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

// showQuestion returns what an agent of the user's own is asked, without the request's id.
func showQuestion(r chat.Request, whole bool) (Shown, error) {
	write := protocol.Inline
	if !whole {
		write = func(file screen.File) (protocol.Picture, error) {
			return protocol.Picture{MediaType: file.MediaType()}, nil
		}
	}
	question, err := protocol.QuestionOf(r, write)
	if err != nil {
		return Shown{}, err
	}
	body, err := json.Marshal(question)
	return Shown{Body: body}, err
}
