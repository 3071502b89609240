package datasets_test

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// openAs opens a folder by one file in it, in whose text DIR stands for the folder.
func openAs(t testing.TB, name, text string, options datasets.Options) (*datasets.Dataset, error) {
	t.Helper()
	dir := folderWith(t, name, "")
	check(t, os.WriteFile(filepath.Join(dir, name), []byte(strings.ReplaceAll(text, "DIR", dir)), 0o644))
	return datasets.Open(filepath.Join(dir, name), options)
}

func asJSON(v any) string {
	text, _ := json.Marshal(v)
	return string(text)
}

func studio(data, results string) string {
	const size = `"original_width":200,"original_height":100`
	return `[{"id":4,"data":` + data + `,"annotations":[{"result":[` + strings.ReplaceAll(results, "SIZE", size) + `]}]}]`
}

const (
	studioBox  = `{"id":"r","type":"rectangle",SIZE,"value":{"x":5,"y":20,"width":15,"height":40.5,"rotation":0}}`
	studioText = `{"id":"r","type":"textarea","from_name":"say",SIZE,"value":{"x":5,"y":20,"text":["Save, now"]}}`
)

func TestEveryFormatGivesTheSameScenario(t *testing.T) {
	const want = `[{"id":"a/save-now","image":"shots/a.png","command":"Save, now","targets":[{"box":{"x":10,"y":20,"w":30,"h":40.5}}]}]`
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(
		"image\tcommand\tx\ty\tw\th\r\nshots/a.png\t\"Save, now\"\t10\t20\t30\t40.5\r\n")
	check(t, err)
	for name, text := range map[string]string{
		"plain.csv":    "image,command,x,y,w,h\nshots/a.png,\"Save, now\",10,20,30,40.5\n",
		"excel.CSV":    "\ufeffImage,Instruction,X1,Y1,X2,Y2,,\r\nshots\\A.PNG,\"Save, now\",10,20,40,60.5,,\r\n,,,,,,,\r\n",
		"german.csv":   "sep=;\nimage;command;x;y;width;height;absent\nshots/a.png;Save, now;10;20;30;40,5;FALSE\n",
		"pandas.csv":   ",file_name,command,left,top,right,bottom,width,height\n0,shots/a.png,\"Save, now\",10.0,20.0,40.0,60.5,200,100\n",
		"typed.csv":    "\nimage, command, x, y, w, h\rDIR/shots/a.png, \"Save, now\", 10, 20, 30, 40.5",
		"windows.tsv":  "image\tcommand\tx\ty\tw\th\nC:\\Users\\me\\shots\\a.png\tSave, now\t10\t20\t30\t40.5\n",
		"titled.csv":   "Labels, as of May\n\nimage;command;x;y;w;h\nshots/a.png;Save, now;10;20;30;40,5",
		"unicode.txt":  utf16,
		"loose.jsonl":  `{"Image":"shots/a.png","COMMAND":"Save, now","targets":[{"box":{"x":"10","y":"20","w":30,"h":"40.5"}}],"id":null}`,
		"flat.json":    `[{"image":"DIR/shots/a.png","instruction":"Save, now","x":10,"y":20,"w":30,"h":40.5}]`,
		"regions.json": studio(`{"ocr":"/data/local-files/?d=work/shots/a.png"}`, studioBox+","+studioText),
		"task.json": studio(`{"image":"https://example.com/shots/a.png?key=1","command":"Save, now"}`,
			studioBox+","+strings.Replace(studioText, "Save", "Blurred", 1)),
		"moved.csv": "image,command,x,y,w,h,absent\nD:\\old\\shots\\a.png,\"Save, now\",10,20,30,40.5,FALSCH",
	} {
		d, err := openAs(t, name, text, datasets.Options{})
		if err != nil || asJSON(d.Scenarios) != want || len(d.Warnings) > 0 {
			t.Errorf("%s: got %s, %v", name, asJSON(d), err)
		}
	}
}

