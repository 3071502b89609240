//go:build !linux

package sandbox

import "syscall"

// unprivileged is never reached: [Check] refuses every system but Linux.
func unprivileged(int) *syscall.SysProcAttr { return nil }

func asUser(do func() error) error { return do() }
