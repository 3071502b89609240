// Package batchtest stands in for the providers' batch APIs in tests.
//
// [Start] serves all three on loopback. It refuses what the real service is documented to
// refuse, has a handler of ordinary calls answer each request, and shuffles the results.
package batchtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"
)

// A Step is a moment in the life of a batch.
type Step string

// The steps. All but Created come before the server acts.
const (
	Upload   Step = "upload"
	Create   Step = "create"
	Created  Step = "created"
	List     Step = "list"
	Poll     Step = "poll"
	Download Step = "download"
	Delete   Step = "delete"
)

// A Fate is what becomes of a request. At Gemini, one that expires takes its whole batch with it.
type Fate int

// The fates.
const (
	Answered Fate = iota
	Expired
	Missing
)

// Options say how a server departs from a good day. Their functions are called one at a time.
type Options struct {
	// At may return an HTTP status with which to answer a step, or 0 to carry on.
	At func(Step) int
	// Fate is given each request's body.
	Fate func(body []byte) Fate
	// Queue is the most requests that OpenAI and Gemini have under way; 0 is no limit.
	Queue int
}

// A Server is safe for concurrent use.
type Server struct {
	URL string

	direct  http.Handler
	options Options
	mu      sync.Mutex
	random  *rand.Rand
	names   int
	files   map[string][]byte
	batches []*batch
}

type batch struct {
	name    string
	created time.Time
	items   []*item
	polls   int
	// tag is Gemini's display name, and input is OpenAI's file.
	tag, input string
	// refused marks a batch that OpenAI has no room for.
	refused bool
}

func (b *batch) hasEnded() bool { return b.polls > 1 }

func (b *batch) hasExpired() bool {
	return slices.ContainsFunc(b.items, func(it *item) bool { return it.fate == Expired })
}

type item struct {
	id, path string
	body     json.RawMessage
	fate     Fate
	status   int
	response json.RawMessage
}

type object = map[string]any

// Start returns a server that runs until the test ends. direct answers the requests inside batches.
func Start(t testing.TB, direct http.Handler, options Options) *Server {
	s := &Server{direct: direct, options: options, random: rand.New(rand.NewPCG(1, 2)), files: map[string][]byte{}}
	mux := http.NewServeMux()
	s.routeClaude(mux)
	s.routeOpenAI(mux)
	s.routeGemini(mux)
	listener := httptest.NewServer(mux)
	t.Cleanup(listener.Close)
	s.URL = listener.URL
	return s
}

// Sizes returns the number of requests in each batch that was run.
func (s *Server) Sizes() []int {
	s.mu.Lock()
	defer s.mu.Unlock()
	var sizes []int
	for _, b := range s.batches {
		if !b.refused {
			sizes = append(sizes, len(b.items))
		}
	}
	return sizes
}

// Files returns how many files have not been deleted, other than Gemini's results.
func (s *Server) Files() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.files)
}

// AddOthers makes a batch of so many requests, as another user of the account might. Call it from [Options.At].
func (s *Server) AddOthers(requests int) {
	b := &batch{name: s.newName("other"), created: time.Now()}
	for i := range requests {
		b.items = append(b.items, &item{id: strconv.Itoa(i), fate: Expired})
	}
	s.batches = append(s.batches, b)
}

// A refusal is an HTTP status.
type refusal int

func (r refusal) Error() string { return http.StatusText(int(r)) }

// A handler returns a response's bytes, or a value to send as JSON. Any error but a refusal is a bad request.
type handler func(http.ResponseWriter, *http.Request) (any, error)

func (s *Server) serve(step Step, h handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		w.Header().Set("Content-Type", "application/json")
		var answer any
		err := s.reach(step)
		if err == nil {
			answer, err = h(w, r)
		}
		if err != nil {
			status := refusal(http.StatusBadRequest)
			errors.As(err, &status)
			w.WriteHeader(int(status))
			key := r.Header.Get("Authorization") + r.Header.Get("X-Api-Key") + r.Header.Get("X-Goog-Api-Key")
			answer = object{"error": object{"code": status, "message": err.Error() + " for " + key}}
		}
		if data, isBytes := answer.([]byte); isBytes {
			_, _ = w.Write(data)
			return
		}
		_ = json.NewEncoder(w).Encode(answer)
	}
}

