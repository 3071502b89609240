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
	pieces, err := cutAtStandIns(draft, attachments)
	if err != nil {
		return nil, err
	}
	request = request.Clone(request.Context())
	request.ContentLength = int64(len(pieces[len(attachments)]))
	for i, a := range attachments {
		request.ContentLength += int64(len(pieces[i]) + base64.StdEncoding.EncodedLen(len(a.picture)))
	}
	request.Body = splice(pieces, attachments)
	request.GetBody = func() (io.ReadCloser, error) { return splice(pieces, attachments), nil }
	return s.RoundTripper.RoundTrip(request)
}

// cutAtStandIns returns the parts of draft before, between and after the stand-ins.
func cutAtStandIns(draft []byte, attachments []attachment) ([][]byte, error) {
	var pieces [][]byte
	for _, a := range attachments {
		before, after, found := bytes.Cut(draft, base64.StdEncoding.AppendEncode(nil, a.standIn))
		if !found {
			const message = "the provider's SDK left a picture out of its request"
			return nil, &chat.Fault{Severity: chat.Fatal, Message: message}
		}
		pieces = append(pieces, before)
		draft = after
	}
	return append(pieces, draft), nil
}

// splice returns the pieces with the pictures between them. It encodes as it is
// read, so a request that waits for its answer holds no second copy of a picture.
func splice(pieces [][]byte, attachments []attachment) io.ReadCloser {
	readers := []io.Reader{bytes.NewReader(pieces[0])}
	for i, a := range attachments {
		readers = append(readers, &base64Reader{rest: a.picture}, bytes.NewReader(pieces[i+1]))
	}
	return io.NopCloser(io.MultiReader(readers...))
}

// A base64Reader gives its bytes in padded base64.
type base64Reader struct {
	rest []byte
	// pending is what is left of a group that did not fit into a read.
	pending []byte
}

func (r *base64Reader) Read(p []byte) (int, error) {
	if len(r.pending) == 0 {
		if len(r.rest) == 0 {
			return 0, io.EOF
		}
		if len(p) >= 4 {
			return len(base64.StdEncoding.AppendEncode(p[:0], r.take(len(p)/4))), nil
		}
		r.pending = base64.StdEncoding.AppendEncode(nil, r.take(1))
	}
	n := copy(p, r.pending)
	r.pending = r.pending[n:]
	return n, nil
}

// take removes up to so many groups of three bytes.
func (r *base64Reader) take(groups int) []byte {
	taken := r.rest[:min(3*groups, len(r.rest))]
	r.rest = r.rest[len(taken):]
	return taken
}