func TestWhatCannotBeReadNamesItsCause(t *testing.T) {
	const head = "image,command,x,y,w,h\nshots/a.png,Save,"
	for _, c := range [][3]string{
		{"a.csv", head + "0.1,0.2,0.05,0.05", "looks like fractions"},
		{"a.csv", head + `"1,250",2,3,4`, "thousands or a fraction"},
		{"a.csv", "image;command;x;y;w;h\nshots/a.png;Save;1.250;2;3;4", "thousands or a fraction"},
		{"a.csv", head + " now,1,2,3,4", "more cells than there are columns"},
		{"a.csv", head + ",2,3,4", `lacks its "x" or "y"`},
		{"a.csv", head + ",,,", `give "targets", or "absent"`},
		{"a.csv", head + "1,2,,", `a point with a "radius"`},
		{"a.csv", head + "NaN,2,3,4", "must be a number"},
		{"a.csv", "image,command,x,y,w,h\nshots/a.png,\"Save,1,2,3,4\nshots/a.png,Open,1,2,3,4", "a.csv:2: "},
		{"a.csv", "image,command,x,y,w,h\nshots/a.png,Caf\xe9,1,2,3,4", "save the file as UTF-8"},
		{"a.csv", "image,command,x,X", `two columns are named "X"`},
		{"a.csv", "image,comand,x,y,w,h\nshots/a.png,Save,1,2,3,4", `write "command"`},
		{"a.csv", "image,command,x1,y1,x2,y2,width,height\nshots/a.png,Save,1,2,9,9,100,50", "pass --label-scale 2"},
		{"a.csv", "image,command,x,y,w,h\nC:\\shots\\a.png,Save,1,2,3,4\nD:\\shots\\a.png,Open,1,2,3,4", "outside the dataset's folder"},
		{"a.csv", "name,price\nfig,3", "the format is not known"},
		{"a.csv", "image,command,x,y,w,h\ns3://one/x/shots/a.png,Save,1,2,3,4\ns3://one/y/shots/a.png,Open,1,2,3,4", "another picture has it"},
		{"a.parquet", "PAR1 and no more", "cannot read it as Parquet"},
		{"a.json", `[{"image":"a.png","command":"Save","label":[],"lead_time":2,"annotation_id":1}]`, "choose JSON there"},
		{"a.json", studio(`{"image":"shots/a.png"}`, studioBox), "there is no command"},
		{"a.json", studio(`{"image":"shots/a.png"}`, studioBox+","+strings.Replace(studioText, ", now", `","now`, 1)), "several texts"},
		{"a.csv", "image,command,x,y,w,h,radius\nshots/a.png,Save,1,2,3,4,5", `both a "radius"`},
		{"a.csv", "image,command,bbox\nshots/a.png,Save,\"[.1,.1,.2,.15]\"", "could be fractions or xywh-fractions"},
		{"a.json", studio(`{"image":"/data/upload/1/0a1b2c3d-b.png"}`, studioBox+","+studioText), "no file here has the name"},
	} {
		_, err := openAs(t, c[0], c[1], datasets.Options{})
		if err == nil || !strings.Contains(err.Error(), c[2]) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q: got %v, want one line with %q", c[1], err, c[2])
		}
	}
}

func TestOtherUnitsCanBeStated(t *testing.T) {
	for box, options := range map[string]datasets.Options{"0.1,0.2,0.2,0.4": {Boxes: datasets.Fractions}, "10,10,20,20": {Scale: 2}} {
		d, err := openAs(t, "a.csv", "image,command,x,y,w,h\nshots/a.png,Save,"+box, options)
		check(t, err)
		if got := d.Scenarios[0].Targets[0].Box; got != (geom.ScreenBox{X: 20, Y: 20, W: 40, H: 40}) {
			t.Errorf("%s is read as %v", box, got)
		}
	}
}

func TestThousandsThatCannotBeMistaken(t *testing.T) {
	for _, x := range []string{"1,040.5", "1.040,5", "1\u00a0040,5", "1'040.5"} {
		d, err := openAs(t, "a.tsv", "image\tcommand\tx\ty\tw\th\nshots/a.png\tSave\t"+x+"\t8\t8\t8", datasets.Options{Scale: 0.125})
		if err != nil || d.Scenarios[0].Targets[0].Box.X != 1040.5/8 {
			t.Errorf("%s: got %s, %v", x, asJSON(d), err)
		}
	}
}

