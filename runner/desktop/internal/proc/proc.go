// Package proc reads what the system says of processes. A [Table] is Linux's, and is empty on other systems.
package proc

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// A Table is a folder on which procfs is mounted. A sandbox has its own, with its own numbers.
type Table string

// Host is the table of this process and its neighbours.
const Host Table = "/proc"

// A Status is the start of a process's stat file. It is zero for a process that has gone.
type Status struct {
	state         string
	Parent, Group int
}

// read returns one of a process's files, or nil.
func (t Table) read(pid int, name string) []byte {
	data, _ := os.ReadFile(filepath.Join(string(t), strconv.Itoa(pid), name))
	return data
}

// StatusOf returns the status of a process.
func (t Table) StatusOf(pid int) Status {
	var s Status
	line := t.read(pid, "stat")
	afterName := line[bytes.LastIndexByte(line, ')')+1:]
	_, _ = fmt.Sscan(string(afterName), &s.state, &s.Parent, &s.Group)
	return s
}

func (t Table) parentOf(pid int) int { return t.StatusOf(pid).Parent }

// Descends is [Descends] among the table's processes.
func (t Table) Descends(pid, ancestor int) bool { return descends(t.parentOf, pid, ancestor) }

// Descends reports whether the process pid is ancestor or a descendant of it.
func Descends(pid, ancestor int) bool { return descends(parents(), pid, ancestor) }

func descends(parentOf func(int) int, pid, ancestor int) bool {
	const deepest = 256 // Windows gives a dead parent's number to others, which can make a circle
	for depth := 0; pid > 1 && pid != ancestor && depth < deepest; depth++ {
		pid = parentOf(pid)
	}
	return pid > 1 && pid == ancestor
}

// HasVariable reports whether a process started with NAME=VALUE in its
// environment. That of another user's process cannot be read.
func (t Table) HasVariable(pid int, variable string) bool {
	return bytes.Contains(t.read(pid, "environ"), []byte(variable))
}

// Busy names the wanted processes that are computing, or waiting for a processor or a disk.
func (t Table) Busy(wanted func(pid int, s Status) bool) []string {
	var names []string
	entries, _ := os.ReadDir(string(t))
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		if s := t.StatusOf(pid); strings.ContainsAny(s.state, "RD") && wanted(pid, s) {
			names = append(names, strings.TrimSpace(string(t.read(pid, "comm"))))
		}
	}
	return names
}
