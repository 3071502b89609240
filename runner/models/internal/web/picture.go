package web

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"slices"

	"github.com/focusbench/focusbench/runner/models/chat"
)

// An attachment is a picture, and the random bytes that take its place inside an SDK.
type attachment struct{ picture, standIn []byte }

type attachmentsKey struct{}

func attachmentsOf(ctx context.Context) []attachment {
	list, _ := ctx.Value(attachmentsKey{}).([]attachment)
	return list
}

// Attach returns a few bytes to give an SDK in place of picture, and a context
// under which [Client] sends the picture itself, in base64. The SDKs copy a
// request at each level of its JSON, which with a picture inside is most of a
// trial's work. Call it for each picture of a request, in their order.
func Attach(ctx context.Context, picture []byte) (context.Context, []byte) {
	a := attachment{picture: picture, standIn: []byte(rand.Text())}
	list := append(slices.Clone(attachmentsOf(ctx)), a)
	return context.WithValue(ctx, attachmentsKey{}, list), a.standIn
}

type pictureSender struct{ http.RoundTripper }

func (s pictureSender) RoundTrip(request *http.Request) (*http.Response, error) {
	attachments := attachmentsOf(request.Context())
	if len(attachments) == 0 {
		return s.RoundTripper.RoundTrip(request)
	}
	draft, err := io.ReadAll(request.Body)
	if err := errors.Join(err, request.Body.Close()); err != nil {
		return nil, err
	}
	body, err := splice(draft, attachments)
	if err != nil {
		return nil, err
	}
	request = request.Clone(request.Context())
	request.ContentLength = int64(len(body))
	request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body)), nil }
	request.Body = io.NopCloser(bytes.NewReader(body))
	return s.RoundTripper.RoundTrip(request)
}

// splice returns draft with each picture in the place of its stand-in.
func splice(draft []byte, attachments []attachment) ([]byte, error) {
	size := len(draft)
	for _, a := range attachments {
		size += base64.StdEncoding.EncodedLen(len(a.picture))
	}
	body := make([]byte, 0, size)
	for _, a := range attachments {
		before, after, found := bytes.Cut(draft, base64.StdEncoding.AppendEncode(nil, a.standIn))
		if !found {
			const message = "the provider's SDK left a picture out of its request"
			return nil, &chat.Fault{Severity: chat.Fatal, Message: message}
		}
		body = append(body, before...)
		body = base64.StdEncoding.AppendEncode(body, a.picture)
		draft = after
	}
	return append(body, draft...), nil
}
