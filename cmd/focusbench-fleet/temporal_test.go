package main

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"go.temporal.io/api/workflowservice/v1"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

const temporalKey = "SECRET-for-temporal"

// A frontend stands in for a Temporal server that demands a key, and quotes a wrong one.
type frontend struct {
	workflowservice.UnimplementedWorkflowServiceServer
	address string
	calls   atomic.Int32
}

func (f *frontend) GetSystemInfo(ctx context.Context, _ *workflowservice.GetSystemInfoRequest,
) (*workflowservice.GetSystemInfoResponse, error) {
	f.calls.Add(1)
	if given := strings.Join(metadata.ValueFromIncomingContext(ctx, "authorization"), ""); given != "Bearer "+temporalKey {
		return nil, status.Errorf(codes.Unauthenticated, "wrong key %q", given)
	}
	return &workflowservice.GetSystemInfoResponse{}, nil
}

// SignalWorkflowExecution fails with the namespace that it was asked about.
func (f *frontend) SignalWorkflowExecution(_ context.Context, r *workflowservice.SignalWorkflowExecutionRequest,
) (*workflowservice.SignalWorkflowExecutionResponse, error) {
	return nil, status.Error(codes.InvalidArgument, "namespace "+r.Namespace)
}

func newFrontend(t *testing.T, options ...grpc.ServerOption) *frontend {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	f := &frontend{address: listener.Addr().String()}
	s := grpc.NewServer(options...)
	workflowservice.RegisterWorkflowServiceServer(s, f)
	go func() { _ = s.Serve(listener) }()
	t.Cleanup(s.Stop)
	return f
}

// selfSigned returns a certificate for loopback and its private key, in one PEM text.
func selfSigned(t *testing.T) []byte {
	public, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	check(t, err)
	privateBytes, err := x509.MarshalPKCS8PrivateKey(private)
	check(t, err)
	return append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: privateBytes})...)
}

func fileOf(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// forgetTemporal keeps a developer's own Temporal settings out of a test.
func forgetTemporal(t *testing.T) {
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); strings.HasPrefix(name, "TEMPORAL_") {
			t.Setenv(name, "") // so that it is put back
			check(t, os.Unsetenv(name))
		}
	}
	t.Setenv("TEMPORAL_CONFIG_FILE", fileOf(t, ""))
}

func TestConnecting(t *testing.T) {
	identity := selfSigned(t)
	pair, err := tls.X509KeyPair(identity, identity)
	check(t, err)
	trusted := x509.NewCertPool()
	trusted.AddCert(pair.Leaf)
	withTLS := func(clients tls.ClientAuthType) grpc.ServerOption {
		config := &tls.Config{Certificates: []tls.Certificate{pair}, ClientCAs: trusted, ClientAuth: clients}
		return grpc.Creds(credentials.NewTLS(config))
	}
	plain := newFrontend(t)
	secure := newFrontend(t, withTLS(tls.NoClientCert))
	mutual := newFrontend(t, withTLS(tls.RequireAndVerifyClientCert))

	pemFile := fileOf(t, string(identity))
	apiKey := "API_KEY=" + temporalKey
	ca := "TLS_SERVER_CA_CERT_PATH=" + pemFile
	profiles := "CONFIG_FILE=" + fileOf(t, fmt.Sprintf(
		"[profile.cloud]\naddress = %q\nnamespace = 'team'\napi_key = %q\ntls.server_ca_cert_path = %q\n",
		secure.address, temporalKey, pemFile))
	for _, c := range []struct {
		name      string
		flags     server
		variables []string
		reached   *frontend
		want      string
	}{
		{"variables", server{}, []string{"ADDRESS=" + secure.address, "NAMESPACE=ours", apiKey + "\n", ca},
			secure, "namespace ours"},
		{"a profile", server{}, []string{profiles, "PROFILE=cloud"}, secure, "namespace team"},
		{"flags win", server{address: secure.address, namespace: "mine"},
			[]string{"ADDRESS=" + plain.address, "NAMESPACE=ours", apiKey, ca}, secure, "namespace mine"},
		{"a client certificate", server{address: mutual.address},
			[]string{apiKey, ca, "TLS_CLIENT_CERT_PATH=" + pemFile, "TLS_CLIENT_KEY_PATH=" + pemFile},
			mutual, "namespace default"},
		{"no client certificate", server{address: mutual.address}, []string{apiKey, ca}, nil, "the TLS settings"},
		{"an unknown authority", server{address: secure.address}, []string{apiKey}, nil, "failed to verify certificate"},
		{"a wrong key", server{address: secure.address}, []string{apiKey + "-old", ca}, secure, `"Bearer [key]"`},
		{"a key turns TLS on", server{address: plain.address}, []string{apiKey}, nil, "handshake"},
		{"TLS turned off", server{address: plain.address}, []string{apiKey, "TLS=false"}, plain, "namespace default"},
		{"a key without quotes", server{address: plain.address},
			[]string{"CONFIG_FILE=" + fileOf(t, "[profile.default]\napi_key = "+temporalKey)}, nil, "line 2 of its file"},
	} {
		t.Run(c.name, func(t *testing.T) {
			forgetTemporal(t)
			for _, variable := range c.variables {
				name, value, _ := strings.Cut(variable, "=")
				t.Setenv("TEMPORAL_"+name, value)
			}
			connection, err := c.flags.dial(t.Context())
			if err == nil {
				defer connection.Close()
				err = connection.SignalWorkflow(t.Context(), "any", "", "any", nil)
			}
			if said := fmt.Sprint(err); !strings.Contains(said, c.want) || strings.Contains(said, "SECRET") {
				t.Errorf("got %s, want %s", said, c.want)
			}
			for _, f := range []*frontend{plain, secure, mutual} {
				if reached := f.calls.Swap(0) > 0; reached != (f == c.reached) {
					t.Errorf("a call reached %s: %t", f.address, reached)
				}
			}
		})
	}
}
