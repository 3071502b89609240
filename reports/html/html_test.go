package html_test

import (
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/focusbench/focusbench/reports/html"
	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

const hostile = `</script><img src=x onerror="document.title='run'">`

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// plantedRun has 10,000 trials. The second variant misses every thousandth scenario.
func plantedRun(t *testing.T) *runs.Run {
	size := geom.Size{W: 400, H: 300}
	file, _ := screen.Encode(image.NewRGBA(size.Box().Rect()))
	r := &runs.Run{Dir: t.TempDir(), Header: runs.Header{Repeats: 1, Variants: []runs.Variant{
		runs.Setup{Model: hostile, Mode: "full"}.Named("full"), runs.Setup{Model: hostile, Mode: "focused"}.Named("focused"),
	}}}
	check(t, os.Mkdir(filepath.Join(r.Dir, runs.ScreensDir), 0o755))
	check(t, os.WriteFile(filepath.Join(r.Dir, runs.ScreensDir, runs.ScreenName(file)), file.Data, 0o644))
	window := geom.ScreenBox{W: 200, H: 200}
	for i := range 5000 {
		s := scenarios.Scenario{
			ID: fmt.Sprint("s", i), Command: fmt.Sprint(i, hostile), Cluster: fmt.Sprint(i / 50), Tags: []string{hostile},
			Targets: []scenarios.Target{{Box: geom.ScreenBox{X: 10, Y: 10, W: 20, H: 20}, Window: window}},
		}
		r.Labels = append(r.Labels, runs.Label{Scenario: s, Screen: runs.Screen{File: runs.ScreenName(file), Size: size}})
		for _, v := range r.Variants {
			d := focus.Decision{Result: focus.Result{Answer: focus.Point, Click: &geom.ScreenPoint{X: 15, Y: 15}}}
			d.Calls = []focus.Call{{Stage: focus.Locate, View: geom.ViewOf(size.Box()), Reply: focus.Reply{Prompt: s.Command, Text: hostile}}}
			if v.Mode == "focused" && i%1000 == 0 {
				d.Click.X, d.Crop = 150, window
			}
			r.Trials = append(r.Trials, runs.NewTrial(runs.Key{Scenario: s.ID, Variant: v.Name}, []runs.Step{{Outcome: runs.Judge(s, d.Result), Decision: d}}, nil))
		}
	}
	return r
}

func browser(t *testing.T) context.Context {
	program, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("chromium is not installed")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"))
	ctx, stop := context.WithTimeout(t.Context(), 3*time.Minute)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(func() { closeTab(); closeBrowser(); stop() })
	return ctx
}

func TestTheReportInABrowser(t *testing.T) {
	ctx, run, dir := browser(t), plantedRun(t), t.TempDir()
	check(t, report(run)(dir))
	expect := func(script, want string, first ...chromedp.Action[chromedp.Void]) {
		t.Helper()
		check(t, chromedp.Do(ctx, first...))
		got, err := chromedp.Run(ctx, chromedp.Evaluate[string]("String("+script+")"))
		check(t, err)
		if got != want {
			t.Errorf("%s is %q, want %q", script, got, want)
		}
	}
	const all = `((selector) => [...document.querySelectorAll(selector)])`
	expect(`count.value + list.children.length`, "1 to 100 of 10000 trials.100", chromedp.Navigate("file://"+filepath.Join(dir, html.Index)))
	expect(all+`("img").map((i) => i.naturalWidth > 0 && i.src.includes("/plots/")).includes(false)`, "false")

	// By keyboard alone: to the end of the list, then to the flips, then down them.
	expect(`detail.querySelector("h3").textContent`, "4999"+hostile, chromedp.Focus("#list"), chromedp.KeyEvent(kb.End))
	expect(all+`("#list li").map((li) => parseInt(li.textContent))`, "0,1000,2000,3000,4000", chromedp.Focus(`[name=flip]`), chromedp.KeyEvent(kb.ArrowDown))
	expect(all+`("#detail pre").map((p) => p.textContent)`, "1000"+hostile+","+hostile, chromedp.KeyEvent(kb.Tab+kb.Tab+kb.ArrowDown))

	expect(`detail.querySelector(".miss").textContent`, "miss: missed inside the right window")
	expect(all+`("#detail .click").map((c) => c.getAttribute("cx"))`, "15,150")
	expect(all+`("#detail :is(image, .window, .crop, .target)").length`, "4")
	expect(`document.title.includes("</script>") && !detail.textContent.includes("does not have")`, "true")
}

func TestAForeignRunCannotPublishOtherFiles(t *testing.T) {
	run := plantedRun(t)
	run.Labels, run.Trials = run.Labels[:1], run.Trials[:2]
	run.Labels[0].Screen.File = "../../secret.png"
	if err := report(run)(t.TempDir()); err == nil {
		t.Error("a path was taken for a screenshot")
	}
}
