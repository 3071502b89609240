package labeller_test

import (
	"encoding/json"
	"fmt"
	"image"
	"image/draw"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/datasets/labeller"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
	"github.com/focusbench/focusbench/scenarios/viewer/browsertest"
)

const hostile = `<img src=x onerror=alert(1)>`

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// folderOf returns a folder of screenshots named 0000.png and so on, and rows if there are any.
func folderOf(t testing.TB, count int, size geom.Size, rows string) string {
	dir := t.TempDir()
	pixels := image.NewRGBA(size.Box().Rect())
	draw.Draw(pixels, pixels.Rect, image.White, image.Point{}, draw.Src)
	file, _ := screen.Encode(pixels)
	for i := range count {
		check(t, os.WriteFile(filepath.Join(dir, fmt.Sprintf("%04d.png", i)), file.Data, 0o644))
	}
	if rows != "" {
		check(t, os.WriteFile(filepath.Join(dir, datasets.Index), []byte(rows), 0o644))
	}
	return dir
}

func serve(t testing.TB, dir string, options labeller.Options) string {
	editor, err := datasets.Edit(dir, datasets.Options{})
	check(t, err)
	server := httptest.NewServer(labeller.New(editor, options))
	t.Cleanup(server.Close)
	return server.URL
}

type page struct {
	*browsertest.Tab
	t   testing.TB
	dir string
}

func openPage(t testing.TB, dir, address string) page {
	p := page{browsertest.Open(t), t, dir}
	p.Visit(address)
	p.Expect(`viewer.size.w > 1`, "true")
	return p
}

// drag goes between two points of the screenshot.
func (p page) drag(x1, y1, x2, y2 int) {
	var at [4]float64
	check(p.t, json.Unmarshal([]byte("["+p.Value(fmt.Sprintf(`[[%d, %d], [%d, %d]].map(([x, y]) =>
		new DOMPoint(x, y).matrixTransform(viewer.canvas.getScreenCTM())).map((p) => [p.x, p.y])`, x1, y1, x2, y2))+"]"), &at))
	p.Drag(at[0], at[1], at[2], at[3])
}

// saved checks the dataset on disk, without its ids, once the page has nothing left to send.
func (p page) saved(want ...string) {
	p.t.Helper()
	p.Expect(`one("#status").value + store.busy`, "Saved0")
	var got []string
	if d, _ := datasets.Open(p.dir, datasets.Options{}); d != nil {
		for _, s := range d.Scenarios {
			got = append(got, strings.Join(strings.Fields(fmt.Sprintln(s.Image, s.Command, s.Category, strings.Join(s.Tags, "+"))), " "))
			for _, t := range s.Targets {
				got[len(got)-1] += fmt.Sprintf(" %v,%v,%v,%v/%v", t.Box.X, t.Box.Y, t.Box.W, t.Box.H, t.Window.W)
			}
		}
	}
	if fmt.Sprintf("%q", got) != fmt.Sprintf("%q", want) {
		p.t.Fatalf("the dataset has %q, want %q", got, want)
	}
}

var small = geom.Size{W: 400, H: 300}

func TestLabellingWithThePointerAndTheKeys(t *testing.T) {
	dir := folderOf(t, 2, small, "")
	p := openPage(t, dir, serve(t, dir, labeller.Options{Title: hostile}))
	p.Type("+")
	p.drag(180, 140, 150, 120)
	p.Expect(`one("#status").value`, "Not saved: Type the command.")
	p.Type(hostile + kb.Enter + "0w")
	p.drag(100, 100, 450, 250)
	first := "0000.png " + hostile + " 150,120,30,20/300"
	p.saved(first)

	t.Log("By the keys alone, on the next screenshot.")
	p.Type("j")
	p.Expect(`location.hash + viewer.size.w`, "#0001.png400")
	p.Type(" ")
	p.Type(strings.Repeat(kb.ArrowRight, 3)+strings.Repeat(kb.ArrowDown, 2), chromedp.KeyModifiers(chromedp.ModifierShift))
	p.Type(" Save" + strings.Repeat(kb.Tab, 6) + "Mine" + kb.Tab + "a, b" + kb.Escape + "xMute" + kb.Enter)
	second := "0001.png Save mine a+b 200,150,3,2/0"
	p.saved(first, second, "0001.png Mute")

	t.Log("Deleting and typing are undone and redone.")
	p.Type("[" + kb.Delete)
	p.saved(first, "0001.png Mute")
	p.Type("z", chromedp.KeyModifiers(chromedp.ModifierCtrl))
	p.saved(first, second, "0001.png Mute")
	p.Type("z", chromedp.KeyModifiers(chromedp.ModifierCtrl))
	p.saved(first, second)
	p.Do(chromedp.Click("#redo"))
	p.saved(first, second, "0001.png Mute")
	p.Do(chromedp.EmulateViewport(400, 800))
	p.Expect(`document.documentElement.scrollWidth <= innerWidth`, "true")
}

const twoRows = `{"id":"one","image":"0000.png","command":"Save","absent":true}
{"id":"two","image":"0001.png","command":"Open","absent":true}`

func TestAChangeInAnotherTabIsNotOverwritten(t *testing.T) {
	dir := folderOf(t, 2, small, twoRows)
	p := openPage(t, dir, serve(t, dir, labeller.Options{}))
	p.Value(`store.refresh = () => {}`) // as in the moments before it next looks
	other := strings.NewReplacer("Save", "Keep", "Open", "Load").Replace(twoRows)
	check(t, os.WriteFile(filepath.Join(dir, datasets.Index), []byte(other), 0o644))
	p.Type(kb.Enter + kb.End + " it")
	p.Expect(`one("#problem").textContent + one("[name=command]").value`, `It was changed somewhere else. Its command is now "Keep".Save it`)
	p.Do(chromedp.Click("#mine"))
	p.saved("0000.png Save it", "0001.png Load")
	p.Value(`Store.prototype.refresh.call(store)`)
	p.Expect(`store.items.get("two").scenario.command`, "Load")
}

