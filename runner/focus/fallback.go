package focus

import "github.com/focusbench/focusbench/scenarios/geom"

// The least that a detection needs to be cropped to.
const (
	MinConfidence = 0.7
	MinSide       = 100 // screen pixels
)

// A Fallback is a reason for using the whole screen instead of a crop.
type Fallback string

// The reasons.
const (
	DetectionFailed     Fallback = "detection-failed" // the detector could not be asked
	DetectionUnparsable Fallback = "detection-unparsable"
	NotFound            Fallback = "not-found"
	LowConfidence       Fallback = "low-confidence" // below MinConfidence
	OffScreen           Fallback = "off-screen"     // the box leaves the screen
	TooSmall            Fallback = "too-small"      // a side is below MinSide
	NoWindowList        Fallback = "no-window-list"
	NoClearWindow       Fallback = "no-clear-window" // no listed window stands out
	NoGuess             Fallback = "no-guess"        // there was no first guess to zoom in on
	EmptyCrop           Fallback = "empty-crop"      // the locator found nothing in the crop
)

// Validate returns why box cannot be cropped from a screen of the given size,
// or "" if it can. It judges the box rounded to whole pixels.
func Validate(box geom.ScreenBox, size geom.Size) Fallback {
	if box.Empty() {
		return TooSmall
	}
	crop := box.Rect()
	switch {
	case !size.Box().Pad(1).Covers(box) || !crop.In(size.Box().Rect()):
		return OffScreen
	case crop.Dx() < MinSide || crop.Dy() < MinSide:
		return TooSmall
	}
	return ""
}
