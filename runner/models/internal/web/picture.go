package web

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"io"
	"net/http"
)

// standIn takes a picture's place inside an SDK. It is random, so that no prompt holds it.
var standIn = []byte(rand.Text())

type pictureKey struct{}

// Attach returns a few bytes to give an SDK in place of picture, and a context
// under which [Client] sends the picture itself, in base64. The SDKs copy a
// request at each level of its JSON, which with a picture inside is most of a
// trial's work.
func Attach(ctx context.Context, picture []byte) (context.Context, []byte) {
	return context.WithValue(ctx, pictureKey{}, picture), standIn
}

type pictureSender struct{ http.RoundTripper }

func (s pictureSender) RoundTrip(request *http.Request) (*http.Response, error) {
	picture, ok := request.Context().Value(pictureKey{}).([]byte)
	if !ok {
		return s.RoundTripper.RoundTrip(request)
	}
	draft, err := io.ReadAll(request.Body)
	if err := errors.Join(err, request.Body.Close()); err != nil {
		return nil, err
	}
	before, after, found := bytes.Cut(draft, base64.StdEncoding.AppendEncode(nil, standIn))
	if !found {
		return nil, errors.New("the SDK left the picture out of its request")
	}
	body := make([]byte, 0, len(draft)+base64.StdEncoding.EncodedLen(len(picture)))
	body = append(base64.StdEncoding.AppendEncode(append(body, before...), picture), after...)

	request = request.Clone(request.Context())
	request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body)), nil }
	return s.RoundTripper.RoundTrip(request)
}
