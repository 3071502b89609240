package main

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"focusbench": main}) }

func TestScripts(t *testing.T) {
	repo, err := filepath.Abs("../..")
	check(t, err)
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "shapes": shapes, "served": served},
		Setup: func(env *testscript.Env) error {
			// $BIN holds focusbench and nothing else.
			env.Setenv("BIN", filepath.SplitList(env.Getenv("PATH"))[0])
			s := newSeer(deferrer{env}, nil)
			env.Values["seer"] = s
			env.Setenv("SERVER", s.URL)
			env.Setenv("REPO", repo)
			return nil
		},
	})
}

// exits runs a program and checks its exit code: exits 2 focusbench run --bad
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

type deferrer struct{ *testscript.Env }

func (d deferrer) Cleanup(f func()) { d.Defer(f) }

// shapes makes a dataset that the server at $SERVER can solve: shapes DIR SCREENS
func shapes(ts *testscript.TestScript, _ bool, args []string) {
	screens, err := strconv.Atoi(args[1])
	ts.Check(err)
	ts.Check(writeShapes(ts.MkAbs(args[0]), screens))
}

// served checks how many calls the server has answered so far: served 12
func served(ts *testscript.TestScript, _ bool, args []string) {
	if calls, _ := ts.Value("seer").(*seer).counts(); strconv.Itoa(calls) != args[0] {
		ts.Fatalf("the server has answered %d calls, want %s", calls, args[0])
	}
}
