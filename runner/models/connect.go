package models

import (
	"fmt"
	"io"
	"strings"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/child"
	"github.com/focusbench/focusbench/runner/models/internal/web"
)

const execKind = "exec"

// Connect returns a prompted model's bare provider, to which [Pool.Open] adds
// retries and limits. It makes no call. If the provider is an [io.Closer], close
// it when done. What an exec model prints goes to log.
func (s Spec) Connect(log io.Writer) (chat.Provider, error) {
	p, name, err := s.provider()
	if err != nil {
		return nil, err
	}
	if p.open == nil {
		return s.openAgent(name, log)
	}
	server, err := s.server()
	if err != nil {
		return nil, err
	}
	return p.open(name, server)
}

// server returns the address of a model that is called over HTTP, and the key that may go there.
func (s Spec) server() (web.Server, error) {
	server, variables, err := s.serverWithoutKey()
	if err != nil || len(variables) == 0 {
		return server, err
	}
	for _, variable := range variables {
		if server.Key = keyIn(variable); server.Key != "" {
			return server, nil
		}
	}
	if s.KeyEnv != "" { // the message leaves it out, in case it is the key itself
		const format = "%s: the variable that api-key-env names is not set; give its name, not the key"
		return server, fmt.Errorf(format, s.Name())
	}
	return server, fmt.Errorf("%s needs an API key; set %s", s.Name(), variables[0])
}

// serverWithoutKey also returns the variables that may hold the server's key. With none, it is sent no key.
func (s Spec) serverWithoutKey() (web.Server, []string, error) {
	at, err := s.endpoint()
	if err != nil {
		return web.Server{}, nil, err
	}
	p, _, _ := s.provider()
	if at.url == nil {
		return web.Server{}, nil, fmt.Errorf("%s needs an address; set %s or give --base-url", s.Name(), p.urlEnv)
	}
	switch {
	case s.KeyEnv != "":
		return at.server(), []string{s.KeyEnv}, nil
	case !at.custom, s.kind() == azureKind && takesAzureKey(at.url):
		return at.server(), p.keyEnvs, nil
	}
	return at.server(), nil, nil
}

func (s Spec) openAgent(command string, log io.Writer) (chat.Provider, error) {
	redact := s.Policy().Redact
	agent, err := child.New(command, s.Dir, child.Log{To: log, Redact: redact})
	if err != nil {
		return nil, fmt.Errorf("%s: %s", s.Name(), redact(err.Error()))
	}
	agent.Spread(s.Processes)
	return agent, nil
}

// command returns the command of an exec model.
func (s Spec) command() (string, bool) { return strings.CutPrefix(s.Model, execKind+":") }

// IsProgram reports whether the model is a program of the user's own, which can change under one name.
func (s Spec) IsProgram() bool {
	_, ok := s.command()
	return ok
}

// Files returns the digest of each file that an exec model's command names. It reads them at every call.
func (s Spec) Files() (map[string]string, error) {
	command, ok := s.command()
	if !ok {
		return nil, nil
	}
	return child.Files(command, s.Dir)
}