func TestRetinaPointsAreNoticed(t *testing.T) {
	large, _ := screen.Encode(image.NewRGBA(image.Rect(0, 0, 2880, 1800)))
	for _, c := range []struct {
		rows, x int
		scale   float64
		want    string
	}{{2, 1400, 0, ""}, {3, 1400, 0, "warning"}, {8, 1400, 0, "error"}, {8, 1500, 0, ""}, {8, 1400, 1, ""}} {
		text := "image,command,x,y,w,h\n"
		for i := range c.rows {
			text += fmt.Sprintf("big.png,Do %d,%d,%d,20,20\n", i, c.x, 100*i)
		}
		dir := folderWith(t, "labels.csv", text)
		check(t, os.WriteFile(filepath.Join(dir, "big.png"), large.Data, 0o644))
		d, err := datasets.Open(dir, datasets.Options{Scale: c.scale})
		got := map[bool]string{true: "error"}[strings.Contains(fmt.Sprint(err), "Retina")] +
			map[bool]string{true: "warning"}[strings.Contains(d.Warnings.Error(), "Retina")]
		if got != c.want {
			t.Errorf("%+v: got %v and %v", c, err, d.Warnings)
		}
	}
}

func TestACircleIsNotItsBox(t *testing.T) {
	d, err := open(t, `{"id":7,"image":"shots/a.png","command":"Save","targets":[{"point":{"x":50,"y":50},"radius":5}],"Tester":"x","n":[1,2]}`)
	check(t, err)
	s := d.Scenarios[0]
	if !s.Hit(geom.ScreenPoint{X: 53, Y: 54}) || s.Hit(geom.ScreenPoint{X: 54, Y: 54}) || s.ID != "7" || asJSON(s.Groups) != `{"n":"1, 2","tester":"x"}` {
		t.Errorf("got %s", asJSON(s))
	}
}

func TestLabelStudioRegions(t *testing.T) {
	region := func(id, value, text string) string {
		return fmt.Sprintf(`{"id":%q,"type":"rectanglelabels",SIZE,"value":%s},{"id":%[1]q,"type":"textarea","value":{"text":[%[3]q]}}`, id, value, text)
	}
	text := studio(`{"image":"/data/upload/3/0a1b2c3d-a.png"}`, strings.Join([]string{
		region("1", `{"x":10,"y":10,"width":5,"height":10,"rectanglelabels":["icon"]}`, "Save"),
		region("2", `{"x":80,"y":50,"width":10,"height":10,"rotation":90}`, "Save"),
		region("3", `{"x":0,"y":0,"width":50,"height":50,"rectanglelabels":["Window"]}`, ""),
		`{"id":"4","type":"choices","from_name":"category","value":{"choices":["Dialog"]}}`,
	}, ","))
	others := `,{"data":{"image":"a.png"},"annotations":[]},{"data":{"image":"a.png","command":"Mute"},"annotations":[` +
		`{"result":[{"type":"choices","value":{"choices":["Nothing to click"]}}]},{"was_cancelled":true,"result":[]}]}]`
	dir := folderWith(t, "project-3.json", strings.TrimSuffix(text, "]")+others)
	d, err := datasets.Open(dir, datasets.Options{Images: filepath.Join(dir, "shots")})
	check(t, err)
	const want = `[{"id":"a/save","image":"a.png","command":"Save","targets":[` +
		`{"box":{"x":20,"y":10,"w":10,"h":10},"window":{"x":0,"y":0,"w":100,"h":50}},` +
		`{"polygon":[{"x":160,"y":50},{"x":160,"y":70},{"x":150,"y":70},{"x":150,"y":50}]}],"category":"dialog","tags":["icon"]},` +
		`{"id":"a/mute","image":"a.png","command":"Mute","absent":true}]`
	if got := asJSON(d.Scenarios); got != want {
		t.Errorf("got %s", got)
	}
}

