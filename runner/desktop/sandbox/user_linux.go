package sandbox

import (
	"errors"
	"os"
	"runtime"
	"syscall"
)

// nobody is the user and group that a desktop has when focusbench runs as root.
const nobody = 65534

// unprivileged returns the attributes of a process that is never root, in the
// given process group, or in a new one for 0. Ctrl-C does not reach it.
func unprivileged(group int) *syscall.SysProcAttr {
	attributes := &syscall.SysProcAttr{Setpgid: true, Pgid: group}
	if os.Geteuid() == 0 {
		attributes.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	return attributes
}

// asUser has the files that do makes belong to the desktop's user. Root could not own one in a jail.
func asUser(do func() error) error {
	if os.Geteuid() != 0 {
		return do()
	}
	runtime.LockOSThread() // these two calls change only their own thread
	defer runtime.UnlockOSThread()
	become := func(id int) error { return errors.Join(syscall.Setfsgid(id), syscall.Setfsuid(id)) }
	if err := become(nobody); err != nil {
		return err
	}
	return errors.Join(do(), become(0))
}
