package portal

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/internal/gesture"
	"github.com/focusbench/focusbench/runner/desktop/internal/keysym"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// A device is a [gesture.Device] for one input, on a screenshot of some size.
type device struct {
	*remote
	size geom.Size
	// at is where the input has put the pointer, or nil.
	at *logical
}

// A logical point is in the compositor's units.
type logical struct{ x, y float64 }

var errPartlyShared = errors.New("the monitors that were shared are not all that the screenshot shows, " +
	"so a click could land anywhere; try again, and share every monitor")

// scale returns the screenshot's pixels to a logical unit. Only its size tells, and only if the shared monitors have its shape.
func (d *device) scale() (float64, error) {
	var all image.Rectangle
	for _, m := range d.monitors {
		all = all.Union(m.place)
	}
	scale := float64(d.size.W) / float64(all.Dx())
	if all.Min != (image.Point{}) || all.Empty() || math.Abs(float64(all.Dy())*scale-float64(d.size.H)) > 2*scale {
		return 0, errPartlyShared
	}
	return scale, nil
}

// besideCorner is in pixels. Touching an edge there would open GNOME's overview.
const besideCorner = 4.0

// MoveTo goes by way of a point beside a corner on a scaled screen. There GNOME takes an absolute position for pixels, though
// the portal says and checks that it is logical. Near the corner the two hardly differ, and a distance is always logical.
func (d *device) MoveTo(p geom.ScreenPoint) error {
	scale, err := d.scale()
	if err != nil {
		return err
	}
	to := logical{float64(p.Pixel().X) / scale, float64(p.Pixel().Y) / scale}
	i := slices.IndexFunc(d.monitors, func(m monitor) bool { return image.Pt(int(to.x), int(to.y)).In(m.place) })
	if i < 0 {
		return fmt.Errorf("%v is on no monitor that was shared", p)
	}
	corner := logical{float64(d.monitors[i].place.Min.X), float64(d.monitors[i].place.Min.Y)}
	if scale == 1 {
		return d.notify("PointerMotionAbsolute", d.monitors[i].stream, to.x-corner.x, to.y-corner.y)
	}
	if d.at == nil {
		err = d.notify("PointerMotionAbsolute", d.monitors[i].stream, besideCorner, besideCorner)
	}
	from := *cmp.Or(d.at, &logical{corner.x + besideCorner/scale, corner.y + besideCorner/scale})
	d.at = &to
	return errors.Join(err, d.notify("PointerMotion", to.x-from.x, to.y-from.y))
}

// buttons holds Linux's codes.
var buttons = map[desktop.Button]int32{desktop.Left: 0x110, desktop.Right: 0x111, desktop.Middle: 0x112}

func state(down bool) uint32 {
	if down {
		return 1
	}
	return 0
}

func (d *device) SetButton(button desktop.Button, down bool, _ int) error {
	return d.notify("PointerButton", buttons[button], state(down))
}

func (d *device) Turn(dx, dy int) error {
	const upright, sideways uint32 = 0, 1
	if dy != 0 {
		return d.notify("PointerAxisDiscrete", upright, int32(dy))
	}
	return d.notify("PointerAxisDiscrete", sideways, int32(dx))
}

func (d *device) setKey(key desktop.Key, down bool) error {
	if d.devices&keyboard == 0 {
		return errors.New("the screen was shared without the keyboard")
	}
	return d.notify("KeyboardKeysym", int32(keysym.Of(key)), state(down))
}

func (d *device) Holding(keys []desktop.Key, do func() error) error {
	return gesture.Holding(keys, d.setKey, do)
}

// Type takes only ASCII. The compositor drops what the user's layout lacks in silence, and does not say what that is.
func (d *device) Type(text string) error {
	if i := strings.IndexFunc(text, func(r rune) bool { return r > unicode.MaxASCII }); i >= 0 {
		return fmt.Errorf("on Wayland only ASCII can be typed, and not %.1q", text[i:])
	}
	for _, r := range text {
		if err := gesture.Tap(desktop.Key(r), d.setKey); err != nil {
			return err
		}
	}
	return nil
}
