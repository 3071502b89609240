// Package footprint measures the memory that this process and its children use.
package footprint

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// interval is the time between samples of resident sizes. Each sample allocates a
// few kilobytes, which count as the watched work's.
const interval = 20 * time.Millisecond

// Usage is the memory used while watching, in bytes.
type Usage struct {
	Allocated uint64
	// Peak is this process's largest resident size, and ChildPeak that of its
	// children together. Both are nil on systems without /proc.
	Peak, ChildPeak *uint64
}

// Watch starts measuring, and returns the function that stops.
func Watch() (stop func() Usage) {
	var self, children uint64
	sample := func() {
		self = max(self, status("self", "VmRSS"))
		children = max(children, childPeaks())
	}
	quit := make(chan struct{})
	done := make(chan struct{})
	go func() {
		defer close(done)
		for tick := time.Tick(interval); ; {
			select {
			case <-tick:
				sample()
			case <-quit:
				return
			}
		}
	}()
	before := allocated()
	return func() Usage {
		close(quit)
		<-done
		used := Usage{Allocated: allocated() - before}
		sample()
		if self > 0 {
			used.Peak = &self
			used.ChildPeak = &children
		}
		return used
	}
}

func allocated() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.TotalAlloc
}

// childPeaks sums the peak sizes of the children that are alive.
func childPeaks() uint64 {
	var total uint64
	own, _ := os.Readlink("/proc/self/exe")
	lists, _ := filepath.Glob("/proc/self/task/*/children")
	for _, list := range lists {
		pids, _ := os.ReadFile(list)
		for pid := range strings.FieldsSeq(string(pids)) {
			// Until it has started its own program, a child shows its parent's memory.
			if program, _ := os.Readlink("/proc/" + pid + "/exe"); program != own {
				total += status(pid, "VmHWM")
			}
		}
	}
	return total
}

// status returns a size from /proc/PID/status, or 0 if there is none.
func status(pid, field string) uint64 {
	text, _ := os.ReadFile("/proc/" + pid + "/status")
	_, rest, _ := bytes.Cut(text, []byte(field+":"))
	number, _, _ := bytes.Cut(rest, []byte("kB"))
	kilobytes, _ := strconv.ParseUint(string(bytes.TrimSpace(number)), 10, 64)
	return kilobytes << 10
}
