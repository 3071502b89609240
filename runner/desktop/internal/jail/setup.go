package jail

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Limits on a jail. Its disks are in memory.
const (
	folderBytes = 512 << 20
	tmpBytes    = 64 << 20
	shmBytes    = 256 << 20
	// mostThreads counts processes too. Chromium alone has over a hundred.
	mostThreads = 1024
)

// systemFiles are what programs need from outside /usr. The rest of /etc may hold the user's keys.
var systemFiles = []string{
	"/etc/alternatives", "/etc/ld.so.cache", "/etc/ld.so.conf", "/etc/ld.so.conf.d", "/etc/fonts", "/etc/xdg",
	"/etc/gtk-2.0", "/etc/gtk-3.0", "/etc/X11", "/etc/mime.types", "/etc/chromium", "/etc/chromium.d", "/etc/libreoffice",
	"/etc/debian_version", "/etc/os-release", "/var/cache/fontconfig", "/var/lib/dpkg/alternatives",
}

// ownFiles stand in for those that would tell of the machine and its users.
var ownFiles = map[string]string{
	"/etc/passwd":     fmt.Sprintf("user:x:%d:%[1]d:User:%s/home:/bin/sh\n", User, Folder),
	"/etc/group":      fmt.Sprintf("user:x:%d:\n", User),
	"/etc/hosts":      "127.0.0.1 localhost desk\n",
	"/etc/machine-id": strings.Repeat("de", 16) + "\n",
}

// A setup collects bubblewrap's arguments, and the open files that they name.
type setup struct {
	arguments []string
	// files begins with the one to which bubblewrap writes about the jail.
	files []*os.File
	// shown holds the host's folders that the jail can see, and covered those inside them that it cannot.
	shown, covered []string
}

// firstFile is the descriptor that a child has for the first of its extra files.
const firstFile = 3

func (s *setup) add(arguments ...string) { s.arguments = append(s.arguments, arguments...) }

func (s *setup) close() {
	for _, file := range s.files {
		file.Close()
	}
}

func (s *setup) describe(options Options) error {
	user := strconv.Itoa(User)
	s.add("--unshare-all", "--unshare-user", "--uid", user, "--gid", user, "--hostname", "desk")
	s.add("--disable-userns") // in a namespace of its own, a program could mount a disk of any size
	s.add("--die-with-parent", "--new-session", "--info-fd", strconv.Itoa(firstFile))
	s.showSystem(options.Programs)
	s.hide(options.Hidden)
	for name, text := range ownFiles {
		if err := s.addData([]byte(text), "--file", name); err != nil {
			return err
		}
	}
	filter, err := systemCallFilter()
	if err != nil {
		return err
	}
	if err := s.addData(filter, "--seccomp"); err != nil {
		return err
	}
	s.add("--proc", "/proc", "--dev", "/dev")
	for folder, size := range map[string]int{Folder: folderBytes, "/tmp": tmpBytes, "/dev/shm": shmBytes} {
		s.add("--size", strconv.Itoa(size), "--tmpfs", folder)
	}
	s.add("--dir", "/tmp/.X11-unix", "--remount-ro", "/dev", "--remount-ro", "/")
	s.add("prlimit", fmt.Sprint("--nproc=", mostThreads), fmt.Sprint("--fsize=", folderBytes), "--core=0", "/bin/sh")
	return nil
}

// addData adds a flag whose first argument is a descriptor from which data can be read. It must fit in a pipe.
func (s *setup) addData(data []byte, flag string, rest ...string) error {
	reader, writer, err := os.Pipe()
	if err != nil {
		return err
	}
	defer writer.Close()
	s.add(flag, strconv.Itoa(firstFile+len(s.files)))
	s.add(rest...)
	s.files = append(s.files, reader)
	_, err = writer.Write(data)
	return err
}

func (s *setup) show(path string) {
	s.add("--ro-bind-try", path, path)
	s.shown = append(s.shown, path)
}

// showSystem shows what the distribution installed, and those of programs that were installed by hand.
func (s *setup) showSystem(programs []string) {
	s.show("/usr")
	for _, top := range []string{"/bin", "/sbin", "/lib", "/lib32", "/lib64"} {
		if target, err := os.Readlink(top); err == nil {
			s.add("--symlink", target, top)
		} else {
			s.show(top)
		}
	}
	for _, path := range systemFiles {
		s.show(path)
	}
	own := installedByHand(programs)
	for _, folder := range own {
		s.show(folder)
	}
	if !slices.Contains(own, "/usr/local") {
		s.hide([]string{"/usr/local"})
	}
	s.hide([]string{"/usr/src"})
}

// installedByHand returns /usr/local and the folders of /opt, as far as programs are in them.
func installedByHand(programs []string) []string {
	var folders []string
	for _, program := range programs {
		found, _ := exec.LookPath(program)
		resolved, _ := filepath.EvalSymlinks(found)
		for _, path := range []string{found, resolved} {
			if parts := strings.Split(path, "/"); len(parts) > 3 && (parts[1] == "opt" || parts[2] == "local" && parts[1] == "usr") {
				folders = append(folders, strings.Join(parts[:3], "/"))
			}
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

// hide covers those of paths that lie inside what is shown.
func (s *setup) hide(paths []string) {
	for _, path := range paths {
		path, _ = filepath.Abs(path)
		path, _ = filepath.EvalSymlinks(path)
		info, err := os.Stat(path)
		if err != nil || !s.shows(path) {
			continue
		}
		if info.IsDir() {
			s.add("--tmpfs", path, "--remount-ro", path)
			s.covered = append(s.covered, path)
		} else {
			s.add("--ro-bind", os.DevNull, path)
		}
	}
}

func (s *setup) shows(path string) bool {
	holds := func(folder string) bool { return strings.HasPrefix(path, folder+"/") }
	return slices.ContainsFunc(s.shown, holds) && !slices.ContainsFunc(s.covered, holds)
}

// Resolve returns the name by which a jail finds a program. Its own PATH leaves out /opt, which the user's may name.
func Resolve(program string) string {
	if found, _ := exec.LookPath(program); strings.HasPrefix(found, "/opt/") {
		return found
	}
	return program
}
