package cli

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/focusbench/focusbench/datasets/labeller"
	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/serve/loopback"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A pageAsker is a [desktop.BoxAsker] for any display: the user drags the box in a browser.
type pageAsker struct {
	command        string
	stdout, stderr io.Writer
}

func (a pageAsker) AskBox(ctx context.Context, picture *image.RGBA) (geom.ScreenBox, error) {
	var box geom.ScreenBox
	file, err := screen.Encode(picture)
	if err != nil {
		return box, err
	}
	server, err := loopback.Listen(0, "")
	if err != nil {
		return box, err
	}
	page, answer := labeller.OneBox(a.command, file, geom.Size{W: picture.Rect.Dx(), H: picture.Rect.Dy()})
	fmt.Fprintln(a.stdout, server.URL())
	say(a.stderr, "The screen is captured. Open that address in a browser, and drag a box over the target. Ctrl-C cancels.")
	serving, stop := context.WithCancel(ctx)
	defer stop()
	stopped := make(chan error, 1)
	go func() { stopped <- server.Serve(serving, page) }()
	select {
	case err := <-stopped:
		return box, errors.Join(err, desktop.ErrCancelled)
	case box = <-answer:
	}
	stop()
	if err := <-stopped; err != nil || !box.Empty() {
		return box, err
	}
	return box, desktop.ErrCancelled
}
