package hard_test

import (
	"testing"

	"github.com/focusbench/focusbench/datasets/hard"
	"github.com/focusbench/focusbench/datasets/internal/census"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/scenes"
)

func TestHardHasEveryKindOfDifficulty(t *testing.T) {
	counts := census.Take(t, hard.Open)
	least := map[string]int{"scenarios": 500, "screens": 80, "clusters in test": 40, "past-popup": 30}
	for _, category := range scenarios.Categories {
		least[string(category)] = 40
	}
	for _, tag := range []string{"large", "clutter", "look-alike", "reasoning", "state", "near-miss", "small-icon", "place", "language"} {
		least[tag] = 50
	}
	for name, want := range least {
		if counts[name] < want {
			t.Errorf("%s: %d, want at least %d", name, counts[name], want)
		}
	}
	if counts["bytes"] > 30e6 {
		t.Errorf("the screenshots take %d bytes", counts["bytes"])
	}
	for _, app := range []string{"libreoffice-impress", "meld", "okular", "pluma", "zim"} {
		if counts[app+" in dev"] > 0 || counts[app+" in test"] == 0 {
			t.Errorf("%s must be in test alone", app)
		}
	}
}

func TestHardIsTheRecordingOfItsScenes(t *testing.T) {
	d, err := hard.Open()
	if err != nil {
		t.Fatal(err)
	}
	list, err := scenes.Load("../../scenarios/scenes/hard")
	if err != nil {
		t.Fatal(err)
	}
	unrecorded := map[[2]string]bool{}
	for _, scene := range list {
		for _, s := range scene.Scenarios {
			unrecorded[[2]string{"screens/" + scene.Name + ".webp", s.Command}] = true
		}
	}
	for _, s := range d.Scenarios {
		key := [2]string{s.Image, s.Command}
		if !unrecorded[key] {
			t.Errorf("%s is in no scene", s.ID)
		}
		delete(unrecorded, key)
	}
	if len(unrecorded) > 0 {
		t.Errorf("not recorded: %v", unrecorded)
	}
}
