package child

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/focusbench/focusbench/runner/models/internal/protocol"
)

const (
	// grace is how long a process has to end by itself once its input is closed.
	grace = 2 * time.Second
	// overPipeSize is more bytes than a pipe holds.
	overPipeSize = 128 << 10
)

// A process is one running copy of the agent.
type process struct {
	cmd    *exec.Cmd
	input  io.WriteCloser
	output io.Closer
	lines  *bufio.Scanner
	log    *processLog
	asked  bool
	// ended is closed once the process has ended and all that it printed is logged. exit is then how it ended.
	ended chan struct{}
	exit  error
}

func start(words []string, dir string, shared *printer) (*process, error) {
	// Wait would close the pipe of StdoutPipe, perhaps before the last reply is read.
	output, stdout, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer stdout.Close()
	printed, stderr := io.Pipe()
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Dir = dir
	cmd.Stdout = stdout
	cmd.Stderr = stderr
	cmd.WaitDelay = grace
	input, err := cmd.StdinPipe()
	if err != nil {
		return nil, errors.Join(err, output.Close())
	}
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, output.Close())
	}
	p := &process{
		cmd:    cmd,
		input:  input,
		output: output,
		lines:  newScanner(output),
		log:    &processLog{printer: shared},
		ended:  make(chan struct{}),
	}
	var logging sync.WaitGroup
	logging.Go(func() { p.log.copy(printed) })
	go func() {
		p.exit = cmd.Wait()
		stderr.Close()
		logging.Wait()
		close(p.ended)
	}()
	return p, nil
}

// exchange sends a request and returns its response, with the time that it took. The first time, it
// calls reading and starts the clock once the process has started up, as far as that can be told.
func (p *process) exchange(r request, reading func()) (protocol.Response, error) {
	line, err := json.Marshal(r)
	if err != nil {
		return protocol.Response{}, err
	}
	var head []byte
	first := !p.asked
	p.asked = true
	if first && r.Image != nil {
		head, line = cutBeyondPipe(line)
	}
	began := make(chan time.Time, 1)
	// Written from a goroutine, so that a process that prints before it reads cannot block both ends.
	go func() {
		if _, err := p.input.Write(head); err == nil && first {
			reading()
		}
		began <- time.Now()
		_, _ = p.input.Write(append(line, '\n')) // a failed write shows as no reply
	}()
	for p.lines.Scan() {
		response, err := protocol.Read(p.lines.Text())
		if err == nil && string(response.ID) == strconv.FormatInt(r.ID, 10) {
			response.Reply.Took = time.Since(<-began)
			p.log.replied()
			return response, nil
		}
		p.log.print(fmt.Sprintf("not a reply to request %d: ", r.ID), p.lines.Text())
	}
	return protocol.Response{}, cmp.Or(p.lines.Err(), errors.New("it closed its output"))
}

// cutBeyondPipe splits a JSON object so that writing head ends only once the process reads. A short one gets
// spaces before its closing brace: an agent that is sent pictures must take long lines anyway.
func cutBeyondPipe(object []byte) (head, rest []byte) {
	if lacking := overPipeSize + 1 - len(object); lacking > 0 {
		object = slices.Insert(object, len(object)-1, bytes.Repeat([]byte(" "), lacking)...)
	}
	return object[:overPipeSize], object[overPipeSize:]
}

func (p *process) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// stop ends the process, and returns how it ended.
func (p *process) stop() error {
	p.input.Close()
	defer p.output.Close()
	defer time.AfterFunc(grace, p.kill).Stop()
	<-p.ended
	return p.exit
}

// kill also closes the pipes, which a grandchild could keep open.
func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	p.input.Close()
	p.output.Close()
}
