package staging

import (
	"context"
	"math"
	"strings"

	"github.com/focusbench/focusbench/runner/desktop"
)

// mendPanes moves what LibreOffice draws itself to where it is. Its root pane fills the window below the menu
// bar, but is reported at the window's top from whenever the window moves until the pointer next crosses the pane.
func (s *Snapshot) mendPanes(ctx context.Context) error {
	for _, pane := range s.Widgets {
		client := pane.Window.Client
		gap := client.Max().Y - pane.whole.Max().Y
		atTop := math.Hypot(pane.whole.X-client.X, pane.whole.Y-client.Y) <= s.layout.scale
		if !isRootPane(pane.Node) || !atTop || gap <= s.layout.scale || gap > reach*s.layout.scale {
			continue
		}
		s.layout.offsets[pane.ID] = Offset{Y: gap}
		if err := s.spareGTK(ctx, pane.Node, Offset{Y: -gap}); err != nil {
			return err
		}
	}
	if len(s.layout.offsets) > 0 {
		s.place()
	}
	return nil
}

func isRootPane(n *desktop.Node) bool { return n.Role == "root pane" }

// spareGTK moves the GTK widgets inside a mended pane back, since they are reported where they are.
func (s *Snapshot) spareGTK(ctx context.Context, n *desktop.Node, back Offset) error {
	for _, child := range n.Children {
		toolkit, err := child.ReadToolkit(ctx)
		if err != nil {
			return err
		}
		if toolkit == "gtk" {
			s.layout.offsets[child.ID] = back
			continue
		}
		if err := s.spareGTK(ctx, child, back); err != nil {
			return err
		}
	}
	return nil
}

// Suspect reports whether w's program is known to misplace its widgets, as
// LibreOffice does in a mirrored layout. Such a box is no label without proof.
func (w Widget) Suspect() bool {
	class := strings.ToLower(w.Window.Class)
	return strings.HasPrefix(class, "libreoffice") || class == "soffice"
}
