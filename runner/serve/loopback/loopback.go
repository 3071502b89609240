// Package loopback serves HTTP to the programs of one user of this machine.
//
// [Listen] opens a port, and [Server.Serve] passes on only the requests that
// name the secret in [Server.URL] and that no other site's page sent.
package loopback

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/http"
	"regexp"
	"time"
)

const (
	// ReadTimeout is how long a client has to send a request.
	ReadTimeout   = 10 * time.Second
	headerTimeout = 5 * time.Second
	// idleTimeout outlasts the usual clients' own, so that it is they who close a connection.
	idleTimeout    = 2 * time.Minute
	maxHeaderBytes = 16 << 10
	// When a server stops, its requests have finishTimeout to end, and then cancelTimeout to say that they did not.
	finishTimeout = 5 * time.Second
	cancelTimeout = time.Second
)

// ErrWeakToken is returned for a token that could be guessed, or that a URL would have to escape.
var ErrWeakToken = errors.New("a token needs at least 20 characters, all of them letters, digits, - or _")

var tokenShape = regexp.MustCompile(`^[\w-]{20,}$`)

// A Server is an open port on 127.0.0.1, and the token that admits a request.
type Server struct {
	listener net.Listener
	token    string
}

// Listen opens a port, or any free one for 0. An empty token is replaced by a random one.
func Listen(port uint16, token string) (*Server, error) {
	if token == "" {
		token = rand.Text()
	}
	if !tokenShape.MatchString(token) {
		return nil, ErrWeakToken
	}
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil {
		return nil, err
	}
	return &Server{listener: listener, token: token}, nil
}

// URL returns the server's address. It holds the token, so whoever has it can use the server.
func (s *Server) URL() string { return fmt.Sprintf("http://%s/%s/", s.listener.Addr(), s.token) }

// Serve answers with handler until ctx ends, and closes the port. The handler sees paths
// without the token. Requests under way get a few seconds to finish, and are then cancelled.
func (s *Server) Serve(ctx context.Context, handler http.Handler) error {
	requests, cancelRequests := context.WithCancel(context.WithoutCancel(ctx))
	defer cancelRequests()
	server := &http.Server{
		Handler:                      guard{token: s.token, next: handler},
		BaseContext:                  func(net.Listener) context.Context { return requests },
		ReadHeaderTimeout:            headerTimeout,
		ReadTimeout:                  ReadTimeout,
		IdleTimeout:                  idleTimeout,
		MaxHeaderBytes:               maxHeaderBytes,
		DisableGeneralOptionsHandler: true,
	}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	defer time.AfterFunc(finishTimeout, cancelRequests).Stop()
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), finishTimeout+cancelTimeout)
	defer cancel()
	_ = server.Shutdown(patience) // Close ends whatever is left
	<-failed
	return nil
}
