package fleet

import (
	"bytes"
	"image/jpeg"
	"sync"

	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// How live screenshots are reduced, and how many bytes of them a trial may deliver.
const (
	reducedSide    = 1280
	reducedQuality = 60
	screensBudget  = 700 << 10
)

// An album holds a worker's live screenshots, reduced, until their trials are delivered.
type album struct {
	mu      sync.Mutex
	screens map[string]*held
}

// A held screenshot may belong to several trials under way, since scenes start alike.
type held struct {
	data []byte
	uses int
}

func newAlbum() *album { return &album{screens: map[string]*held{}} }

// KeepScreen implements [runner.ScreenStore].
func (a *album) KeepScreen(name, _ string, data func() ([]byte, error)) error {
	full, err := data()
	if err != nil {
		return err
	}
	reduced, err := reduce(full)
	if err != nil {
		return err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.screens[name] == nil {
		a.screens[name] = &held{data: reduced}
	}
	a.screens[name].uses++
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
func (a *album) take(t *runs.Trial) map[string][]byte {
	a.mu.Lock()
	defer a.mu.Unlock()
	taken, room := map[string][]byte{}, screensBudget
	for i := len(t.Steps) - 1; i >= 0; i-- {
		live := t.Steps[i].Live
		if live == nil {
			continue
		}
		for _, name := range []*string{&live.Label.Screen.File, &live.After} {
			h := a.screens[*name]
			if h == nil {
				*name = ""
				continue
			}
			h.uses--
			if h.uses == 0 {
				delete(a.screens, *name)
			}
			*name, room = "", room-len(h.data)
			if room >= 0 {
				*name = reducedName(h.data)
				taken[*name] = h.data
			}
		}
	}
	return taken
}

func reducedName(data []byte) string { return runs.ScreenName(screen.File{Data: data, Format: "jpeg"}) }
