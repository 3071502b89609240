// Package proc reads what Linux says of processes. On other systems it finds none.
package proc

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
)

// A Status is the start of /proc/PID/stat. It is zero for a process that has gone.
type Status struct {
	state         string
	Parent, Group int
}

// StatusOf returns the status of a process.
func StatusOf(pid int) Status {
	var s Status
	line, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	afterName := line[bytes.LastIndexByte(line, ')')+1:]
	_, _ = fmt.Sscan(string(afterName), &s.state, &s.Parent, &s.Group)
	return s
}

// HasVariable reports whether a process started with NAME=VALUE in its
// environment. That of another user's process cannot be read.
func HasVariable(pid int, variable string) bool {
	variables, _ := os.ReadFile(fmt.Sprintf("/proc/%d/environ", pid))
	return bytes.Contains(variables, []byte(variable))
}

// Busy names the processes of a group, other than its leader, that are
// computing, or waiting for a processor or a disk.
func Busy(group int) []string {
	var names []string
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil || pid == group {
			continue
		}
		if s := StatusOf(pid); s.Group == group && strings.ContainsAny(s.state, "RD") {
			name, _ := os.ReadFile(fmt.Sprintf("/proc/%d/comm", pid))
			names = append(names, strings.TrimSpace(string(name)))
		}
	}
	return names
}
