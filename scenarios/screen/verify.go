package screen

import "github.com/focusbench/focusbench/scenarios/screen/internal/fastpng"

// Verify returns an error if the screen's file is cut off or damaged. A PNG is
// checked by its checksums, which is many times faster than decoding it.
func (s *Screen) Verify() error {
	if s.file.Format == "png" {
		return fastpng.Verify(s.file.Data)
	}
	_, err := s.Pixels()
	return err
}
