package host

import (
	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/win32"
)

func openOwn() (desktop.Display, error) { return opened(win32.Open()) }
