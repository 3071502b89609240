package x11

import (
	"image"

	"github.com/jezek/xgb/xinerama"
)

// Monitors returns the parts of the screen that monitors show, the primary
// first. A server that names none has one, which shows everything.
func (d *Display) Monitors() []image.Rectangle {
	var monitors []image.Rectangle
	if xinerama.Init(d.conn) == nil {
		if reply, err := xinerama.QueryScreens(d.conn).Reply(); err == nil {
			for _, m := range reply.ScreenInfo {
				monitors = append(monitors, image.Rect(0, 0, int(m.Width), int(m.Height)).Add(image.Pt(int(m.XOrg), int(m.YOrg))))
			}
		}
	}
	if monitors == nil {
		return []image.Rectangle{d.Size.Box().Rect()}
	}
	return monitors
}
