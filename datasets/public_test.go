package datasets_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/datasets"
)

// Rows in each benchmark's format, about the 200x100 picture shots/a.png.
const (
	screenSpotRow = `{"img_filename":"shots/a.png","instruction":"Save",` +
		`"data_type":"icon","data_source":"web","bbox":%s}`
	proRow = `{"img_filename":"shots\\a.png","instruction":"Save","id":7,` +
		`"img_size":[200,100],"ui_type":["text"],"platform":"linux","bbox":%s}`
	osWorldRow = `{"id":"o","image_path":"shots/a.png","image_size":[200,100],"instruction":"Save",` +
		`"GUI_types":["Button"],"box_type":%s}`
	uiVisionRow = `{"image_path":"shots/a.png","image_size":[200,100],"prompt_to_evaluate":"Save",` +
		`"element_type":"icon","category":"Button","bbox":%s}`
	mmBenchRow = `{"image_path":"a.png","platform":"shots","instruction":"Save",` +
		`"app_name":"notes","grounding_type":"basic","bbox":%s}`
)

func openPublic(t testing.TB, row, box string, boxes datasets.Convention) (*datasets.Dataset, error) {
	t.Helper()
	dir := folderWith(t, "set.json", "[\n\n"+fmt.Sprintf(row, box)+"\n]")
	return datasets.Open(filepath.Join(dir, "set.json"), datasets.Options{Boxes: boxes})
}

func TestEachFormatGivesTheSameTarget(t *testing.T) {
	for _, c := range []struct {
		row, box, groups string
		boxes            datasets.Convention
	}{
		{screenSpotRow, "[50,20,30,40]", "map[source:web ui_type:icon]", ""},
		{screenSpotRow, "[50,20,80,60]", "map[source:web ui_type:icon]", datasets.Corners},
		{screenSpotRow, "[0.25,0.2,0.4,0.6]", "map[source:web ui_type:icon]", datasets.Fractions},
		{proRow, "[50,20,80,60]", "map[platform:linux ui_type:text]", ""},
		{osWorldRow, `"bbox","box_coordinates":[50.0,20,30,40]`, "map[]", ""},
		{osWorldRow, `"polygon","box_coordinates":[50,20,80,20,60,60]`, "map[]", ""},
		{osWorldRow, `"polygon","box_coordinates":[80,20,50,60]`, "map[]", ""},
		{uiVisionRow, "[80,60,50,20]", "map[group:Button ui_type:icon]", ""},
		{mmBenchRow, "[0.25,0.2,0.4,0.6]", "map[grounding:basic platform:shots]", ""},
		{mmBenchRow, "[50,20,80,60]", "map[grounding:basic platform:shots]", ""},
	} {
		d, err := openPublic(t, c.row, c.box, c.boxes)
		if err != nil {
			t.Errorf("%s: %v", c.box, err)
			continue
		}
		s := d.Scenarios[0]
		if fmt.Sprint(s.Command, s.Image, s.Targets[0].Bounds(), s.Groups) != "Saveshots/a.png30x40 at (50,20) "+c.groups {
			t.Errorf("%s: got %+v", c.box, s)
		}
	}
	if d, err := openPublic(t, osWorldRow, `"refusal","box_coordinates":[0,0,0,0]`, ""); err != nil || !d.Scenarios[0].Absent {
		t.Errorf("a refusal: %v", err)
	}
}

func TestDoubtfulBoxesAreNeverGuessed(t *testing.T) {
	for _, c := range [][3]string{
		{screenSpotRow, "[50,20,80,60]", "could be xyxy or xywh, and copies of ScreenSpot come in both; say which with --boxes"},
		{screenSpotRow, "[150,20,180,60]", "pass --boxes xyxy"},
		{screenSpotRow, "[0.25,0.2,0.4,0.6]", "pass --boxes fractions"},
		{proRow, "[50,20,30,40]", "pass --boxes xywh"},
		{proRow, "[500,20,800,60]", "set.json:3: target 300x40 at (500,20) is outside the 200x100 screenshot (read as xyxy; --boxes"},
		{proRow, "[50,null,80,60]", "set.json:3: a list of coordinates holds null"},
		{proRow, "[50,20,80", "set.json:3: not valid JSON"},
		{strings.Replace(proRow, "200,100", "400,200", 1), "[50,20,80,60]", "use the original images"},
		{strings.Replace(proRow, "shots", "..", 1), "[50,20,80,60]", "outside the dataset's folder"},
	} {
		if _, err := openPublic(t, c[0], c[1], ""); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestImagesAreFoundAsTheyArePublished(t *testing.T) {
	root := t.TempDir()
	check(t, os.Rename(folderWith(t, "unused", ""), filepath.Join(root, "images")))
	check(t, os.Mkdir(filepath.Join(root, "annotations"), 0o755))
	for i, name := range []string{"one.json", "two.json"} {
		row := strings.Replace(fmt.Sprintf(proRow, "[50,20,80,60]"), `"id":7`, fmt.Sprint(`"id":`, i), 1)
		check(t, os.WriteFile(filepath.Join(root, "annotations", name), []byte("["+row+"]"), 0o644))
	}
	for path, want := range map[string]int{".": 2, "annotations": 2, "annotations/one.json": 1} {
		if d, err := datasets.Open(filepath.Join(root, path), datasets.Options{}); err != nil || len(d.Scenarios) != want {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(sound + "\n" + `{"image":"shots/a.png","command":"x","targets":[{"polygon":[{"x":1,"y":1},{"x":9,"y":1},{"x":5,"y":9}]}]}`)
	f.Add("[" + fmt.Sprintf(osWorldRow, `"polygon","box_coordinates":[50,20,80,20,60,60]`) + "]")
	for _, row := range []string{screenSpotRow, proRow, uiVisionRow, mmBenchRow} {
		f.Add("[" + fmt.Sprintf(row, "[50,20,80,60]") + "]")
	}
	dir := folderWith(f, datasets.Index, "")
	f.Fuzz(func(t *testing.T, text string) {
		check(t, os.WriteFile(filepath.Join(dir, datasets.Index), []byte(text), 0o644))
		d, err := datasets.Open(dir, datasets.Options{})
		if err != nil {
			return
		}
		for _, s := range d.Scenarios {
			if _, err := d.Screen(s); err != nil || s.ID == "" || s.Absent == (len(s.Targets) > 0) {
				t.Errorf("accepted %+v: %v", s, err)
			}
		}
	})
}
