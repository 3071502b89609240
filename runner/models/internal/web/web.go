// Package web holds what the providers that speak HTTP have in common.
package web

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"github.com/focusbench/focusbench/runner/models/chat"
)

// Client keeps a connection for each worker. It follows no redirect, since that
// would carry a key in a header to whatever host the server names.
var Client = &http.Client{
	Transport: func() http.RoundTripper {
		transport := http.DefaultTransport.(*http.Transport).Clone()
		transport.MaxIdleConns = 0
		transport.MaxIdleConnsPerHost = 1024
		return responseRecorder{pictureSender{transport}}
	}(),
	CheckRedirect: func(r *http.Request, _ []*http.Request) error {
		message := "the server redirects to " + r.URL.Host + "; give its final address as --base-url"
		return &chat.Fault{Severity: chat.Fatal, Message: message}
	},
}

type responseKey struct{}

// KeepResponse returns a context under which [Client] notes its response. An SDK
// may drop the status and header, or fail on an error page that is not JSON.
func KeepResponse(ctx context.Context) (context.Context, *Response) {
	kept := new(Response)
	return context.WithValue(ctx, responseKey{}, kept), kept
}

// A Response is a server's answer. Its zero value stands for none.
type Response struct {
	status int
	header http.Header
	body   []byte
}

type responseRecorder struct{ http.RoundTripper }

func (r responseRecorder) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := r.RoundTripper.RoundTrip(request)
	kept, wanted := request.Context().Value(responseKey{}).(*Response)
	if err != nil || !wanted {
		return response, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, chat.MaxResponse+1))
	*kept = Response{status: response.StatusCode, header: response.Header, body: body}
	if err != nil {
		return nil, err
	}
	if len(body) > chat.MaxResponse {
		message := fmt.Sprintf("the server's answer is over %d MB", chat.MaxResponse>>20)
		return nil, &chat.Fault{Severity: chat.Rejected, Lost: true, Message: message}
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}

// Count returns a token count, or nil if the provider left it out.
func Count(n int64, reported bool) *int {
	if !reported {
		return nil
	}
	return new(int(n))
}

// AppendCall adds a tool call to a reply's text, as a line that keeps the
// tool's name: the same arguments can mean a click or a scroll.
func AppendCall(text, name string, arguments []byte) string {
	if text != "" {
		text += "\n"
	}
	if len(arguments) == 0 {
		arguments = []byte("{}")
	}
	quoted, _ := json.Marshal(name) // a string always encodes
	return fmt.Sprintf(`%s{"name":%s,"arguments":%s}`, text, quoted, arguments)
}
