package record

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/runner/desktop/host"
	"github.com/focusbench/focusbench/runner/live/staging"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// PrivateFolder is the mode of a new folder that will hold the user's screen.
const PrivateFolder = 0o700

// CheckHere returns an error if s has a reserved category, or if dir holds a
// dataset that has faults. It changes nothing.
func CheckHere(dir string, s scenarios.Scenario) error {
	if err := datasets.CheckCategory(s.Category); err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Join(dir, datasets.Index)); err != nil {
		return nil //nolint:nilerr // a new dataset has no faults
	}
	if _, err := datasets.Open(dir, datasets.Options{}); err != nil {
		return fmt.Errorf("mend %s before adding to it:\n%w", dir, err)
	}
	return nil
}

// PrepareHere makes dir, if need be, readable only by the user. It returns the
// error that [Recording.Save] would give, so that nobody drags a box in vain.
func PrepareHere(dir string) error { return datasets.PrepareAdd(dir, PrivateFolder) }

// Here captures the user's display for s, which needs only its Command. Unless
// s is Absent, the user drags a box over the target. The recording has a name
// that no other has, which is also its scenario's ID.
func Here(ctx context.Context, session *host.Session, s scenarios.Scenario) (Recording, error) {
	var seen desktop.Observation
	var box geom.ScreenBox
	var err error
	if s.Absent {
		seen, err = session.Observe(ctx)
	} else {
		seen, box, err = session.AskTarget(ctx)
	}
	if err != nil {
		return Recording{}, err
	}
	if !s.Absent {
		labelBox(&s, seen, box)
	}
	s.ID = time.Now().Format("here-20060102-150405-") + strings.ToLower(rand.Text()[:6])
	s.Tags = tagsOf(s.Tags, s.Absent)
	s.Cluster = clusterOf(seen.Screen())
	return Recording{Name: s.ID, Snapshot: staging.Snapshot{Observation: seen}, Scenarios: []scenarios.Scenario{s}}, nil
}

// labelBox makes a dragged box the target of s. The window under its centre gives the application.
func labelBox(s *scenarios.Scenario, seen desktop.Observation, box geom.ScreenBox) {
	w := seen.Windows.At(box.Centre())
	target := scenarios.Target{Box: box, Window: seen.TargetWindow(w)}
	if !target.Window.Empty() {
		// What a rough drag takes in beyond the window is no part of the target.
		target.Box = box.Intersect(target.Window)
		s.App = strings.ToLower(w.Class)
	}
	s.Targets = []scenarios.Target{target}
}

// clusterOf returns a name that is shared by screens with the same applications in
// the same places. They are near copies, which statistics must not count as independent.
func clusterOf(s *screen.Screen) string {
	var places []string
	for _, w := range s.Windows {
		if w.Type == screen.Normal {
			places = append(places, fmt.Sprint(w.Class, w.Frame))
		}
	}
	slices.Sort(places)
	return fmt.Sprintf("here-%.4x", sha256.Sum256(fmt.Append(nil, s.Size, places)))
}
