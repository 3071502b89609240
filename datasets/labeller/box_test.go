package labeller_test

import (
	"image"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/focusbench/focusbench/datasets/labeller"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

func askForBox(t *testing.T) (address string, answer <-chan geom.ScreenBox) {
	file, err := screen.Encode(image.NewRGBA(small.Box().Rect()))
	check(t, err)
	handler, answer := labeller.OneBox(hostile, file, small)
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL, answer
}

func TestTheLastBoxThatWasDraggedIsTheAnswer(t *testing.T) {
	address, answer := askForBox(t)
	p := openPage(t, "", address)
	p.Expect(`one("#title").textContent`, hostile)
	p.Type(kb.Enter) // with no box yet
	p.drag(10, 10, 50, 50)
	p.drag(180, 140, 150, 120)
	p.Type(kb.Enter)
	p.Expect(`one("#status").value`, "Sent to the terminal. You can close this page.")
	if got, want := <-answer, (geom.ScreenBox{X: 150, Y: 120, W: 30, H: 20}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCancellingGivesNoBox(t *testing.T) {
	address, answer := askForBox(t)
	p := openPage(t, "", address)
	p.drag(10, 10, 50, 50)
	p.Value(`one("#cancel").click()`)
	p.Expect(`one("#status").value`, "Cancelled. You can close this page.")
	if got := <-answer; !got.Empty() {
		t.Errorf("got %v", got)
	}
}

func TestABoxOffTheScreenshotIsRefused(t *testing.T) {
	address, answer := askForBox(t)
	for _, body := range []string{`{"x": 390, "y": 0, "w": 20, "h": 20}`, `{"x": 5, "y": 5}`, `box`} {
		response, err := http.Post(address+"/answer", "application/json", strings.NewReader(body))
		check(t, err)
		response.Body.Close()
		if response.StatusCode != http.StatusBadRequest || len(answer) > 0 {
			t.Errorf("%s: got %s", body, response.Status)
		}
	}
}
