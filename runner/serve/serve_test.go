package serve_test

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"mime/multipart"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/serve"
	"github.com/focusbench/focusbench/scenarios/geom"
)

const window = `{"id":1,"type":"normal","focused":true,"frame":{"x":100,"y":50,"w":200,"h":120}}`

var blank = pngOf(400, 300)

func pngOf(width, height int) []byte {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	_ = encoder.Encode(&file, image.NewGray(image.Rect(0, 0, width, height)))
	return file.Bytes()
}

// obedient answers as its command says, and otherwise with the point (10,20).
func obedient(_ context.Context, q focus.Query) (focus.Location, error) {
	location := focus.Location{Point: geom.PicturePoint{X: 10, Y: 20}}
	switch q.Command {
	case "absent":
		location.Absent = true
	case "prose":
		location.Unmarked = true
	case "outside":
		location.Point.X = 5000
	case "no usage":
		location.Reply.Request = "sent"
	case "outage":
		return location, errors.New("out of order")
	}
	return location, nil
}

func handlerOf(locator focus.LocatorFunc, options serve.Options) *serve.Handler {
	return serve.New(focus.Agent{Mode: focus.Active(), Locator: locator}, options)
}

func post(contentType string, body io.Reader) *http.Request {
	r := httptest.NewRequest(http.MethodPost, "/", body)
	r.Header.Set("Content-Type", contentType)
	return r
}

func postText(text string) *http.Request { return post("", strings.NewReader(text)) }

// object returns a request's JSON, with more at its end.
func object(command string, file []byte, more string) string {
	return fmt.Sprintf(`{"command":%q,"image":%q%s}`, command, base64.StdEncoding.EncodeToString(file), more)
}

// form takes names and values in turn.
func form(pairs ...string) (contentType string, body *bytes.Buffer) {
	body = new(bytes.Buffer)
	writer := multipart.NewWriter(body)
	for i := 0; i < len(pairs); i += 2 {
		_ = writer.WriteField(pairs[i], pairs[i+1])
	}
	_ = writer.Close()
	return writer.FormDataContentType(), body
}

func expect(t *testing.T, h http.Handler, r *http.Request, status int, want string) {
	t.Helper()
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	if w.Code != status || !strings.Contains(w.Body.String(), want) || !json.Valid(w.Body.Bytes()) {
		t.Errorf("got %d, %s; want %d, %s", w.Code, w.Body, status, want)
	}
}

func TestEveryFormGivesTheSameAnswer(t *testing.T) {
	h := handlerOf(obedient, serve.Options{})
	list := "[" + window + "]"
	bare := object("Save", blank, `,"windows":`+list)
	for _, r := range []*http.Request{
		post("application/json", strings.NewReader(bare)),
		post("application/x-www-form-urlencoded", strings.NewReader(bare)),
		post("", io.MultiReader(strings.NewReader(bare))), // of no stated length
		postText(strings.Replace(bare, `"image":"`, `"image":"data:image/png;base64,`, 1)),
		postText(strings.NewReplacer("A", `\u0041`, "/", `\/`, "iVBO", `iVBO\n`).Replace(bare)),
		postText(object("Save", blank, `,"windows":{"windows":`+list+`}`)),
		post(form("command", "Save", "image", string(blank), "windows", `{"windows":`+list+`}`)),
		post(form("windows", list, "image", string(blank), "command", "Save")),
	} {
		expect(t, h, r, 200, `{"answer":"point","point":{"x":110,"y":70},"crop":{"x":100,"y":50,"w":200,"h":120},`)
	}
}

func TestOnlyAMarkedPointInThePictureIsAClick(t *testing.T) {
	h := handlerOf(obedient, serve.Options{})
	for command, answer := range map[string]string{"absent": "absent", "prose": "unparsable", "outside": "outside"} {
		want := `{"answer":"` + answer + `","point":null,"crop":null,"fallback":"no-window-list"`
		expect(t, h, postText(object(command, blank, `,"windows":null`)), 200, want)
	}
	expect(t, h, postText(object("outage", blank, "")), 502, `"error":"out of order"`)
}

