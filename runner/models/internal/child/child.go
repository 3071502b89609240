// Package child asks an agent of the user's own: a long-lived program that
// reads a JSON request from each line of its input and writes a JSON reply to a
// line of its output. docs/own-agent.md gives the protocol.
package child

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
)

// Protocol is the version of the requests and replies.
const Protocol = 1

// grace is how long a child has to end by itself once its input is closed.
const grace = 2 * time.Second

type request struct {
	Protocol  int         `json:"protocol"`
	ID        int         `json:"id"`
	Stage     focus.Stage `json:"stage"`
	Command   string      `json:"command"`
	Prompt    string      `json:"prompt"`
	Width     int         `json:"width"`
	Height    int         `json:"height"`
	MediaType string      `json:"media_type,omitempty"`
	Image     []byte      `json:"image,omitempty"`
}

type response struct {
	ID    *int         `json:"id"`
	Reply *string      `json:"reply"`
	Model string       `json:"model"`
	Usage *focus.Usage `json:"usage"`
	Error string       `json:"error"`

	malformed error
}

// An Agent is a [chat.Provider] that puts one request at a time to its child.
// It starts the child when first asked, and again after it dies or hangs.
type Agent struct {
	words []string
	dir   string
	log   Log

	mu       sync.Mutex
	running  *process
	asked    int
	answered bool
}

// New returns the agent that command runs in the folder dir. The command is
// split as a shell would split it, but no shell runs it. The child's standard
// error, and any output that is not a reply, go to log.
func New(command, dir string, log Log) (*Agent, error) {
	words, err := split(command)
	if err != nil {
		return nil, err
	}
	if program := words[0]; filepath.Base(program) != program && !filepath.IsAbs(program) {
		if words[0], err = filepath.Abs(filepath.Join(dir, program)); err != nil {
			return nil, err
		}
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, fmt.Errorf("cannot run the agent: %w", err)
	}
	return &Agent{words: words, dir: dir, log: log}, nil
}

// Ask implements [chat.Provider].
func (a *Agent) Ask(ctx context.Context, r chat.Request) (focus.Reply, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.running == nil {
		var err error
		if a.running, err = a.start(); err != nil {
			return focus.Reply{}, &chat.Fault{Severity: chat.Fatal, Message: "cannot run the agent: " + err.Error()}
		}
	}
	a.asked++
	message := request{
		Protocol:  Protocol,
		ID:        a.asked,
		Stage:     r.Stage,
		Command:   r.Command,
		Prompt:    r.Question(),
		Width:     r.Size.W,
		Height:    r.Size.H,
		MediaType: r.Picture().MediaType(),
		Image:     r.Picture().Data,
	}
	stopWatching := context.AfterFunc(ctx, a.running.kill)
	answer, line, err := a.running.exchange(message, a.log)
	if killed := !stopWatching(); killed || err != nil {
		exit := a.stop()
		cause := cmp.Or(exit, err, ctx.Err())
		fault := &chat.Fault{Lost: a.answered, Message: fmt.Sprintf("the agent gave no reply: %v", cause)}
		if !a.answered && !killed && a.asked >= startAttempts {
			fault.Severity = chat.Fatal
		}
		return focus.Reply{}, fault
	}
	a.answered = true
	return answer.reply(line)
}

// reply returns what the response, read from line, says. A response with no text is itself the text.
func (r response) reply(line string) (focus.Reply, error) {
	if r.malformed != nil {
		message := "the agent's reply breaks the protocol: " + r.malformed.Error()
		return focus.Reply{}, &chat.Fault{Severity: chat.Rejected, Lost: true, Message: message}
	}
	if r.Error != "" {
		return focus.Reply{Usage: r.Usage}, &chat.Fault{Lost: r.Usage != nil, Message: "the agent failed: " + r.Error}
	}
	return focus.Reply{Text: *cmp.Or(r.Reply, &line), Version: r.Model, Usage: r.Usage}, nil
}

// startAttempts is how often a child may die before its first reply until it counts as broken.
const startAttempts = 3

// Close ends the child.
func (a *Agent) Close() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.running != nil {
		_ = a.stop() // its answers are in; how it ends does not matter
	}
	return nil
}

type process struct {
	cmd    *exec.Cmd
	input  io.WriteCloser
	output io.Closer
	lines  *bufio.Scanner
	// endLog returns once all that the child printed has been logged.
	endLog func()
}

func (a *Agent) start() (*process, error) {
	cmd := exec.Command(a.words[0], a.words[1:]...)
	printed, stderr := io.Pipe()
	cmd.Dir = a.dir
	cmd.Stderr = stderr
	cmd.WaitDelay = grace
	input, inErr := cmd.StdinPipe()
	output, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	var logging sync.WaitGroup
	logging.Go(func() { a.log.copy(printed) })
	endLog := func() {
		stderr.Close()
		logging.Wait()
	}
	return &process{cmd: cmd, input: input, output: output, lines: newScanner(output), endLog: endLog}, nil
}

// stop ends the running child, and returns how it ended.
func (a *Agent) stop() error {
	p := a.running
	a.running = nil
	p.input.Close()
	defer p.endLog()
	defer time.AfterFunc(grace, p.kill).Stop()
	return p.cmd.Wait()
}

// kill also closes the pipes, which a grandchild could keep open.
func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	p.input.Close()
	p.output.Close()
}

// exchange sends a request and returns its reply, and the line that held it.
func (p *process) exchange(r request, log Log) (response, string, error) {
	// Written from a goroutine, so that a child that prints before it reads cannot block both ends.
	go json.NewEncoder(p.input).Encode(r) //nolint:errcheck // a failed write shows as no reply
	for p.lines.Scan() {
		line := strings.TrimPrefix(p.lines.Text(), "\ufeff")
		var answer response
		err := json.Unmarshal([]byte(line), &answer) // it fills what it can
		if answer.ID != nil && *answer.ID == r.ID {
			answer.malformed = err
			return answer, line, nil
		}
		log.print(fmt.Sprintf("not a reply to request %d: ", r.ID), line)
	}
	return response{}, "", cmp.Or(p.lines.Err(), errors.New("it closed its output"))
}
