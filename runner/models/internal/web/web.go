// Package web holds what the providers that speak HTTP have in common.
//
// A provider gives its SDK the client of a [Server], and makes each request under a [Call].
package web

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/focusbench/focusbench/runner/models/chat"
)

// A Server is where a provider's requests go.
type Server struct {
	// URL ends in a slash, and has no query.
	URL string
	// APIVersion, if set, is sent as the query api-version.
	APIVersion string
	// Custom is set for any address but the provider's own.
	Custom bool
	// Key may be empty. A provider never takes one from the environment in its place.
	Key string
}

// Client returns a client for s. It follows no redirect, since that would
// carry a key in a header to whatever host the server names.
func (s Server) Client() *http.Client {
	return &http.Client{Transport: transport{s.APIVersion}, CheckRedirect: refuseRedirect}
}

func refuseRedirect(r *http.Request, _ []*http.Request) error {
	message := "the server redirects to " + r.URL.Host + "; give its final address as --base-url"
	return &chat.Fault{Severity: chat.Fatal, Message: message}
}

// network keeps a connection for each worker.
var network = func() http.RoundTripper {
	t := http.DefaultTransport.(*http.Transport).Clone()
	t.MaxIdleConns = 0
	t.MaxIdleConnsPerHost = 1024
	return t
}()

type transport struct{ apiVersion string }

func (t transport) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	if t.apiVersion != "" {
		query := request.URL.Query()
		query.Set("api-version", t.apiVersion)
		request.URL.RawQuery = query.Encode()
	}
	if transfer, ok := request.Context().Value(transferKey{}).(*Transfer); ok {
		return transfer.roundTrip(request)
	}
	call, ok := callOf(request.Context())
	if !ok {
		return network.RoundTrip(request)
	}
	call.response = Response{}
	draft, err := io.ReadAll(request.Body)
	if err := errors.Join(err, request.Body.Close()); err != nil {
		return nil, err
	}
	body, err := call.finalBody(draft)
	if err != nil {
		return nil, err
	}
	for name, values := range call.header {
		request.Header[http.CanonicalHeaderKey(name)] = values
	}
	if call.divert != nil {
		call.response, err = call.divert.answer(request, body)
	} else {
		call.response, err = send(request, body)
	}
	call.blankToken()
	if err != nil {
		return nil, err
	}
	return call.response.forSDK(request), nil
}

// send returns as much of the server's answer as came, even with an error.
func send(request *http.Request, b body) (Response, error) {
	if host := request.Header.Get("Host"); host != "" {
		request.Host = host
	}
	request.ContentLength = b.size()
	request.Body = b.open()
	request.GetBody = func() (io.ReadCloser, error) { return b.open(), nil }
	response, err := network.RoundTrip(request)
	if err != nil {
		return Response{}, err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(io.LimitReader(response.Body, chat.MaxResponse+1))
	if len(data) > chat.MaxResponse {
		message := fmt.Sprintf("the server's answer is over %d MB", chat.MaxResponse>>20)
		return Response{}, &chat.Fault{Severity: chat.Rejected, Lost: true, Message: message}
	}
	return Response{Status: response.StatusCode, Header: response.Header, Body: data}, err
}

// A Response is a server's answer. Its zero value stands for none.
type Response struct {
	Status int
	Header http.Header
	Body   []byte
}

func (r Response) forSDK(request *http.Request) *http.Response {
	return &http.Response{
		Status:        fmt.Sprint(r.Status, " ", http.StatusText(r.Status)),
		StatusCode:    r.Status,
		Header:        r.Header,
		ContentLength: int64(len(r.Body)),
		Body:          io.NopCloser(bytes.NewReader(r.Body)),
		Request:       request,
	}
}
