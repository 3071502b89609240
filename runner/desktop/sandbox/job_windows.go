package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/jail"
	"github.com/focusbench/focusbench/runner/desktop/internal/proc"
	"github.com/focusbench/focusbench/runner/desktop/internal/win32"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// borrowOwn puts a desktop's programs on the user's own display, since Windows has no other.
func (d *Desktop) borrowOwn() error {
	display, err := win32.Open()
	if err != nil {
		return err
	}
	d.Display = widgetless{display}
	d.size = display.Size()
	return nil
}

func ownSize() (size geom.Size, err error) {
	display, err := win32.Open()
	if err != nil {
		return size, err
	}
	return display.Size(), nil
}

// widgetless is a display on which no application shows any widget.
type widgetless struct{ *win32.Display }

func (widgetless) Applications(context.Context, func(int) bool) ([]desktop.Application, error) {
	return nil, nil
}

// A job is the [place] of programs on Windows. They end when its handle closes, however this process ends.
type job struct {
	dir     string
	handle  windows.Handle
	running sync.WaitGroup
}

func newJob() (place, error) {
	handle, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(handle, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	j := &job{handle: handle}
	if err == nil {
		j.dir, err = os.MkdirTemp("", "desk-")
	}
	if err != nil {
		return nil, errors.Join(err, windows.Close(handle))
	}
	return j, nil
}

func (j *job) folder() string                  { return j.dir }
func (j *job) reach(path string) string        { return path }
func (j *job) descends(pid, ancestor int) bool { return proc.Descends(pid, ancestor) }

func (j *job) busy() []string { return win32.Busy(j.runs) }

// launch gives a program the user's own variables, without which few start.
func (j *job) launch(c jail.Command) (int, func() error, error) {
	cmd := exec.Command(c.Words[0], c.Words[1:]...)
	cmd.Dir = c.Dir
	cmd.Env = append(os.Environ(), c.Variables...)
	if err := cmd.Start(); err != nil {
		return 0, nil, err
	}
	var unassigned error
	err := cmd.Process.WithHandle(func(process uintptr) {
		unassigned = windows.AssignProcessToJobObject(j.handle, windows.Handle(process))
	})
	if err := errors.Join(err, unassigned); err != nil {
		return 0, nil, errors.Join(err, cmd.Process.Kill())
	}
	j.running.Add(1)
	return cmd.Process.Pid, func() error {
		defer j.running.Done()
		return cmd.Wait()
	}, nil
}

var isProcessInJob = windows.NewLazySystemDLL("kernel32.dll").NewProc("IsProcessInJob")

func (j *job) runs(pid int) bool {
	process, err := windows.OpenProcess(windows.PROCESS_QUERY_INFORMATION, false, uint32(pid))
	if err != nil {
		return false
	}
	defer windows.Close(process) //nolint:errcheck // it was only read
	var inside int32
	_, _, _ = isProcessInJob.Call(uintptr(process), uintptr(j.handle), uintptr(unsafe.Pointer(&inside))) // a failure leaves 0
	return inside != 0
}

// close removes the folder entry by entry, as each is let go. A program's files stay locked for a moment after it has ended.
func (j *job) close() error {
	const moment = 5 * time.Second
	if err := windows.Close(j.handle); err != nil {
		return err
	}
	j.running.Wait()
	ctx, cancel := context.WithTimeout(context.Background(), moment)
	defer cancel()
	var paths []string
	_ = filepath.WalkDir(j.dir, func(path string, _ fs.DirEntry, _ error) error {
		paths = append(paths, path)
		return nil
	})
	for _, path := range slices.Backward(paths) {
		if desktop.Await(ctx, path, func() (bool, error) { return os.Remove(path) == nil, nil }) != nil {
			return fmt.Errorf("%s could not be removed", path)
		}
	}
	return nil
}
