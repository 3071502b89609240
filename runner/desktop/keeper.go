package desktop

import (
	"crypto/rand"
	_ "embed" // the keeper's script
	"fmt"
	"io"
	"os"
	"os/exec"
)

//go:embed keeper.sh
var keeperScript string

// A keeper is a process that outlives focusbench just long enough to clear one
// desktop away. See keeper.sh.
type keeper struct {
	folder  string
	display string
	// mark is the environment variable by which the keeper knows the desktop's programs.
	mark string

	cmd   *exec.Cmd
	input io.WriteCloser
}

func startKeeper() (*keeper, error) {
	k := &keeper{mark: "FOCUSBENCH_DESKTOP=" + rand.Text()}
	k.cmd = exec.Command("/bin/sh", "-c", keeperScript, "focusbench-keeper", k.mark)
	k.cmd.Dir, k.cmd.Env, k.cmd.SysProcAttr = "/", []string{"PATH=" + os.Getenv("PATH")}, unprivileged(0)
	output, err := k.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if k.input, err = k.cmd.StdinPipe(); err != nil {
		return nil, err
	}
	if err := k.cmd.Start(); err != nil {
		return nil, err
	}
	if _, err := fmt.Fscanln(output, &k.folder, &k.display); err != nil {
		_ = k.release() // it has already failed
		return nil, fmt.Errorf("cannot make a folder in /tmp: %w", err)
	}
	return k, nil
}

// watch names the process group that the keeper will end.
func (k *keeper) watch(group int) error {
	_, err := fmt.Fprintln(k.input, group)
	return err
}

// release returns when the desktop's programs and folder are gone.
func (k *keeper) release() error {
	k.input.Close()
	if err := k.cmd.Wait(); err != nil {
		return fmt.Errorf("removing %s: %w", k.folder, err)
	}
	return nil
}
