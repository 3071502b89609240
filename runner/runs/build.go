package runs

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"
	"sync"
)

const module = "github.com/focusbench/focusbench"

// release is set by make dist.
var release string

// Release returns focusbench's version: the one given to make dist, or else what the Go toolchain recorded.
func Release() string {
	version := ""
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, m := range append(info.Deps, &info.Main) {
			if m.Path == module {
				version = cmp.Or(m.Replace, m).Version
			}
		}
	}
	return cmp.Or(release, version, "(devel)")
}

// Build names the focusbench that is running. A version that does not pin the
// source is followed by a digest of the program.
var Build = sync.OnceValue(func() string {
	version := Release()
	if !strings.Contains(version, "devel") && !strings.Contains(version, "dirty") {
		return version
	}
	digest, err := programDigest()
	if err != nil {
		return version
	}
	return version + " " + digest
})

// programDigest reads only the program's start, where the linker writes a hash of the rest.
func programDigest() (string, error) {
	const start = 64 << 10
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	program, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer program.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, io.LimitReader(program, start))
	return fmt.Sprintf("%.4x", hash.Sum(nil)), err
}

// UnrecordedBuild stands for the build of a run that names none.
const UnrecordedBuild = "unrecorded"
