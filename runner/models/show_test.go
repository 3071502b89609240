package models_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/models"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

func TestWhatIsShownIsWhatIsSent(t *testing.T) {
	for _, route := range everyRoute {
		request := plainRequest(t)
		request.API = route.api
		request.Schema = json.RawMessage(pointSchema)
		request.ExtraBody = `{"grammar":"point"}`
		server := saying(t, "(3, 4)", "grammar")
		spec := models.Spec{Model: route.model, BaseURL: server.URL}
		whole, wholeErr := spec.Show(t.Context(), request, true)
		short, shortErr := spec.Show(t.Context(), request, false)
		_, err := route.ask(t, server, request)
		if err := errors.Join(wholeErr, shortErr, err); err != nil || len(server.Requests()) != 1 {
			t.Fatalf("%v: %d requests, %v", route, len(server.Requests()), err)
		}
		sent := server.Requests()[0]
		if whole.Method != "POST" || whole.URL != server.URL+sent.URL.String() || !bytes.Equal(whole.Body, sent.Body) {
			t.Errorf("%v: showed %s %s, and sent %s %s", route, whole.URL, whole.Body, sent.URL, sent.Body)
		}
		before, after, _ := strings.Cut(string(sent.Body), base64.StdEncoding.EncodeToString(request.Picture().Data))
		before += fmt.Sprintf("[a picture of %d bytes", len(request.Picture().Data))
		body := string(short.Body)
		if !json.Valid(short.Body) || !strings.HasPrefix(body, before) || !strings.HasSuffix(body, after) {
			t.Errorf("%v: showed %s", route, body)
		}
	}
}

func TestShowingNeedsNoKeyAndGivesNoneAway(t *testing.T) {
	inClouds(t)
	t.Setenv("ANTHROPIC_API_KEY", "")
	t.Setenv("AZURE_OPENAI_ENDPOINT", "https://mine.openai.azure.com")
	request := plainRequest(t)
	request.Header = http.Header{"X-Via": {"Key gemini-secret"}, "X-Token": {"written-secret"}, "X-Team": {"blue"}}
	for _, route := range everyRoute {
		shown, err := models.Spec{Model: route.model}.Show(t.Context(), request, false)
		header := fmt.Sprint(shown.Header)
		blanked := !strings.Contains(header, "secret") && strings.Count(header, "[key]") == 3
		if err != nil || !blanked || !strings.Contains(header, "blue") {
			t.Errorf("%v: showed %s, %v", route, header, err)
		}
	}
}

func TestADiversionsErrorComesBackAndIsNotLost(t *testing.T) {
	pending := errors.New("the answer comes later")
	for _, route := range everyRoute {
		ctx := web.Divert(t.Context(), func(web.Outgoing) (web.Response, error) { return web.Response{}, pending })
		request := plainRequest(t)
		request.API = route.api
		_, err := providerOf(t, models.Spec{Model: route.model, BaseURL: "http://localhost"}).Ask(ctx, request)
		if fault, ok := errors.AsType[*chat.Fault](err); !errors.Is(err, pending) || !ok || fault.Lost {
			t.Errorf("%v: got %#v", route, err)
		}
	}
}

func TestADiversionsErrorIsNotLostInALaterTurn(t *testing.T) {
	const looks = `{"output":[{"type":"computer_call","call_id":"a","actions":[{"type":"screenshot"}]}]}`
	pending := &chat.Fault{Severity: chat.Rejected, Message: "the answer comes later"}
	ctx := web.Divert(t.Context(), func(request web.Outgoing) (web.Response, error) {
		if bytes.Contains(request.Abridged(), []byte("computer_call_output")) {
			return web.Response{}, pending
		}
		return web.Response{Body: []byte(looks)}, nil
	})
	request := plainRequest(t)
	request.Computer = "computer"
	_, err := providerOf(t, models.Spec{Model: "openai:m", BaseURL: "http://localhost"}).Ask(ctx, request)
	if !errors.Is(err, pending) || pending.Lost {
		t.Errorf("got %#v", err)
	}
}
