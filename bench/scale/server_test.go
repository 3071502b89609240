package scale_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"
)

// A server speaks OpenAI's Chat Completions API on loopback, and only drains what it is sent.
type server struct {
	url          string
	delay        time.Duration
	calls, bytes atomic.Int64
}

func newServer(b *testing.B, delay time.Duration) *server {
	s := &server{delay: delay}
	listening := httptest.NewServer(s)
	b.Cleanup(listening.Close)
	s.url = listening.URL + "/v1"
	return s
}

const (
	// answer serves a detector and a locator alike.
	answer = `{"x": 300, "y": 200, "found_target_application": true, "application_name": "Editor", ` +
		`"bounding_box": {"x": %d, "y": %d, "width": 960, "height": 720}, "confidence": 0.9}`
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
	call := s.calls.Add(1)
	time.Sleep(s.delay)
	w.Header().Set("Content-Type", "application/json")
	// The window moves at every call, so that no harness can reuse a crop.
	fmt.Fprintf(w, completion, fmt.Sprintf(answer, call*37%960, call*11%359))
}

// check fails unless the server has had exactly so many calls, large enough to hold pictures.
func (s *server) check(b *testing.B, calls int) {
	const leastBytes = 50_000
	got, sent := s.calls.Swap(0), s.bytes.Swap(0)
	if got != int64(calls) || sent < got*leastBytes {
		b.Fatalf("the server had %d calls of %d bytes in all; want %d calls with a picture each", got, sent, calls)
	}
	b.ReportMetric(float64(sent/got)/1e3, "kB/call")
}
