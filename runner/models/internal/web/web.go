// Package web holds what the providers that speak HTTP have in common.
package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/focusbench/focusbench/runner/models/chat"
)

// Client keeps a connection for each worker. It follows no redirect, since that
// would carry a key in a header to whatever host the server names.
var Client = &http.Client{
	Transport: func() http.RoundTripper {
		transport := http.DefaultTransport.(*http.Transport).Clone()
		transport.MaxIdleConns, transport.MaxIdleConnsPerHost = 0, 1024
		return responseKeeper{pictureSender{transport}}
	}(),
	CheckRedirect: func(r *http.Request, _ []*http.Request) error {
		return &chat.Fault{Severity: chat.Fatal, Message: "the server redirects to " + r.URL.Host + "; give its final address as --base-url"}
	},
}

type responseKey struct{}

// KeepResponse returns a context under which [Client] notes its response's
// status and header. An SDK may drop them, or fail on an error page that is not JSON.
func KeepResponse(ctx context.Context) (context.Context, *Response) {
	kept := new(Response)
	return context.WithValue(ctx, responseKey{}, kept), kept
}

// A Response is the start of a server's answer. Status is 0 if there was none.
type Response struct {
	Status int
	Header http.Header
	// Body is kept only for an error.
	Body string
}

// Failed reports whether the server answered with an error.
func (r *Response) Failed() bool { return r.Status >= http.StatusBadRequest }

type responseKeeper struct{ http.RoundTripper }

func (k responseKeeper) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := k.RoundTripper.RoundTrip(request)
	if kept, ok := request.Context().Value(responseKey{}).(*Response); ok && err == nil {
		*kept = (Response{Status: response.StatusCode, Header: response.Header})
		if kept.Failed() {
			body, _ := io.ReadAll(io.LimitReader(response.Body, 1<<20))
			response.Body.Close()
			kept.Body, response.Body = string(body), io.NopCloser(bytes.NewReader(body))
		}
	}
	return response, err
}

// Fault classifies an error response by its status. A body that matches spent
// tells of a quota that waiting a few minutes will not mend.
func (r *Response) Fault(spent *regexp.Regexp) *chat.Fault {
	var body struct{ Error struct{ Message string } }
	_ = json.Unmarshal([]byte(r.Body), &body) // any other body is shown whole
	fault := &chat.Fault{Delay: delay(r.Header), Message: fmt.Sprintf("HTTP %d: %s", r.Status, cmp.Or(body.Error.Message, strings.TrimSpace(r.Body)))}
	switch status := r.Status; {
	case status == http.StatusPaymentRequired, spent.MatchString(r.Body):
		return fatal(fault, "the daily quota or the credit is spent")
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		return BadKey(fault)
	case status == http.StatusNotFound:
		return fatal(fault, "the model is unknown there; check its name and --base-url")
	case status == http.StatusTooManyRequests:
		fault.Severity = chat.Throttled
	case status < 500 && status != http.StatusRequestTimeout && status != http.StatusConflict:
		fault.Severity = chat.Rejected
	}
	return fault
}

// BadKey marks a fault as caused by the key.
func BadKey(f *chat.Fault) *chat.Fault {
	return fatal(f, "the API key was refused; check it, or for a --base-url name its variable with --api-key-env")
}

func fatal(f *chat.Fault, cause string) *chat.Fault {
	return &chat.Fault{Severity: chat.Fatal, Message: fmt.Sprintf("%s (%s)", cause, f.Message)}
}

func delay(header http.Header) time.Duration {
	if d, err := time.ParseDuration(header.Get("Retry-After-Ms") + "ms"); err == nil {
		return d
	}
	if d, err := time.ParseDuration(header.Get("Retry-After") + "s"); err == nil {
		return d
	}
	if when, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return time.Until(when)
	}
	return 0
}

// Count returns a token count, or nil if the provider left it out.
func Count(n int64, reported bool) *int {
	if !reported {
		return nil
	}
	return new(int(n))
}
