package sandbox_test

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/runner/internal/desktoptest"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func startEither(t *testing.T, confine *sandbox.Confinement) *sandbox.Desktop {
	t.Helper()
	desktoptest.NeedSandbox(t, "perl")
	options := desktoptest.Options(geom.Size{W: 320, H: 320})
	options.Confine = confine
	return desktoptest.Start(t, options)
}

func succeeds(t *testing.T, d *sandbox.Desktop, script string) bool {
	t.Helper()
	p, err := d.Launch([]string{"sh", "-c", script})
	check(t, err)
	check(t, desktop.Await(t.Context(), script, func() (bool, error) { return p.Ended(), nil }))
	return p.Err() == nil
}

// publicSecret returns a file outside any desktop that every user may read.
func publicSecret(t *testing.T) string {
	dir, err := os.MkdirTemp("/var/tmp", "secret") //nolint:usetesting // the test's own folder is closed to other users
	check(t, err)
	t.Cleanup(func() { os.RemoveAll(dir) })
	check(t, os.Chmod(dir, 0o777))
	check(t, os.WriteFile(filepath.Join(dir, "key"), []byte("secret"), 0o644))
	return filepath.Join(dir, "key")
}

func listen(t *testing.T, network, address string) net.Addr {
	listener, err := net.Listen(network, address)
	check(t, err)
	t.Cleanup(func() { listener.Close() })
	return listener.Addr()
}

// Each script must succeed on an unconfined desktop, or its failure would show nothing.
func TestAConfinedDesktopReachesNothingOfTheUsers(t *testing.T) {
	t.Parallel()
	confined := startEither(t, &sandbox.Confinement{Hidden: []string{"/usr/share/doc"}})
	unconfined := startEither(t, nil)
	secret := publicSecret(t)
	socket := fmt.Sprint("focusbench-test-", os.Getpid())
	listen(t, "unix", "@"+socket)
	for what, script := range map[string]string{
		"read a file":                     "cat " + secret,
		"write a file":                    "touch " + secret + ".new",
		"read all of /etc":                "grep -q root /etc/passwd",
		"see a hidden path":               `test -n "$(ls /usr/share/doc)"`,
		"see this process":                fmt.Sprintf("grep -q %s /proc/%d/cmdline", filepath.Base(os.Args[0]), os.Getpid()),
		"reach a server":                  fmt.Sprintf(`perl -MIO::Socket::INET -e 'IO::Socket::INET->new("%v") or die'`, listen(t, "tcp", "127.0.0.1:0")),
		"reach a socket like a display's": fmt.Sprintf(`perl -MIO::Socket::UNIX -e 'IO::Socket::UNIX->new(Peer => "\0%s") or die'`, socket),
		"make a namespace":                "unshare -Ur true",
		"use a keyring":                   fmt.Sprintf(`perl -e 'syscall(%d, 0, -3, 1) > 0 or die'`, syscall.SYS_KEYCTL),
	} {
		if !succeeds(t, unconfined, script) {
			t.Errorf("no desktop can %s", what)
		}
		if succeeds(t, confined, script) {
			t.Errorf("a confined desktop can %s", what)
		}
	}
}

func TestAConfinedDesktopHasBoundedDisksAndProcesses(t *testing.T) {
	t.Parallel()
	d := startEither(t, new(sandbox.Confinement))
	const forks = `perl -e 'for (1..%d) { $p = fork; defined $p or $full = 1, last; $p or sleep 99, exit; push @all, $p } kill 9, @all; exit $full'`
	for _, c := range []struct {
		script string
		want   bool
	}{
		{"touch a /tmp/a /dev/shm/a", true},
		{"touch /a", false}, {"touch /usr/a", false}, {"touch /etc/a", false}, {"touch /dev/a", false},
		{"fallocate -l 300M b", true}, {"fallocate -l 300M c", false},
		{"fallocate -l 65M /tmp/b", false}, {"fallocate -l 257M /dev/shm/b", false},
		{fmt.Sprintf(forks, 20), true}, {fmt.Sprintf(forks, 1100), false},
	} {
		if got := succeeds(t, d, c.script); got != c.want {
			t.Errorf("%s: succeeds is %t", c.script, got)
		}
	}
}

func TestNothingThatAnAgentLeavesCanMisleadOrStallTheReader(t *testing.T) {
	t.Parallel()
	d := startEither(t, new(sandbox.Confinement))
	secret := publicSecret(t)
	desktoptest.Run(t, d, "echo own >plain; ln -s plain near; ln -s %s absolute; ln -s ../../../../../..%[1]s relative; ln -s %s folder; "+
		"mkfifo pipe; truncate -s 400M huge", secret, filepath.Dir(secret))
	for name, want := range map[string]string{"plain": "own\n", "near": "own\n", "absolute": "", "relative": "", "folder/key": "", "pipe": "", "huge": ""} {
		if got, err := d.ReadHome(name); string(got) != want || (err == nil) != (want != "") {
			t.Errorf("%s: got %.20q, %v", name, got, err)
		}
	}
}

// confinedVictim makes the test binary start a confined desktop with a stopped program that bears this mark, and wait.
const confinedVictim = "SANDBOX_TEST_VICTIM"

func TestAConfinedDesktopGoesWithAKilledOwner(t *testing.T) {
	if mark := os.Getenv(confinedVictim); mark != "" {
		d := startEither(t, new(sandbox.Confinement))
		desktoptest.Run(t, d, "setsid env -i perl -e 'kill STOP => $$' %s &", mark)
		fmt.Println("started")
		<-t.Context().Done()
	}
	t.Parallel()
	desktoptest.NeedSandbox(t, "perl")
	mark := fmt.Sprint("mark-of-", os.Getpid())
	victim := exec.CommandContext(t.Context(), os.Args[0], "-test.run", "^"+t.Name()+"$")
	victim.Env = append(os.Environ(), confinedVictim+"="+mark)
	output, err := victim.StdoutPipe()
	check(t, err)
	check(t, victim.Start())
	_, err = fmt.Fscanln(output, new(string))
	check(t, err)
	marked := func() (found bool) {
		files, _ := filepath.Glob("/proc/[0-9]*/cmdline")
		for _, file := range files {
			text, _ := os.ReadFile(file)
			found = found || strings.Contains(string(text), mark)
		}
		return found
	}
	if !marked() {
		t.Fatal("the program cannot be traced")
	}
	check(t, victim.Process.Kill())
	_ = victim.Wait() // it was killed
	check(t, desktop.Await(t.Context(), "the desktop to go", func() (bool, error) { return !marked(), nil }))
}

func TestEachObstacleHasItsRemedy(t *testing.T) {
	for _, c := range []struct{ complaint, setting, value, want string }{
		{"bwrap: Unknown option --disable-userns", "", "", "0.8"},
		{"denied", "kernel.apparmor_restrict_unprivileged_userns", "1", "AppArmor"},
		{"denied", "kernel.unprivileged_userns_clone", "0", "userns_clone=1"},
		{"denied", "user.max_user_namespaces", "0", "max_user_namespaces"},
		{"denied", "", "", "Docker"},
	} {
		got := sandbox.RemedyFor(c.complaint, func(name string) string { return map[string]string{c.setting: c.value}[name] })
		if !strings.Contains(got, c.want) {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
