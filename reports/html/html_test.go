package html_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/focusbench/focusbench/reports/html"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
	"github.com/focusbench/focusbench/scenarios/viewer/browsertest"
)

const hostile = `</script><img src=x onerror="document.title='run'">`

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// plantedRun has two variants and two repeats. The second variant misses its second repeat of every 100th scenario,
// after a call with no picture.
func plantedRun(t testing.TB, count int) *runs.Run {
	size := geom.Size{W: 400, H: 300}
	file, _ := screen.Encode(image.NewRGBA(size.Box().Rect()))
	r := &runs.Run{Dir: t.TempDir(), Header: runs.Header{Repeats: 2, Variants: []runs.Variant{
		runs.Setup{Model: hostile, Mode: "full"}.Named("full"), runs.Setup{Model: hostile, Mode: "focused"}.Named("focused"),
	}}}
	check(t, os.Mkdir(filepath.Join(r.Dir, runs.ScreensDir), 0o755))
	check(t, os.WriteFile(filepath.Join(r.Dir, runs.ScreensDir, runs.ScreenName(file)), file.Data, 0o644))
	window := geom.ScreenBox{W: 200, H: 200}
	for i := range count {
		s := scenarios.Scenario{
			ID: fmt.Sprint("s", i), Command: fmt.Sprint(i, hostile), Cluster: fmt.Sprint(i / 50), Tags: []string{hostile},
			Groups:  map[string]string{"variant": []string{"even", "odd"}[i%2]},
			Targets: []scenarios.Target{{Box: geom.ScreenBox{X: 10, Y: 10, W: 20, H: 20}, Window: window}},
		}
		r.Labels = append(r.Labels, runs.Label{Scenario: s, Screen: runs.Screen{File: runs.ScreenName(file), Size: size}})
		for n := range 4 {
			key := runs.Key{Scenario: s.ID, Variant: r.Variants[n/2].Name, Repeat: n % 2}
			d := focus.Decision{Result: focus.Result{Answer: focus.Point, Click: &geom.ScreenPoint{X: 15, Y: 15}}}
			d.Calls = []focus.Call{{Stage: focus.Locate, View: geom.ViewOf(size.Box()), Reply: focus.Reply{Prompt: s.Command, Text: hostile}}}
			if n == 3 && i%100 == 0 {
				d.Click.X = 150
				d.Crop = window
				d.Calls = []focus.Call{{Stage: focus.Choose}, {Stage: focus.Locate, View: geom.View{Crop: window, Size: geom.Size{W: 50, H: 50}}}}
			}
			r.Trials = append(r.Trials, runs.NewTrial(key, []runs.Step{{Outcome: runs.Judge(s, d.Result), Decision: d}}, nil))
		}
	}
	return r
}

func openReport(t testing.TB, run *runs.Run) (*browsertest.Tab, string) {
	tab := browsertest.Open(t)
	dir := t.TempDir()
	check(t, report(run)(dir))
	address := "file://" + filepath.Join(dir, html.Index)
	tab.Visit(address)
	return tab, address
}

