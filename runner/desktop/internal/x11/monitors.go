package x11

import (
	"image"

	"github.com/jezek/xgb/xinerama"
)

// Monitors implements [desktop.MonitorLister]. A server that names no monitor has one, which shows everything.
func (d *Display) Monitors() []image.Rectangle {
	whole := []image.Rectangle{d.Size.Box().Rect()}
	if enable(d.conn, "XINERAMA") != nil {
		return whole
	}
	reply, err := xinerama.QueryScreens(d.conn).Reply()
	if err != nil || len(reply.ScreenInfo) == 0 {
		return whole
	}
	var monitors []image.Rectangle
	for _, m := range reply.ScreenInfo {
		corner := image.Pt(int(m.XOrg), int(m.YOrg))
		monitors = append(monitors, image.Rect(0, 0, int(m.Width), int(m.Height)).Add(corner))
	}
	return monitors
}
