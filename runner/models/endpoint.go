package models

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"strings"

	"github.com/focusbench/focusbench/runner/models/internal/web"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// allowedQuery matches the only query that a base URL may have. Any other could hold a key, which would be stored.
var allowedQuery = regexp.MustCompile(`^(api-version=[\w.-]+)?$`)

// An endpoint is a model's base URL. It is zero if the model has none, or if the user has yet to give one.
type endpoint struct {
	url *url.URL
	// custom is set for any address but the provider's own.
	custom bool
}

func (s Spec) endpoint() (endpoint, error) {
	p, name, err := s.provider()
	if err != nil || p.open == nil {
		return endpoint{}, err
	}
	address := cmp.Or(s.BaseURL, os.Getenv(p.urlEnv), p.home)
	if address == "" && s.kind() == vertexKind {
		return vertexEndpoint()
	}
	if address == "" {
		return endpoint{}, nil
	}
	at, err := parseBaseURL(address)
	if err != nil {
		return endpoint{}, fmt.Errorf("the base URL of %s %w", s.Name(), err)
	}
	if s.isOnAzure(at) {
		return s.azureEndpoint(at, name)
	}
	return endpoint{url: at, custom: !strings.HasPrefix(p.home, at.Scheme+"://"+at.Host+"/")}, nil
}

// parseBaseURL returns address with a slash at the end of its path. Its errors leave the address out.
func parseBaseURL(address string) (*url.URL, error) {
	at, err := url.Parse(address)
	if err != nil || at.Host == "" || at.Scheme != "http" && at.Scheme != "https" {
		return nil, errors.New("must look like http://localhost:8000/v1")
	}
	if at.User != nil || !allowedQuery.MatchString(at.RawQuery) {
		return nil, errors.New("must hold no password or query, other than api-version; give a key with --api-key-env")
	}
	at.Path = strings.TrimSuffix(at.Path, "/") + "/"
	return at, nil
}

func apiVersionOf(address *url.URL) string { return address.Query().Get("api-version") }

// server returns the endpoint for a provider, without a key.
func (e endpoint) server() web.Server {
	base := url.URL{Scheme: e.url.Scheme, Host: e.url.Host, Path: e.url.Path, RawPath: e.url.RawPath}
	return web.Server{URL: base.String(), APIVersion: apiVersionOf(e.url), Custom: e.custom}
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
