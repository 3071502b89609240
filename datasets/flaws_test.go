package datasets_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/scenarios/geom"
)

func TestRepeatedCommandsAreWarnedOf(t *testing.T) {
	with := func(old, replacement string) string { return strings.Replace(sound, old, replacement, 1) }
	for again, want := range map[string]string{
		sound:                         `:2: "a/save#2" ("Save" on "shots/a.png") repeats "a/save"; both are scored`,
		with("Save", " save"):         "both are scored",
		with(`"x":10`, `"x":12`):      "both are scored",
		with(`"x":10`, `"x":90`):      "contradicts it, with the box 30x40 at (90,20) against the box 30x40 at (10,20)",
		with(target, `"absent":true`): "contradicts it, with nothing to click against",
		with("Save", "Save as"):       "",
	} {
		d, err := open(t, sound+"\n"+again)
		check(t, err)
		if got := d.Warnings.Error(); len(d.Scenarios) != 2 || !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOneOddBoxDoesNotStopABenchmark(t *testing.T) {
	for _, c := range [][4]string{
		{uiVisionRow, "[50,20,80,60]", "[71.5,24.5,71.5,24.5]", "has an empty box, 0x0 at (71.5,24.5)"},
		{proRow, "[50,20,80,60]", "[30,20,30,40]", "has an empty box, 0x20 at (30,20)"},
		{proRow, "[50,20,80,60]", "[30,20,30.5,20.5]", ""},
		{proRow, "[50,20,80,60]", "[0,0,0,0]", "is read as nothing to click"},
		{screenSpotRow, "[50,20,30,40]", "[30,20,0,0]", "has an empty box"},
		{mmBenchRow, "[0.25,0.2,0.4,0.6]", "[0.5,0.5,0.5,0.5]", "has an empty box, 0x0 at (100,50)"},
		{osWorldRow, `"bbox","box_coordinates":[50,20,30,40]`, `"polygon","box_coordinates":[5,5,9,5,20,5]`, "has an empty box"},
	} {
		odd := strings.NewReplacer("Save", "Odd", `"id":7,`, "", `"id":"o",`, "").Replace(fmt.Sprintf(c[0], c[2]))
		d, err := open(t, "["+fmt.Sprintf(c[0], c[1])+","+odd+"]")
		if err != nil {
			t.Errorf("%s: %v", c[2], err)
			continue
		}
		got := d.Warnings.Error()
		if len(d.Scenarios) != 2 || d.Scenarios[0].Targets[0].Box != (geom.ScreenBox{X: 50, Y: 20, W: 30, H: 40}) ||
			!strings.Contains(got, c[3]) || c[3] != "" && !strings.Contains(got, ":1: row 2: ") {
			t.Errorf("%s: got %+v", c[2], d)
		}
	}
}

func TestAnEmptyBoxDoesNotSettleTheConvention(t *testing.T) {
	_, err := open(t, fmt.Sprintf(screenSpotRow+"\n"+screenSpotRow, "[50,20,80,60]", "[30,20,30,20]"))
	if err == nil || !strings.Contains(err.Error(), "could be xyxy or xywh") {
		t.Errorf("got %v", err)
	}
}

func TestOtherFormatsAreRefusedInOneLine(t *testing.T) {
	for name, text := range map[string]string{
		"labelme.json": "{\n \"shapes\": [\n {\"label\": \"Save\", \"command\": 1}\n ],\n \"imagePath\": \"a.png\"\n}",
		"coco.json":    `{"images": [], "annotations": [], "info": "` + strings.Repeat("x", 2<<20) + `"}`,
		"studio.json":  `[{"data": {"image": "a.png"}}, {"data": {"image": "b.png"}}]`,
		"chat.jsonl":   "{\"image\": \"a.png\", \"conversations\": []}\n{\"image\": \"b.png\", \"conversations\": []}",
		"points.jsonl": `{"image_path": "a.png", "instruction": "Save", "point": [1, 2]}`,
		"boxes.json":   "[[1,2,3,4],[5,6,7,8]]",
		"voc.xml":      "<annotation>\n<object/>\n</annotation>",
		"table.csv":    "image,caption\na.png,A cat\n",
		"yolo.txt":     "0 0.5 0.5 0.1 0.1\n1 0.2 0.2 0.1 0.1\n",
		"book.xlsx":    "PK\x03\x04\x00\xff",
	} {
		dir := folderWith(t, name, text)
		for _, path := range []string{dir, filepath.Join(dir, name)} {
			_, err := datasets.Open(path, datasets.Options{})
			got := fmt.Sprint(err)
			listsFormats := strings.Contains(got, "format is not known") && strings.Contains(got, "OSWorld-G")
			if !listsFormats || strings.Contains(got, "\n") {
				t.Errorf("%s: got %.300s", name, got)
			}
		}
	}
	_, err := open(t, strings.ReplaceAll(sound, ",", ",\n"))
	if err == nil || !strings.Contains(err.Error(), "runs over several lines") {
		t.Errorf("got %v", err)
	}
}

func TestFaultsOfAWindowListAreNamed(t *testing.T) {
	const list = "{\"windows\": [\n" + `{"id": 1, "type": "normal", "frame": {%s "y": 5, "w": 90, "h": 90}}]}`
	for text, want := range map[string]string{
		fmt.Sprintf(list, `"x": null,`): `the frame of window 1 lacks its "x" or "y"`,
		fmt.Sprintf(list, ""):           `the frame of window 1 lacks its "x" or "y"`,
		fmt.Sprintf(list, `"x": 1,,`):   "w.json:2: not valid JSON",
		"":                              "w.json:1: not valid JSON",
	} {
		dir := folderWith(t, datasets.Index, strings.Replace(sound, "{", `{"windows":"w.json",`, 1))
		check(t, os.WriteFile(filepath.Join(dir, "w.json"), []byte(text), 0o644))
		if _, err := datasets.Open(dir, datasets.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
