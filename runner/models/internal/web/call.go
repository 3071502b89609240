package web

import (
	"bytes"
	"context"
	"errors"
	"net/http"

	"github.com/focusbench/focusbench/runner/models/chat"
)

// A Call is what the transport adds to an SDK's requests, and what it keeps of the
// last response: an SDK may drop the status and header, or fail on an error page
// that is not JSON. Its requests are made one after another.
type Call struct {
	extraBody   chat.Patch
	header      http.Header
	attachments []attachment
	divert      diversion
	token       string
	response    Response
}

type callKey struct{}

// Begin returns a context under which a [Server]'s client sends r's extra body and header.
func Begin(ctx context.Context, r chat.Request) (context.Context, *Call) {
	call := &Call{extraBody: r.ExtraBody, header: r.Header}
	call.divert, _ = ctx.Value(diversionKey{}).(diversion)
	return context.WithValue(ctx, callKey{}, call), call
}

func callOf(ctx context.Context) (*Call, bool) {
	call, ok := ctx.Value(callKey{}).(*Call)
	return call, ok
}

// Conceal keeps a token out of the response to the request that ctx belongs to.
// It is for one that is fetched during a run, which no [chat.Policy] knows.
func Conceal(ctx context.Context, token string) {
	if call, ok := callOf(ctx); ok {
		call.token = token
	}
}

func (c *Call) blankToken() {
	if c.token != "" {
		c.response.Body = bytes.ReplaceAll(c.response.Body, []byte(c.token), []byte("[key]"))
	}
}

// finalBody returns what is sent for an SDK's draft.
func (c *Call) finalBody(draft []byte) (body, error) {
	patched, err := c.extraBody.Apply(draft)
	if err != nil {
		return body{}, &chat.Fault{Severity: chat.Fatal, Message: "extra-body cannot be merged: " + err.Error()}
	}
	b := cutAtStandIns(patched, c.attachments)
	if b.holds(c.attachments) {
		return b, nil
	}
	message := "the provider's SDK left a picture out of its request"
	if cutAtStandIns(draft, c.attachments).holds(c.attachments) {
		message = "extra-body removes a picture from the request; a list in it replaces the request's whole list"
	}
	return body{}, &chat.Fault{Severity: chat.Fatal, Message: message}
}

// Fault explains why the last request gave no reply. cause is the SDK's error,
// or what is wrong with the answer. The result is or wraps a [*chat.Fault].
func (c *Call) Fault(cause error) error {
	if diverted, ok := errors.AsType[divertedError](cause); ok {
		return diverted
	}
	return c.response.fault(cause)
}
