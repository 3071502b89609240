package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"

	"github.com/BurntSushi/toml"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/contrib/envconfig"
	"go.temporal.io/sdk/log"
	"google.golang.org/grpc"
	"google.golang.org/grpc/status"
)

// dial connects as Temporal's own configuration says, except where a flag says otherwise.
func (s *server) dial(ctx context.Context) (client.Client, error) {
	profile, err := envconfig.LoadClientConfigProfile(envconfig.LoadClientConfigProfileOptions{})
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		// The parser's own message may quote a key.
		err = fmt.Errorf("line %d of its file is not valid TOML", syntax.Position.Line)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read Temporal's configuration: %w", err)
	}
	profile.Address = cmp.Or(s.address, profile.Address, client.DefaultHostPort)
	profile.Namespace = cmp.Or(s.namespace, profile.Namespace)
	profile.APIKey = strings.TrimSpace(profile.APIKey)
	options, err := profile.ToClientOptions(envconfig.ToClientOptionsRequest{})
	if err != nil {
		return nil, fmt.Errorf("cannot use Temporal's configuration: %w", err)
	}
	quiet := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelError}))
	options.Logger = log.NewStructuredLogger(quiet)
	options.ConnectionOptions.DialOptions = []grpc.DialOption{grpc.WithChainUnaryInterceptor(blanking(profile.APIKey))}
	c, err := client.DialContext(ctx, options)
	if err != nil {
		return nil, fmt.Errorf("cannot connect to Temporal at %s; %s: %w", profile.Address, adviceFor(options), err)
	}
	return c, nil
}

func adviceFor(options client.Options) string {
	if options.ConnectionOptions.TLS != nil {
		return "check the address, the API key and the TLS settings"
	}
	return "start a server with `temporal server start-dev`, name one with --temporal, " +
		"or set TEMPORAL_TLS=true if it needs TLS"
}

// blanking takes the key out of every error that a server sends, before anything can print or store it.
func blanking(key string) grpc.UnaryClientInterceptor {
	return func(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn,
		invoke grpc.UnaryInvoker, options ...grpc.CallOption,
	) error {
		err := invoke(ctx, method, request, reply, conn, options...)
		if err == nil || key == "" || !strings.Contains(err.Error(), key) {
			return err
		}
		refusal := status.Convert(err)
		return status.Error(refusal.Code(), strings.ReplaceAll(refusal.Message(), key, "[key]"))
	}
}
