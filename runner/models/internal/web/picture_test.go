package web

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func TestBase64ComesOutWholeAtAnySizeOfRead(t *testing.T) {
	for size := range 40 {
		data := bytes.Repeat([]byte{0xfb, 1, 0xff, 7}, size)[size:]
		if err := iotest.TestReader(&base64Reader{rest: data}, base64.StdEncoding.AppendEncode(nil, data)); err != nil {
			t.Errorf("%d bytes: %v", len(data), err)
		}
	}
}

func TestPicturesArriveInTheirPlacesInAnyOrder(t *testing.T) {
	echo := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		_, _ = w.Write(body)
	}))
	defer echo.Close()
	first := bytes.Repeat([]byte("first"), 20_000)
	second := []byte("second picture")
	for _, layout := range []string{"[%s,%s]", "[%[2]s,%[1]s]", "%[2]s%[1]s%[2]s%[2]s"} {
		ctx, call := Begin(t.Context(), chat.Request{})
		firstStandIn := call.AttachBase64(screen.File{Data: first})
		draft := fmt.Sprintf(layout, firstStandIn, call.AttachBase64(screen.File{Data: second}))
		request, _ := http.NewRequestWithContext(ctx, http.MethodPost, echo.URL, strings.NewReader(draft))
		response, err := Server{}.Client().Do(request)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		want := fmt.Sprintf(layout, base64.StdEncoding.EncodeToString(first), base64.StdEncoding.EncodeToString(second))
		if got := string(call.response.Body); got != want {
			t.Errorf("%s: the server got %d bytes, ending %q", layout, len(got), got[max(0, len(got)-40):])
		}
	}
}
