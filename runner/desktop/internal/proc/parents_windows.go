package proc

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func parents() func(pid int) int {
	of := map[int]int{}
	parentOf := func(pid int) int { return of[pid] }
	snapshot, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPPROCESS, 0)
	if err != nil {
		return parentOf
	}
	defer windows.Close(snapshot) //nolint:errcheck // it was only read
	var entry windows.ProcessEntry32
	entry.Size = uint32(unsafe.Sizeof(entry))
	for err := windows.Process32First(snapshot, &entry); err == nil; err = windows.Process32Next(snapshot, &entry) {
		of[int(entry.ProcessID)] = int(entry.ParentProcessID)
	}
	return parentOf
}
