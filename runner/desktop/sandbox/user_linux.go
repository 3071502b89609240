package sandbox

import (
	"os"
	"syscall"
)

// unprivileged returns the attributes of a process that is never root, in the
// given process group, or in a new one for 0. Ctrl-C does not reach it.
func unprivileged(group int) *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Setpgid: true, Pgid: group}
	if os.Geteuid() == 0 {
		attributes.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	return attributes
}
