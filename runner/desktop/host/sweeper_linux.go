package host

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// sweepScript waits for the end of its input, then removes the shared memory
// that the process $1 made.
const sweepScript = `read -r _
while read -r _ id _ _ creator _; do
	[ "$creator" = "$1" ] && ipcrm -m "$id"
done </proc/sysvipc/shm`

// startSweeper starts a shell that outlives this process. The capture library
// keeps the screen in shared memory, which would stay for good if we were killed
// during a capture. Calling sweep has the same effect as dying.
func startSweeper() (sweep func(), err error) {
	cmd := exec.Command("/bin/sh", "-c", sweepScript, "sweeper", strconv.Itoa(os.Getpid()))
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	lifeline, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, fmt.Errorf("starting the shell that cleans up after a capture: %w", err)
	}
	return func() {
		lifeline.Close()
		_ = cmd.Wait() // it ends with the status of its last comparison
	}, nil
}
