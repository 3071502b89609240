package scale_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/focusbench/focusbench/scenarios/geom"
)

// A model says how a server answers, and how focusbench is told to read it.
type model struct {
	flags []string
	// screen is the size of a whole screen in the unit of the replies.
	screen geom.Size
	delay  time.Duration
	// preamble comes before each answer.
	preamble string
}

var (
	// plainModel is sent pictures at their own size.
	plainModel = model{flags: []string{"--coords", "thousandths"}, screen: geom.Size{W: 1000, H: 1000}}
	// resizingModel is sent at most the pixels of 960x540, by Qwen's rule. Its screens must be 16:9.
	resizingModel = model{
		flags:  []string{"--coords", "qwen-resized", "--max-pixels", strconv.Itoa(960 * 540)},
		screen: geom.Size{W: 952, H: 532},
	}
)

// A server speaks OpenAI's Chat Completions API on loopback, and only drains what it is sent.
type server struct {
	model
	url          string
	calls, bytes atomic.Int64
}

func (m model) serve(b *testing.B) *server {
	s := &server{model: m}
	listening := httptest.NewServer(s)
	b.Cleanup(listening.Close)
	s.url = listening.URL + "/v1"
	return s
}

// args returns the flags that name the server as the model.
func (s *server) args() []string {
	return append([]string{"--model", "openai:instant", "--base-url", s.url}, s.flags...)
}

// run returns the command that puts a dataset to the server.
func (s *server) run(dataset, modes string, workers int, out string) command {
	return focusbench("run", dataset, "--modes", modes, "--workers", strconv.Itoa(workers), "--out", out).with(s.args()...)
}

const (
	// answer serves a chooser, a detector and a locator alike.
	answer = `{"x": 300, "y": 200, "window": 1, "found_target_application": true, "application_name": "Editor", ` +
		`"bounding_box": {"x": %d, "y": %d, "width": %d, "height": %d}, "confidence": 0.9}`
	completion = `{"id":"1","object":"chat.completion","created":1,"model":"instant",` +
		`"choices":[{"index":0,"finish_reason":"stop","message":{"role":"assistant","content":%q}}],` +
		`"usage":{"prompt_tokens":1200,"completion_tokens":50,"total_tokens":1250}}`
)

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	n, err := io.Copy(io.Discard, r.Body)
	if err != nil || r.URL.Path != "/v1/chat/completions" {
		http.NotFound(w, r)
		return
	}
	s.bytes.Add(n)
	call := int(s.calls.Add(1))
	time.Sleep(s.delay)
	// The window covers a third of the screen. It moves at every call, so that no harness can reuse a crop.
	width := s.screen.W / 2
	height := s.screen.H * 2 / 3
	x := call * 37 % (s.screen.W - width)
	y := call * 11 % (s.screen.H - height)
	w.Header().Set("Content-Type", "application/json")
	fmt.Fprintf(w, completion, s.preamble+fmt.Sprintf(answer, x, y, width, height))
}

// kilobytesPerCall fails unless the server has had exactly so many calls, large enough to hold pictures.
func (s *server) kilobytesPerCall(b *testing.B, calls int) float64 {
	const leastBytes = 20_000
	got := s.calls.Load()
	sent := s.bytes.Load()
	if got != int64(calls) || sent < got*leastBytes {
		b.Fatalf("the server had %d calls of %d bytes in all; want %d calls with a picture each", got, sent, calls)
	}
	return float64(sent/got) / 1e3
}
