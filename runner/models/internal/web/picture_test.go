package web

import (
	"bytes"
	"encoding/base64"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/iotest"
)

func TestBase64ComesOutWholeAtAnySizeOfRead(t *testing.T) {
	for size := range 40 {
		data := bytes.Repeat([]byte{0xfb, 1, 0xff, 7}, size)[size:]
		if err := iotest.TestReader(&base64Reader{rest: data}, base64.StdEncoding.AppendEncode(nil, data)); err != nil {
			t.Errorf("%d bytes: %v", len(data), err)
		}
	}
}

func TestSeveralPicturesArriveInTheirPlaces(t *testing.T) {
	echo := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		_, _ = w.Write(body)
	}))
	defer echo.Close()
	body := func(first, second []byte) string {
		return "[" + base64.StdEncoding.EncodeToString(first) + "," + base64.StdEncoding.EncodeToString(second) + "]"
	}
	first := bytes.Repeat([]byte("first"), 20_000)
	second := []byte("second picture")
	ctx, firstStandIn := Attach(t.Context(), first)
	ctx, secondStandIn := Attach(ctx, second)
	ctx, got := KeepResponse(ctx)
	request, _ := http.NewRequestWithContext(ctx, http.MethodPost, echo.URL, bytes.NewBufferString(body(firstStandIn, secondStandIn)))
	response, err := Client.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if string(got.body) != body(first, second) {
		t.Errorf("the server got %d bytes, ending %q", len(got.body), got.body[max(0, len(got.body)-40):])
	}
}
