package fleet

import (
	"bytes"
	"image/jpeg"
	"slices"
	"sync"

	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// How live screenshots are reduced, and how many bytes of them a trial may send.
const (
	reducedSide    = 1280
	reducedQuality = 60
	screensBudget  = 700 << 10
)

// A screenBuffer holds a worker's live screenshots, reduced, until their trials are sent.
type screenBuffer struct {
	mu      sync.Mutex
	screens map[string]*bufferedScreen
}

// A bufferedScreen may belong to several trials under way, since scenes start alike.
type bufferedScreen struct {
	data []byte
	uses int
}

func newScreenBuffer() *screenBuffer { return &screenBuffer{screens: map[string]*bufferedScreen{}} }

// KeepScreen implements [runner.ScreenStore].
func (b *screenBuffer) KeepScreen(name, _ string, data func() ([]byte, error)) error {
	full, err := data()
	if err != nil {
		return err
	}
	reduced, err := reduce(full)
	if err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.screens[name] == nil {
		b.screens[name] = &bufferedScreen{data: reduced}
	}
	b.screens[name].uses++
	return nil
}

// reduce returns a screenshot as a JPEG whose sides are at most reducedSide.
func reduce(file []byte) ([]byte, error) {
	s, err := screen.FromFile(file, nil)
	if err != nil {
		return nil, err
	}
	pixels, err := s.Pixels()
	if err != nil {
		return nil, err
	}
	if longest := max(s.Size.W, s.Size.H); longest > reducedSide {
		pixels = screen.Resize(pixels, geom.Size{
			W: max(s.Size.W*reducedSide/longest, 1),
			H: max(s.Size.H*reducedSide/longest, 1),
		})
	}
	var reduced bytes.Buffer
	err = jpeg.Encode(&reduced, pixels, &jpeg.Options{Quality: reducedQuality})
	return reduced.Bytes(), err
}

// take returns the screenshots of t and renames them in it. The last steps
// come first, since that is where a task failed; any beyond the budget are dropped.
func (b *screenBuffer) take(t *runs.Trial) map[string][]byte {
	taken := map[string][]byte{}
	room := screensBudget
	for _, step := range slices.Backward(t.Steps) {
		if step.Live == nil {
			continue
		}
		for _, name := range []*string{&step.Live.Label.Screen.File, &step.Live.After} {
			data := b.release(*name)
			room -= len(data)
			*name = ""
			if data != nil && room >= 0 {
				*name = reducedName(data)
				taken[*name] = data
			}
		}
	}
	return taken
}

// release ends one use of a screenshot and returns it, or nil if there is none by that name.
func (b *screenBuffer) release(name string) []byte {
	b.mu.Lock()
	defer b.mu.Unlock()
	held := b.screens[name]
	if held == nil {
		return nil
	}
	held.uses--
	if held.uses == 0 {
		delete(b.screens, name)
	}
	return held.data
}

func reducedName(data []byte) string { return runs.ScreenName(screen.File{Data: data, Format: "jpeg"}) }