func TestAnEditOfAScenarioThatWasDeletedElsewhere(t *testing.T) {
	dir := folderOf(t, 2, small, twoRows)
	p := openPage(t, dir, serve(t, dir, labeller.Options{}))
	p.Value(`store.refresh = () => {}`)
	for button, want := range map[string][]string{"#mine": {"0001.png Open", "0000.png Save it"}, "#theirs": {"0001.png Open"}} {
		check(t, os.WriteFile(filepath.Join(dir, datasets.Index), []byte(twoRows), 0o644))
		p.Value(`Store.prototype.refresh.call(store).then(() => showScreen("0000.png"))`)
		_, second, _ := strings.Cut(twoRows, "\n")
		check(t, os.WriteFile(filepath.Join(dir, datasets.Index), []byte(second), 0o644))
		p.Do(chromedp.Focus("[name=command]"))
		p.Type(kb.End + " it")
		p.Expect(`one("#problem").textContent`, "It was deleted somewhere else.")
		p.Do(chromedp.Click(button))
		p.saved(want...)
	}
}

func TestZoomingKeepsThePointUnderThePointer(t *testing.T) {
	dir := folderOf(t, 1, small, "")
	p := openPage(t, dir, serve(t, dir, labeller.Options{}))
	const under = `Object.values(viewer.pointOf({ clientX: 500, clientY: 300 })).map(Math.round)`
	before := p.Value(under)
	p.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseWheel, 500, 300, func(e *input.DispatchMouseEventParams) {
		e.DeltaX, e.DeltaY = 1, -150 // Chromium needs both
	}))
	p.Expect(`viewer.element.classList.contains("zoomed") + ":" + `+under, "true:"+before)
	p.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, 500, 300, chromedp.ButtonRight, chromedp.ClickCount(1)),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, 560, 300, chromedp.ButtonRight),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, 560, 300, chromedp.ButtonRight, chromedp.ClickCount(1)))
	p.Expect(strings.Replace(under, "500", "560", 1), before)
	p.saved()
}

func TestAnEditChangesNoMoreThanItSays(t *testing.T) {
	const row = `{"id":"c","image":"0000.png","command":"Save","tags":["a, b"],"targets":[{"point":{"x":50,"y":50},"radius":9}]}`
	dir := folderOf(t, 1, small, row)
	p := openPage(t, dir, serve(t, dir, labeller.Options{}))
	p.Do(chromedp.Click("[name=absent]"))
	p.saved("0000.png Save a, b")
	p.Do(chromedp.Click("[name=absent]"), chromedp.Focus("[name=x]"))
	p.Type(kb.ArrowUp)
	p.Do(chromedp.Focus("[name=tags]"))
	p.Type(kb.End + ", c")
	p.saved("0000.png Save a, b+c 0,0,0,0/0")
	p.Expect(`JSON.stringify(JSON.parse(store.items.get("c").row).targets)`, `[{"point":{"x":51,"y":50},"radius":9}]`)
}

func TestThePageOpensOnTheMisses(t *testing.T) {
	dir := folderOf(t, 3, small, twoRows)
	p := openPage(t, dir, serve(t, dir, labeller.Options{Missed: map[string][]geom.ScreenPoint{"two": {{X: 5, Y: 5}}}}))
	p.Expect(`[all("#screens option").map((o) => o.value), one("[name=command]").value, all(".pin").length]`, "0001.png,Open,1")
}

func TestOnlyPicturesInTheFolderAreServed(t *testing.T) {
	outside := folderOf(t, 1, small, "")
	dir := folderOf(t, 1, small, twoRows)
	check(t, os.Symlink(filepath.Join(outside, "0000.png"), filepath.Join(dir, "link.png")))
	address := serve(t, dir, labeller.Options{})
	for name, want := range map[string]int{
		"0000.png": http.StatusOK, "link.png": http.StatusNotFound, datasets.Index: http.StatusNotFound,
		filepath.Join(outside, "0000.png"): http.StatusNotFound, "../" + filepath.Base(outside) + "/0000.png": http.StatusNotFound,
	} {
		response, err := http.Get(address + "/picture?name=" + url.QueryEscape(name))
		check(t, err)
		check(t, response.Body.Close())
		if response.StatusCode != want {
			t.Errorf("%s: status %d, want %d", name, response.StatusCode, want)
		}
	}
}

// BenchmarkLargeFolder times the page on 2,000 screenshots of 4K, with five scenarios each.
func BenchmarkLargeFolder(b *testing.B) {
	var rows strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&rows, `{"image":"%04d.png","command":"Do %d","targets":[{"box":{"x":3000,"y":9,"w":9,"h":9}}]}`+"\n", i/5, i)
	}
	dir := folderOf(b, 2000, geom.Size{W: 3840, H: 2160}, rows.String())
	address := serve(b, dir, labeller.Options{})
	p := openPage(b, dir, address)
	for _, step := range []struct {
		name string
		do   func()
	}{
		{"open", func() { p.Visit(address) }},
		{"next", func() { p.Type("j") }},
		{"save", func() { p.Type(kb.Enter + "x" + kb.Enter) }},
	} {
		b.Run(step.name, func(b *testing.B) {
			for b.Loop() {
				step.do()
				p.Expect(`one("#status").value + viewer.size.w`, "Saved3840")
			}
		})
	}
}