// testdata/make_parquet.py wrote the files.
func TestParquetWithItsPicturesInside(t *testing.T) {
	hub, err := datasets.Open("testdata/hub", datasets.Options{})
	check(t, err)
	var got []string
	for _, s := range hub.Scenarios {
		loaded, err := hub.Screen(s)
		check(t, err)
		pixels, err := loaded.Pixels()
		check(t, err)
		got = append(got, fmt.Sprintln(s.Command, s.Image == "a.png", pixels.RGBAAt(0, 0), s.Targets[0].Box.Max(), s.Split, s.Groups))
	}
	want := "Save true {255 0 0 255} (60,40) test map[bucket:hard ui_type:icon]\n" +
		"Open true {255 0 0 255} (150,100) test map[bucket:easy ui_type:text]\n" +
		"Print false {0 0 255 255} (50,50) test map[bucket:hard ui_type:icon]\n"
	if strings.Join(got, "") != want {
		t.Errorf("got %v", got)
	}
	own, err := datasets.Open("testdata/own.parquet", datasets.Options{})
	check(t, err)
	want = `[{"id":"7","image":"a.png","command":"Save","targets":[{"box":{"x":20,"y":20,"w":40,"h":20}}],"tags":["icon","top"]},` +
		`{"id":"b/mute","image":"b.png","command":"Mute","absent":true}]`
	if asJSON(own.Scenarios) != want {
		t.Errorf("got %s", asJSON(own.Scenarios))
	}
}

func TestAFolderWithSeveralFiles(t *testing.T) {
	const table = "image,command,x,y,w,h\nshots/a.png,Open,1,2,3,4"
	dir := folderWith(t, "labels.csv", table)
	add := func(name, text string) (*datasets.Dataset, error) {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
		return datasets.Open(dir, datasets.Options{})
	}
	for name, text := range map[string]string{"settings.json": `{"theme":1}`, "prices.csv": "name,price\nfig,3", "~$labels.csv": "\x00"} {
		if d, err := add(name, text); err != nil || len(d.Scenarios) != 1 {
			t.Errorf("beside %s: %v", name, err)
		}
	}
	if _, err := add("labels (2).csv", table); !strings.Contains(fmt.Sprint(err), "name the one to use") {
		t.Errorf("two tables give %v", err)
	}
	check(t, os.Chtimes(filepath.Join(dir, "labels.csv"), time.Time{}, time.Now().Add(time.Hour)))
	if d, err := add(datasets.Index, sound); err != nil || len(d.Warnings) != 1 || !strings.Contains(d.Warnings.Error(), "is newer") {
		t.Errorf("a hidden table gives %v, %v", d, err)
	}
}

func TestRepeatedErrorsAreSummedUp(t *testing.T) {
	text := "image,command,x,y,w,h\n"
	for i := range 200 {
		text += fmt.Sprintf("lost%d.png,Save,1,2,3,4\nshots/a.png,Save,%d,2,3,4\n", i, 300+i)
	}
	_, err := openAs(t, "a.csv", text, datasets.Options{})
	if said := fmt.Sprint(err); strings.Count(said, "\n") != 2 || strings.Count(said, "and 199 more like it") != 2 {
		t.Errorf("got %v", err)
	}
}

func FuzzFormats(f *testing.F) {
	parquet, err := os.ReadFile("testdata/own.parquet")
	check(f, err)
	f.Add(uint8(0), "image;command;x;y;radius;tags\nshots/a.png;Save;9;9,5;3;a, b")
	f.Add(uint8(1), studio(`{"image":"shots/a.png"}`, studioBox+","+studioText))
	f.Add(uint8(1), `{"IMAGE":"shots/a.png","instruction":"Save","targets":[{"x1":"1","y1":2,"x2":3,"y2":4}]}`)
	f.Add(uint8(2), string(parquet))
	f.Fuzz(func(t *testing.T, kind uint8, text string) {
		d, _ := openAs(t, []string{"a.csv", "a.json", "a.parquet"}[kind%3], text, datasets.Options{})
		for i := 0; d != nil && i < len(d.Scenarios); i++ {
			s := d.Scenarios[i]
			if _, err := d.Screen(s); err != nil && kind%3 != 2 || s.Absent == (len(s.Targets) > 0) || asJSON(s) == "" {
				t.Errorf("%+v was let through: %v", s, err)
			}
		}
	})
}
