package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"

	"github.com/focusbench/focusbench/runner/models/chat"
)

// A Transfer is a [Call] for requests about files and batches. Their bodies may be
// large, so they pass in both directions as they are, and only a refusal is kept.
type Transfer struct {
	header  http.Header
	refusal Response
}

type transferKey struct{}

// BeginTransfer returns a context under which a [Server]'s client adds header to each request.
func BeginTransfer(ctx context.Context, header http.Header) (context.Context, *Transfer) {
	transfer := &Transfer{header: header}
	return context.WithValue(ctx, transferKey{}, transfer), transfer
}

func (t *Transfer) roundTrip(request *http.Request) (*http.Response, error) {
	t.refusal = Response{}
	for name, values := range t.header {
		if name != "Content-Type" { // an upload has its own
			request.Header[name] = values
		}
	}
	response, err := network.RoundTrip(request)
	if err != nil || response.StatusCode < http.StatusBadRequest {
		return response, err
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(response.Body, chat.MaxResponse)) // the status says enough
	t.refusal = Response{Status: response.StatusCode, Header: response.Header, Body: body}
	return t.refusal.forSDK(request), nil
}

// ErrNotFound is wrapped by the fault of a transfer whose server has no such path, file or batch.
var ErrNotFound = errors.New("not found")

var notFound = []int{http.StatusNotFound, http.StatusMethodNotAllowed, http.StatusNotImplemented}

// Outcome explains the SDK's error, or a refusal that the SDK took for a file. Unless it is nil,
// it is or wraps a [*chat.Fault], which is Lost if the server may have done what it was asked.
func (t *Transfer) Outcome(cause error) error {
	r := t.refusal
	if cause == nil && r.Status == 0 {
		return nil
	}
	if slices.Contains(notFound, r.Status) {
		return fmt.Errorf("%w (%w)", ErrNotFound, &chat.Fault{Severity: chat.Rejected, Message: r.Refusal()})
	}
	fault := r.fault(cause)
	if r.Status >= http.StatusInternalServerError || r.Status == http.StatusRequestTimeout {
		fault.Lost = true
	}
	return fault
}

type sender = func(*http.Request) (*http.Response, error)

// StateSize returns an SDK's middleware that gives the size of a body that is sent as it is read.
func StateSize(size int64) func(*http.Request, sender) (*http.Response, error) {
	return func(r *http.Request, next sender) (*http.Response, error) {
		r.ContentLength = size
		return next(r)
	}
}

// DownloadClient is [Server.Client], except that it follows a redirect that stays on the server.
func (s Server) DownloadClient() *http.Client {
	const mostRedirects = 5
	client := s.Client()
	client.CheckRedirect = func(r *http.Request, via []*http.Request) error {
		first := via[0].URL
		if r.URL.Scheme == first.Scheme && r.URL.Host == first.Host && len(via) <= mostRedirects {
			return nil
		}
		return refuseRedirect(r, via)
	}
	return client
}
