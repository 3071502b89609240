package proc

import "golang.org/x/sys/unix"

func parents() func(pid int) int {
	return func(pid int) int {
		process, err := unix.SysctlKinfoProc("kern.proc.pid", pid)
		if err != nil {
			return 0
		}
		return int(process.Eproc.Ppid)
	}
}