func TestTheReportInABrowser(t *testing.T) {
	tab, address := openReport(t, plantedRun(t, 500))
	const command, count = `one("#detail h3").textContent`, `one("#count").value`
	tab.Expect(count+` + all("#list li").length`, "500 scenarios, 2,000 trials100")
	tab.Expect(`all("img").every((i) => i.naturalWidth > 0)`, "true")
	tab.Expect(`document.title.includes("</script>") && !one("#detail").textContent.includes("does not have")`, "true")

	t.Log("The keys move through the list.")
	tab.Do(chromedp.Focus("#list"))
	tab.Type(kb.End)
	tab.Expect(command, "499"+hostile)
	tab.Expect(`texts("#detail pre")`, strings.Repeat(",499"+hostile+","+hostile, 2)[1:])

	t.Log("A comparison leads to as many losses as it counts, and to the repeat that missed.")
	tab.Expect(`texts(".links a")`, "focused lost 5")
	tab.Do(chromedp.Click(".links a"))
	tab.Expect(`all("#list li").map((li) => parseInt(li.textContent))`, "0,100,200,300,400")
	tab.Expect(`texts("#detail .answer .miss") + one("#repeat-1").ariaPressed`, "missed inside the right windowtrue")
	tab.Expect(`all("#detail .own .pin").map((p) => p.transform.baseVal[0].matrix.e)`, "150,150")
	tab.Expect(`one(".side .viewer svg").viewBox.baseVal.width < 200`, "true")

	t.Log("The address holds the trial and the view.")
	tab.Do(chromedp.Click("#list li:nth-child(3)"))
	tab.Expect(command, "200"+hostile)
	tab.Do(chromedp.Click("#view-1"))
	tab.Do(chromedp.Reload())
	tab.Expect(command+` + one("#detail canvas").width + all("#list li").length`, "200"+hostile+"505")
	tab.Value(`history.back()`)
	tab.Expect(command, "0"+hostile)

	t.Log("Filters, search, cells and points all narrow the list.")
	tab.Visit(address + "#trials?by-variant=odd&variant=full&q=IMG+49")
	tab.Expect(count, "10 scenarios, 20 trials") // 49, 149, 249, 349, 449, 491, 493, 495, 497 and 499
	tab.Value(`all("td a").find((a) => a.hash.includes("cause=") && a.hash.includes("focused")).click()`)
	tab.Expect(count, "5 scenarios, 5 trials")
	tab.Do(chromedp.Click(`#plots figure a[href$="variant=full"] rect`))
	tab.Expect(count+` + one("[name=variant]").value`, "500 scenarios, 1,000 trialsfull")

	t.Log("Tables sort, and the page fits a phone.")
	tab.Do(chromedp.Click("#headline th:nth-child(2) button"))
	tab.Expect(`texts("#headline td:first-child")`, "focused,full")
	tab.Do(chromedp.EmulateViewport(400, 800))
	tab.Expect(`document.documentElement.scrollWidth <= innerWidth`, "true")
}

func TestAnIncompleteRunLooksLikeAWarning(t *testing.T) {
	run := plantedRun(t, 2)
	run.Trials = run.Trials[:5]
	tab, _ := openReport(t, run)
	tab.Expect(`one("main p").className + one("main p").textContent.slice(0, 10)`, "warningINCOMPLETE")
	tab.Do(chromedp.Focus("#list"))
	tab.Type(kb.End)
	tab.Expect(`texts("#detail .answer > button")`, "full")
}

func TestALiveTrialOpensOnTheStepThatFailed(t *testing.T) {
	run := plantedRun(t, 1)
	shown := run.Labels[0]
	run.Labels[0] = runs.Label{Scenario: scenarios.Scenario{ID: shown.ID, Command: "A task"}, Task: &runs.Task{Steps: 2}}
	for i, trial := range run.Trials {
		first, second := trial.Steps[0], trial.Steps[0]
		first.Live = &runs.Live{Label: shown, Boxed: runs.Hit}
		second.Live = &runs.Live{Label: shown, Boxed: runs.Hit, Failure: "nothing opened", After: shown.Screen.File}
		second.Outcome = runs.Miss
		run.Trials[i] = runs.NewTrial(trial.Key, []runs.Step{first, second}, nil)
	}
	tab, _ := openReport(t, run)
	tab.Expect(`texts("#detail [id^=step][aria-pressed=true], #view-2") + one("#detail").textContent.includes("nothing opened")`,
		"Step 2: miss,After the clicktrue")
	tab.Do(chromedp.Click("#view-2"))
	tab.Expect(`one("#view-2").ariaPressed + one("#detail image").href.baseVal`, "truescreens/"+shown.Screen.File)
	tab.Do(chromedp.Click("#step-0"))
	tab.Expect(`texts("#detail [id^=view]")`, "Screen,As the model saw it")
}

// BenchmarkOpen times a report of 100,000 trials, from its address to its first trial on the page.
func BenchmarkOpen(b *testing.B) {
	tab, address := openReport(b, plantedRun(b, 25_000))
	for b.Loop() {
		tab.Visit(address)
		tab.Expect(`all("#detail .answer").length`, "2")
	}
}

func TestAForeignRunCannotPublishOtherFiles(t *testing.T) {
	run := plantedRun(t, 1)
	run.Labels[0].Screen.File = "../../secret.png"
	if err := report(run)(t.TempDir()); err == nil {
		t.Error("a path was taken for a screenshot")
	}
}
