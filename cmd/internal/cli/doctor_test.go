package cli_test

import (
	"strings"
	"testing"

	"github.com/focusbench/focusbench/cmd/internal/cli"
)

func TestOnlyTheTestsAskForMutter(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	expectExit(t, "doctor --packages window-tests", 0, "mutter\n", "wmctrl\n", "xdotool\n")
	var report strings.Builder
	cli.Main([]string{"doctor"}, &report, &report)
	if got := report.String(); !strings.Contains(got, "openbox") || strings.Contains(got, "mutter") {
		t.Errorf("doctor tells users:\n%s", got)
	}
}
