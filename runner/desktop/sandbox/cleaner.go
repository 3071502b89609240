package sandbox

import (
	"crypto/rand"
	_ "embed" // the cleaner's script
	"fmt"
	"io"
	"os"
	"os/exec"
)

//go:embed cleaner.sh
var cleanerScript string

// A cleaner is a process that outlives focusbench just long enough to clear one
// desktop away. See cleaner.sh.
type cleaner struct {
	folder  string
	display string
	// mark is the environment variable by which the cleaner knows the desktop's programs.
	mark string

	cmd   *exec.Cmd
	input io.WriteCloser
}

func startCleaner() (*cleaner, error) {
	c := &cleaner{mark: "FOCUSBENCH_DESKTOP=" + rand.Text()}
	c.cmd = exec.Command("/bin/sh", "-c", cleanerScript, "focusbench-cleaner", c.mark)
	c.cmd.Dir = "/"
	c.cmd.Env = []string{"PATH=" + os.Getenv("PATH")}
	c.cmd.SysProcAttr = unprivileged(0)
	output, err := c.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if c.input, err = c.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	if err := c.cmd.Start(); err != nil {
		return nil, err
	}
	if _, err := fmt.Fscanln(output, &c.folder, &c.display); err != nil {
		_ = c.release() // it has already failed
		return nil, fmt.Errorf("cannot make a folder in /tmp: %w", err)
	}
	return c, nil
}

// watch names the process group that the cleaner will end.
func (c *cleaner) watch(group int) error {
	_, err := fmt.Fprintln(c.input, group)
	return err
}

// release returns when the desktop's programs and folder are gone.
func (c *cleaner) release() error {
	c.input.Close()
	if err := c.cmd.Wait(); err != nil {
		return fmt.Errorf("removing %s: %w", c.folder, err)
	}
	return nil
}