func (s *Server) reach(step Step) error {
	if s.options.At == nil {
		return nil
	}
	if status := s.options.At(step); status != 0 {
		return refusal(status)
	}
	return nil
}

func (s *Server) newName(prefix string) string {
	s.names++
	return prefix + strconv.Itoa(s.names)
}

func (s *Server) hasRoom(requests int) bool {
	for _, b := range s.batches {
		if !b.hasEnded() && !b.refused {
			requests += len(b.items)
		}
	}
	return s.options.Queue == 0 || requests <= s.options.Queue
}

// accept answers a new batch's requests at once, as if each were a call with header.
func (s *Server) accept(b *batch, header http.Header) error {
	ids := map[string]bool{}
	for _, it := range b.items {
		if ids[it.id] || it.id == "" {
			return fmt.Errorf("the id %q is empty, or is used twice", it.id)
		}
		ids[it.id] = true
	}
	if len(ids) == 0 {
		return errors.New("a batch needs requests")
	}
	b.created = time.Now()
	s.batches = append(s.batches, b)
	if !b.refused {
		s.run(b, header)
	}
	return s.reach(Created)
}

func (s *Server) run(b *batch, header http.Header) {
	for _, it := range b.items {
		if s.options.Fate != nil {
			it.fate = s.options.Fate(it.body)
		}
		if it.fate == Answered {
			request := httptest.NewRequest(http.MethodPost, it.path, bytes.NewReader(it.body))
			request.Header = header
			response := httptest.NewRecorder()
			s.direct.ServeHTTP(response, request)
			it.status = response.Code
			it.response = response.Body.Bytes()
		}
		it.body = nil
	}
	s.random.Shuffle(len(b.items), func(i, j int) { b.items[i], b.items[j] = b.items[j], b.items[i] })
}

func (s *Server) find(name string) (*batch, error) {
	if i := slices.IndexFunc(s.batches, func(b *batch) bool { return b.name == name }); i >= 0 {
		return s.batches[i], nil
	}
	return nil, refusal(http.StatusNotFound)
}

// poll returns the handler that describes the batch in a request's path.
func (s *Server) poll(describe func(*batch) object) http.HandlerFunc {
	return s.serve(Poll, func(_ http.ResponseWriter, r *http.Request) (any, error) {
		b, err := s.find(r.PathValue("name"))
		if err != nil {
			return nil, err
		}
		b.polls++
		return describe(b), nil
	})
}

// page describes the one batch that was made before the named one, or the latest. next is "" on the last page.
func (s *Server) page(after string, describe func(*batch) object) (listed []object, next string) {
	end := slices.IndexFunc(s.batches, func(b *batch) bool { return b.name == after })
	if end < 0 {
		end = len(s.batches)
	}
	if end == 0 {
		return []object{}, ""
	}
	b := s.batches[end-1]
	if end > 1 {
		next = b.name
	}
	return []object{describe(b)}, next
}

func (s *Server) deleteFile(_ http.ResponseWriter, r *http.Request) (any, error) {
	name := r.PathValue("name")
	if s.files[name] == nil {
		return nil, refusal(http.StatusNotFound)
	}
	delete(s.files, name)
	return object{}, nil
}

// lines returns what describe makes of each item, as JSON lines. It leaves out those that are missing, or nil.
func (b *batch) lines(describe func(*item) object) []byte {
	var text bytes.Buffer
	for _, it := range b.items {
		if line := describe(it); line != nil && it.fate != Missing {
			_ = json.NewEncoder(&text).Encode(line)
		}
	}
	return text.Bytes()
}

func decode(r io.Reader, v any) error {
	decoder := json.NewDecoder(r)
	decoder.DisallowUnknownFields()
	return decoder.Decode(v)
}
