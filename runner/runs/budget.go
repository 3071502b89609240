package runs

import (
	"maps"
	"strconv"
)

// The keys of [Setup.ModeSettings] that give a variant's pictures a budget. Each is missing at its default.
const (
	ImageTokens     = "image-tokens"
	FirstLookTokens = "first-look-tokens"
	ImageFormat     = "image-format"
)

// PastPictures is the key of [Setup.Settings] that every variant for whole tasks has: the most earlier pictures that it sends.
const PastPictures = "past-pictures"

// Budget returns the most tokens that each of the variant's pictures may cost, or 0 if they keep their size.
func (s Setup) Budget() int {
	tokens, _ := strconv.Atoi(s.ModeSettings[ImageTokens])
	return tokens
}

// Without returns the variant that s would be with some of its mode's settings at their defaults.
func (s Setup) Without(settings ...string) Variant {
	s.ModeSettings = maps.Clone(s.ModeSettings)
	for _, name := range settings {
		delete(s.ModeSettings, name)
	}
	return s.Named("")
}
