package scenes_test

import (
	"strings"
	"testing"

	"github.com/focusbench/focusbench/scenarios/scenes"
)

func TestOptionalDesktopKeysEnterARecipeOnlyWhenSet(t *testing.T) {
	for key, want := range map[string]string{
		"scale: 1":         `"Monitors":null}`,
		"wallpaper: a.png": `"Monitors":null,"Wallpaper":"a.png"}`,
		"icons: breeze":    `"Monitors":null,"Icons":"breeze"}`,
		"language: de_DE":  `"Monitors":null,"Language":"de_DE"}`,
	} {
		scene, err := scenes.Parse("desk.yaml", []byte(strings.Replace(valid, "scale: 1", key, 1)))
		if err != nil {
			t.Fatal(err)
		}
		recipe, err := scene.Recipe(scene.Tasks[0], nil)
		if err != nil || !strings.Contains(string(recipe), want) {
			t.Errorf("%s gave %s and %v, want %s in it", key, recipe, err, want)
		}
	}
}

func TestOptionalDesktopKeysAreValidated(t *testing.T) {
	for key, want := range map[string]string{
		"wallpaper: ../a.png": `:4: wallpaper is "../a.png"`,
		"icons: a/b":          `:4: icons is "a/b"`,
		"language: German":    `:4: language is "German"`,
	} {
		_, err := scenes.Parse("desk.yaml", []byte(strings.Replace(valid, "scale: 1", key, 1)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %s", key, err, want)
		}
	}
}
