package host

import (
	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/darwin"
)

func openOwn() (desktop.Display, error) { return opened(darwin.Open()) }
