package loopback_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/serve/loopback"
)

const token = "a-token-of-twenty-letters"

// start returns the address of a new server, and a channel that has its error once ctx has stopped it.
func start(ctx context.Context, t *testing.T, token string, handler http.HandlerFunc) (string, chan error) {
	server, err := loopback.Listen(0, token)
	if err != nil {
		t.Fatal(err)
	}
	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(ctx, handler) }()
	return server.URL(), stopped
}

func echoPath(w http.ResponseWriter, r *http.Request) { _, _ = io.WriteString(w, "path "+r.RequestURI) }

// get sends one header, written as "Name: value", or none.
func get(t *testing.T, url, header string) (*http.Response, string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	if err != nil {
		t.Fatal(err)
	}
	if name, value, ok := strings.Cut(header, ": "); ok {
		request.Header.Set(name, value)
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return response, string(body)
}

func TestOnlyTheOwnerIsServed(t *testing.T) {
	url, _ := start(t.Context(), t, token, echoPath)
	origin := strings.TrimSuffix(url, "/"+token+"/")
	for _, c := range []struct{ url, header, want string }{
		{url, "", "path /"},
		{origin + "/" + token, "", "path /"},
		{url + "page?n=1", "", "path /page?n=1"},
		{url, "Host: localhost:9000", "path /"},
		{url, "Origin: " + origin, "path /"},
		{url, "Sec-Fetch-Site: none", "path /"},
		{origin, "", "token is missing or wrong"},
		{origin + "/" + token[1:], "", "token is missing or wrong"},
		{origin + "/" + token + "x/", "", "token is missing or wrong"},
		{origin + "/x/" + token, "", "token is missing or wrong"},
		{url, "Host: site.example", "Host header"},
		{url, "Host: 127.0.0.1.site.example", "Host header"},
		{url, "Origin: https://site.example", "web page"},
		{url, "Origin: http://127.0.0.1:1", "web page"},
		{url, "Origin: null", "web page"},
		{url, "Sec-Fetch-Site: cross-site", "web page"},
		{url, "Sec-Fetch-Site: same-site", "web page"},
	} {
		response, body := get(t, c.url, c.header)
		served := body == c.want && response.StatusCode == http.StatusOK
		refused := strings.Contains(body, c.want) && response.StatusCode == http.StatusForbidden
		if !served && !refused || strings.Contains(body, token) {
			t.Errorf("%+v: got %s, %s", c, response.Status, body)
		}
		if allowed := response.Header.Get("Access-Control-Allow-Origin"); allowed != "" {
			t.Errorf("%+v: allows the origin %s", c, allowed)
		}
	}
}

func TestTokensCannotBeGuessed(t *testing.T) {
	first, _ := start(t.Context(), t, "", echoPath)
	second, _ := start(t.Context(), t, "", echoPath)
	if a, b := strings.Split(first, "/")[3], strings.Split(second, "/")[3]; a == b || len(a) < 26 {
		t.Errorf("two servers have the tokens %q and %q", a, b)
	}
	for _, weak := range []string{"short", token + "/", token + "\n", token + "é"} {
		if _, err := loopback.Listen(0, weak); !errors.Is(err, loopback.ErrWeakToken) {
			t.Errorf("%q gave %v", weak, err)
		}
	}
}

func TestARequestUnderWayFinishesWhenTheServerStops(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	url, stopped := start(ctx, t, token, func(w http.ResponseWriter, r *http.Request) {
		stop()
		loopback.Reply(w, http.StatusOK, r.Context().Err() == nil)
	})
	if _, body := get(t, url, ""); body != "true\n" {
		t.Errorf("the request was cancelled: %q", body)
	}
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}
