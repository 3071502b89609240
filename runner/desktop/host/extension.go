package host

import (
	"fmt"
	"os/exec"
	"strings"

	"github.com/focusbench/focusbench/runner/desktop/internal/portal"
)

// ExtensionID is the name under which GNOME knows the extension that lists its windows.
const ExtensionID = portal.ExtensionID

// InstallExtension writes that extension for this machine's GNOME Shell, and returns its folder.
// The shell finds it at the next login, after which the user can enable it.
func InstallExtension() (string, error) {
	printed, err := exec.Command("gnome-shell", "--version").Output()
	if err != nil {
		return "", fmt.Errorf("the extension is for GNOME Shell: %w", err)
	}
	return portal.InstallExtension(strings.TrimSpace(strings.TrimPrefix(string(printed), "GNOME Shell")))
}
