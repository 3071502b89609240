// Package desktoptest helps tests that need a private desktop.
package desktoptest

import (
	"os"
	"testing"

	"github.com/focusbench/focusbench/runner/desktop"
)

// Need skips the test unless a desktop and the given programs can run here.
// Where the variable CI is set it fails instead, so that a broken build
// machine cannot pass by testing nothing.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	if err := desktop.Check(programs...); err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
}
