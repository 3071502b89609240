// Package jail runs programs under bubblewrap, where they can do no harm to the user.
//
// A [Jail] has no network, a read-only system, and none of the user's files, variables, keys, displays or
// buses. Its processes and its disk are bounded. All of it goes with the process that started it, however that ends.
package jail

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"runtime"
	"strings"
	"sync"
	"syscall"

	"github.com/focusbench/focusbench/runner/desktop/internal/proc"
)

// What a jail's programs see.
const (
	// Folder is theirs to write in.
	Folder = "/desk"
	// User is their user and group. Every user from outside the jail looks like this one too.
	User = 65534
	// Path is where their programs are.
	Path = "/usr/local/bin:/usr/bin:/bin"
)

// Options say what a jail shows beside the system.
type Options struct {
	// Programs are to be run in it. The folder of one that is installed under /opt or /usr/local is shown.
	Programs []string
	// Hidden are files and folders that stay out of sight even if they lie among the system's.
	Hidden []string
	// Attributes are those of bubblewrap's own process.
	Attributes *syscall.SysProcAttr
}

// A Jail is a shell under bubblewrap, which starts programs as it is told. It is safe for concurrent use.
type Jail struct {
	bwrap *exec.Cmd
	ended chan struct{}
	// init is the jail's first process. All the others end with it.
	init  *os.Process
	root  string
	shell io.WriteCloser

	mu sync.Mutex
	// waiting takes what the shell reports of each program. It is nil once the shell has ended.
	waiting  map[int]chan int
	launched int
}

// ErrEnded means that the jail's shell is gone, and its programs with it.
var ErrEnded = errors.New("the sandbox has ended")

// Start returns an empty jail. Close it when done.
func Start(options Options) (*Jail, error) {
	j := &Jail{ended: make(chan struct{}), waiting: map[int]chan int{}}
	info, infoWriter, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer info.Close()
	var complaint bytes.Buffer
	reports, err := j.startShell(options, infoWriter, &complaint)
	if err != nil {
		return nil, err
	}
	if err := j.awaitShell(info, reports); err != nil {
		j.Close()
		return nil, fmt.Errorf("bubblewrap did not start: %s", strings.TrimSpace(complaint.String()))
	}
	go j.follow(reports)
	return j, nil
}

// startShell starts bubblewrap, and closes info.
func (j *Jail) startShell(options Options, info *os.File, complaint io.Writer) (reports *bufio.Scanner, err error) {
	s := &setup{files: []*os.File{info}}
	defer s.close()
	if err := s.describe(options); err != nil {
		return nil, err
	}
	j.bwrap = exec.Command("bwrap", s.arguments...)
	j.bwrap.Dir = "/"
	j.bwrap.Env = []string{"PATH=" + Path} // the jail can read this, as that of its first process
	j.bwrap.ExtraFiles = s.files
	j.bwrap.SysProcAttr = options.Attributes
	j.bwrap.Stderr = complaint
	output, err := j.bwrap.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if j.shell, err = j.bwrap.StdinPipe(); err != nil {
		return nil, err
	}
	started := make(chan error)
	go j.run(started)
	return bufio.NewScanner(output), <-started
}

// run keeps a thread for as long as bubblewrap runs, since that dies with the thread that started it.
func (j *Jail) run(started chan<- error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	defer close(j.ended)
	started <- j.bwrap.Start()
	_ = j.bwrap.Wait() // it ends by being killed
}

// awaitShell returns once the jail's mounts are in place.
func (j *Jail) awaitShell(info io.Reader, reports *bufio.Scanner) error {
	var started struct {
		PID int `json:"child-pid"`
	}
	err := json.NewDecoder(info).Decode(&started)
	if err != nil {
		return err
	}
	if j.init, err = os.FindProcess(started.PID); err != nil {
		return err
	}
	j.root = fmt.Sprintf("/proc/%d/root", started.PID)
	if _, err := io.WriteString(j.shell, "exec 2>/dev/null; echo\n"); err != nil || !reports.Scan() {
		return ErrEnded
	}
	return nil
}

// follow hands on the shell's reports, each of which is a program's number and then its PID or its exit status.
func (j *Jail) follow(reports *bufio.Scanner) {
	for reports.Scan() {
		var number, value int
		_, _ = fmt.Sscan(reports.Text(), &number, &value) // any other line has the number 0, which is nobody's
		j.mu.Lock()
		select {
		case j.waiting[number] <- value:
		default:
		}
		j.mu.Unlock()
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	for _, waiting := range j.waiting {
		close(waiting)
	}
	j.waiting = nil
}

// A Command is a program to run. Its paths are the jail's own.
type Command struct {
	Words, Variables []string
	// Log takes all that it prints.
	Dir, Log string
}

// launchScript runs a program in the background. There a shell ignores Ctrl-C, which env undoes.
const launchScript = `(cd %s && { env -i --default-signal %s </dev/null >%s 2>&1 & echo %[4]d $!; wait $!; echo %[4]d $?; }) &` + "\n"

// Launch starts a program, and returns its PID in the jail. wait returns when it ends, with an error if it failed.
func (j *Jail) Launch(c Command) (pid int, wait func() error, err error) {
	reports := make(chan int, 2)
	j.mu.Lock()
	if j.waiting == nil {
		j.mu.Unlock()
		return 0, nil, ErrEnded
	}
	j.launched++
	j.waiting[j.launched] = reports
	words := quote(c.Variables...) + " " + quote(c.Words...)
	_, err = fmt.Fprintf(j.shell, launchScript, quote(c.Dir), words, quote(c.Log), j.launched)
	j.mu.Unlock()
	if err != nil {
		return 0, nil, ErrEnded
	}
	pid, ok := <-reports
	if !ok {
		return 0, nil, ErrEnded
	}
	return pid, func() error { return exitOf(reports) }, nil
}

func exitOf(reports <-chan int) error {
	const signalled = 128 // a shell adds the signal's number to it
	switch status, ok := <-reports; {
	case !ok:
		return ErrEnded
	case status > signalled:
		return fmt.Errorf("signal: %v", syscall.Signal(status-signalled))
	case status > 0:
		return fmt.Errorf("exit status %d", status)
	}
	return nil
}

// quote returns words as a shell must be given them.
func quote(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	return strings.Join(quoted, " ")
}

// Reach returns the path by which this process finds one of the jail's. A link on the way would lead out
// of the jail, so use it only before anything untrusted has run, or for a folder that is a mount.
func (j *Jail) Reach(inside string) string { return path.Join(j.root, inside) }

// Processes returns the jail's own table.
func (j *Jail) Processes() proc.Table { return proc.Table(j.Reach("/proc")) }

// Close returns when all of the jail's processes are gone.
func (j *Jail) Close() {
	victim := j.init
	if victim == nil {
		victim = j.bwrap.Process
	}
	_ = victim.Kill() // it may have ended already
	<-j.ended
}
