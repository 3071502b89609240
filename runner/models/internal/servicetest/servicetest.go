// Package servicetest stands in for the providers' services in tests.
//
// [Start] serves every API on loopback. It refuses what the real service is known or
// documented to refuse, records the other requests, and answers them as the test says.
package servicetest

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
)

// An API is one that the server speaks. A request's path says which, and whether it is for Azure or Vertex AI.
type API string

// The APIs.
const (
	Claude      API = "claude"
	Gemini      API = "gemini"
	Completions API = "completions"
	Responses   API = "responses"
)

// The tokens that every [Answer] uses.
const (
	InputTokens  = 1000
	OutputTokens = 20
)

// A Request is one that the service would take.
type Request struct {
	API    API
	URL    *url.URL
	Header http.Header
	Body   []byte
	Model  string
	// Transcript has a line for each part of the prompt, in no provider's terms: "system: Be brief",
	// "user: picture 640x480", "assistant: call screenshot", "result: picture 640x480".
	Transcript []string
	// Pictures are the files, in their order.
	Pictures [][]byte

	// computer is the type of the declared computer-use tool, and functions names the other tools.
	computer  string
	functions []string
}

// toolFor returns the type of the computer-use tool that a call is to, or "" if it is to a function.
func (r Request) toolFor(call Call) string {
	if slices.Contains(r.functions, call.Name) {
		return ""
	}
	return r.computer
}

// An Answer is a model's turn, which the server puts in the terms of the request's API.
type Answer struct {
	Text  string
	Calls []Call
	// Body, if set, is sent in place of all that. A Status of 0 stands for 200.
	Body   string
	Status int
}

// A Call is to one of the prompt's tools or, if the request declares it, to the computer-use tool.
type Call struct {
	Name string
	// Arguments is a JSON object.
	Arguments string
}

// Script returns a function that gives the answers in turn, and then the last again.
func Script(answers ...Answer) func(Request) Answer {
	var mu sync.Mutex
	return func(Request) Answer {
		mu.Lock()
		defer mu.Unlock()
		next := answers[0]
		if len(answers) > 1 {
			answers = answers[1:]
		}
		return next
	}
}

// A Server is safe for concurrent use.
type Server struct {
	URL string

	answer   func(Request) Answer
	extra    []string
	mu       sync.Mutex
	requests []Request
}

// Start returns a server that runs until the test ends. It also takes the extra
// fields at the top of a body, as a server such as vLLM does.
func Start(t testing.TB, answer func(Request) Answer, extra ...string) *Server {
	s := &Server{answer: answer, extra: extra}
	listener := httptest.NewServer(s)
	t.Cleanup(listener.Close)
	s.URL = listener.URL
	return s
}

// Requests returns those that were not refused.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// A service checks and reads a request's body, and writes answers to it.
type service struct {
	api   API
	read  func(r *Request, body []byte) error
	write func(Request, Answer) object
}

type object = map[string]any

// services are found by the end of a request's path.
var services = map[string]service{
	"/v1/messages":      {Claude, readClaude, writeClaude},
	":generateContent":  {Gemini, readGemini, writeGemini},
	"/chat/completions": {Completions, readCompletion, writeCompletion},
	"/responses":        {Responses, readResponse, writeResponse},
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	for suffix, service := range services {
		if r.Method == http.MethodPost && strings.HasSuffix(r.URL.Path, suffix) {
			s.serve(w, r, service)
			return
		}
	}
	refuse(w, http.StatusNotFound, errors.New("no such path"))
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request, service service) {
	request, err := s.read(r, service)
	if err != nil {
		refuse(w, http.StatusBadRequest, err)
		return
	}
	s.mu.Lock()
	s.requests = append(s.requests, request)
	s.mu.Unlock()
	answer := s.answer(request)
	w.WriteHeader(cmp.Or(answer.Status, http.StatusOK))
	if answer.Body != "" {
		_, _ = io.WriteString(w, answer.Body)
		return
	}
	_ = json.NewEncoder(w).Encode(service.write(request, answer))
}

func (s *Server) read(r *http.Request, service service) (Request, error) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return Request{}, err
	}
	request := Request{API: service.api, URL: r.URL, Header: r.Header, Body: body}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(body, &fields); err != nil {
		return request, err
	}
	for _, name := range s.extra {
		delete(fields, name)
	}
	known, _ := json.Marshal(fields) // they came as JSON
	err = service.read(&request, known)
	return request, err
}

func refuse(w http.ResponseWriter, status int, cause error) {
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(object{"error": object{"code": status, "message": cause.Error()}})
}
