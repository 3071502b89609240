package web

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/focusbench/focusbench/runner/models/chat"
)

// An Outgoing is a request as it would go over the network.
type Outgoing struct {
	Method string
	URL    string
	// Header holds the key.
	Header http.Header
	body   body
}

// Body returns the request's JSON. Each call encodes its pictures anew.
func (o Outgoing) Body() []byte {
	data := make([]byte, o.body.size())
	_, _ = io.ReadFull(o.body.open(), data) // it reads from memory
	return data
}

// Abridged returns the request's JSON with each picture's size and digest in place of its base64.
func (o Outgoing) Abridged() []byte { return o.body.abridged() }

type diversion func(Outgoing) (Response, error)

type diversionKey struct{}

// Divert returns a context under which a provider's requests go to answer, in place of
// the network. Its response is read as the server's; the status 0 stands for 200.
//
// Its error comes back from the provider for [errors.Is] to find. Unless that
// error is a [*chat.Fault], it counts as one that is rejected and not lost.
func Divert(ctx context.Context, answer func(Outgoing) (Response, error)) context.Context {
	return context.WithValue(ctx, diversionKey{}, diversion(answer))
}

func (d diversion) answer(request *http.Request, b body) (Response, error) {
	response, err := d(Outgoing{Method: request.Method, URL: request.URL.String(), Header: request.Header, body: b})
	if err != nil {
		return Response{}, divertedError{err}
	}
	response.Status = cmp.Or(response.Status, http.StatusOK)
	if response.Header == nil {
		response.Header = http.Header{"Content-Type": {"application/json"}}
	}
	return response, nil
}

// A divertedError is an error from the function given to [Divert].
type divertedError struct{ error }

func (e divertedError) Unwrap() []error {
	return []error{e.error, &chat.Fault{Severity: chat.Rejected, Message: e.Error()}}
}

// MarkLost marks the error from [Call.Fault] as one after work that will be billed.
// An error from the function given to [Divert] stays as it is.
func MarkLost(err error) {
	if _, diverted := errors.AsType[divertedError](err); diverted {
		return
	}
	if fault, ok := errors.AsType[*chat.Fault](err); ok {
		fault.Lost = true
	}
}