func TestBadRequestsAreRefusedBeforeAnyCall(t *testing.T) {
	h := handlerOf(func(context.Context, focus.Query) (focus.Location, error) {
		t.Error("the model was asked")
		return focus.Location{}, nil
	}, serve.Options{})
	var photo bytes.Buffer
	_ = jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 400, 300)), nil)
	var many []string
	for id := range serve.MaxWindows + 1 {
		many = append(many, strings.Replace(window, "1", fmt.Sprint(id+1), 1))
	}
	withWindows := func(list string) *http.Request { return postText(object("Save", blank, `,"windows":`+list)) }
	kind, whole := form("command", "Save", "image", string(blank))
	huge := strings.Repeat(" ", serve.MaxBytes+1)
	for _, c := range []struct {
		request *http.Request
		status  int
		want    string
	}{
		{httptest.NewRequest(http.MethodGet, "/", nil), 405, "POST"},
		{httptest.NewRequest(http.MethodPost, "/more", nil), 404, "add nothing"},
		{postText("{"), 400, "not valid JSON"},
		{postText("[]"), 400, "not a JSON object"},
		{postText(`{"command":1}`), 400, "the command is not a JSON string"},
		{postText(`{"command":"Save"}`), 400, "the image is missing"},
		{postText(`{"command":"Save","image":"screen.png"}`), 400, "not in base64"},
		{postText(object(" ", blank, "")), 400, "the command is missing"},
		{postText(object("Save", blank, "") + "{}"), 400, "not valid JSON"},
		{postText(object("Save", blank, `,"window":[]`)), 400, `unknown field \"window\"`},
		{postText(object("Save", []byte("text"), "")), 400, "not a PNG"},
		{postText(object("Save", blank[:len(blank)-30], "")), 400, "image: "},
		{postText(object("Save", photo.Bytes()[:photo.Len()-30], "")), 400, "image: "},
		{withWindows("[" + window + "," + window + "]"), 400, "window 2 needs an id of its own"},
		{withWindows(`[{"id":1,"type":"normal","frame":{"w":9,"h":9}}]`), 400, "lacks its"},
		{post(form("command", "\xff", "image", string(blank))), 400, "not UTF-8"},
		{post(form("command", "Save", "command", "Open")), 400, "given twice"},
		{post(form("screenshot", "")), 400, "unknown field"},
		{post(kind, bytes.NewReader(whole.Bytes()[:whole.Len()-20])), 400, "unexpected EOF"},
		{postText(huge), 413, "limit of 32 MB"},
		{post("", io.MultiReader(strings.NewReader(huge))), 413, "limit of 32 MB"},
		{postText(object(strings.Repeat("a", serve.MaxCommandBytes+1), blank, "")), 413, "the command is over"},
		{postText(object("Save", pngOf(8000, 5001), "")), 413, "40 million pixels"},
		{withWindows("[" + strings.Join(many, ",") + "]"), 413, "251 windows"},
	} {
		expect(t, h, c.request, c.status, c.want)
	}
}

func TestACancelledCallIsNotBlamedOnTheModel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	h := handlerOf(func(ctx context.Context, _ focus.Query) (focus.Location, error) {
		cancel()
		return focus.Location{}, ctx.Err()
	}, serve.Options{})
	expect(t, h, postText(object("Save", blank, "")).WithContext(ctx), 503, "the server is stopping")
}

func TestALimitEndsAtACallOfUnknownCost(t *testing.T) {
	for limit, status := range map[float64]int{0: 200, 5: 402} {
		h := handlerOf(obedient, serve.Options{MaxCost: limit})
		expect(t, h, postText(object("no usage", blank, "")), 200, `"usd":null`)
		expect(t, h, postText(object("Save", blank, "")), status, "")
	}
}

func TestRequestsWaitForAWorkerUntilThereAreTooMany(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var asked atomic.Int32
		proceed := make(chan struct{})
		h := handlerOf(func(ctx context.Context, q focus.Query) (focus.Location, error) {
			asked.Add(1)
			<-proceed
			return obedient(ctx, q)
		}, serve.Options{Workers: 3})
		var clients sync.WaitGroup
		for range 1000 {
			clients.Go(func() { expect(t, h, postText(object("Save", blank, "")), 200, `"answer":"point"`) })
		}
		synctest.Wait()
		if asked.Load() != 3 {
			t.Errorf("3 workers made %d calls at once", asked.Load())
		}
		expect(t, h, postText(object("Save", blank, "")), 503, "try again")
		close(proceed)
		clients.Wait()
	})
}

// A pipeListener accepts the connections that are put in it.
type pipeListener chan net.Conn

func (l pipeListener) Accept() (net.Conn, error) {
	if conn, open := <-l; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (l pipeListener) Close() error { close(l); return nil }

func (l pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

// More clients stall than there is room for, so the last is read only if the others give theirs back.
func TestStalledClientsAreRefusedAndGiveTheirRoomBack(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		listener := make(pipeListener)
		server := &http.Server{Handler: handlerOf(obedient, serve.Options{})}
		defer server.Close()
		go func() { _ = server.Serve(listener) }()
		var clients sync.WaitGroup
		for range 9 {
			client, accepted := net.Pipe()
			listener <- accepted
			clients.Go(func() {
				fmt.Fprint(client, "POST / HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n")
				if answer, _ := io.ReadAll(client); !bytes.HasPrefix(answer, []byte("HTTP/1.1 408 ")) {
					t.Errorf("a stalled client got %q", answer)
				}
			})
		}
		clients.Wait()
	})
}

func FuzzRequest(f *testing.F) {
	small := pngOf(40, 30)
	f.Add("", object("Save", small, `,"windows":[`+window+`]`))
	kind, body := form("command", "Save", "image", string(small), "windows", "["+window+"]")
	f.Add(kind, body.String())
	h := handlerOf(obedient, serve.Options{})
	f.Fuzz(func(t *testing.T, contentType, body string) {
		w := httptest.NewRecorder()
		h.ServeHTTP(w, post(contentType, strings.NewReader(body)))
		var answer struct{ Error string }
		if err := json.Unmarshal(w.Body.Bytes(), &answer); err != nil || (w.Code == 200) != (answer.Error == "") {
			t.Errorf("got %d, %s", w.Code, w.Body)
		}
	})
}
