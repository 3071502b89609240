package main

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/desktop/sandbox"
	"github.com/focusbench/focusbench/runner/experiment"
	"github.com/focusbench/focusbench/scenarios/viewer/browsertest"
)

// everyTrial opens each trial of a report in each of its views, and counts those whose pane is theirs. A click's mark must stay small.
const everyTrial = `(async () => {
	const settled = async () => { do await new Promise((r) => setTimeout(r)); while (one("#detail").ariaBusy); };
	let shown = 0;
	for (let i = 0; i < all("#list li").length; i++) {
		all("#list li")[i].click();
		await settled();
		for (const id of all("#detail button[id^=step-], #detail button[id^=view-]").map((b) => b.id)) {
			document.getElementById(id)?.click();
			await settled();
		}
		await new Promise((r) => requestAnimationFrame(() => setTimeout(r)));
		if (all("#detail .pin").some((pin) => pin.getBoundingClientRect().width > 60)) return "a mark is too large";
		const [command, about] = all("#list li")[i].children;
		shown += one("#detail h3").textContent === command.textContent && about.textContent.startsWith(one(".answer[aria-current=true] button").textContent);
	}
	return shown > 0 && shown === all("#list li").length;
})()`

func TestEveryKindOfRunOpensInABrowser(t *testing.T) {
	r := copyReleased(t)
	tab := browsertest.Open(t)
	check(t, writeShapes(filepath.Join(r.dir, "shapes"), 1))
	model := " --memory-sample 0 --model openai:seer --base-url " + newSeer(t, nil).URL
	r.run("run shapes --out modes --modes " + strings.Join(experiment.ModeNames(), ",") + model)
	const imported = `[{"img_path":"a.png","instruction":"Save","bbox":[10,10,30,30],"pred":[50,20],"raw_response":"(50,20)"}]`
	check(t, os.WriteFile(filepath.Join(r.dir, "imported.json"), []byte(imported), 0o644))
	for _, command := range []string{
		"report modes", "report live", "report replay", "report shards", "report imported.json", "compare modes:full modes:zoom", "compare replay shards --overlap",
	} {
		t.Log(command)
		tab.Visit("file://" + filepath.Join(r.dir, strings.TrimSpace(r.run(command+" --format html --out page"))))
		tab.Expect(`all("#detail h3").length`, "1")
		if got := tab.Value(everyTrial); got != "true" {
			t.Errorf("%s: every trial is shown: %s", command, got)
		}
	}

	nights, _ := filepath.Glob(filepath.Join(r.dir, "history", "*"))
	r.run("report " + nights[0] + " --format html")
	tab.Visit("file://" + filepath.Join(r.dir, strings.TrimSpace(r.run("report history --format html --out page"))))
	tab.Value(`one("td a").click()`)
	tab.Expect(`texts("nav a")`, "All runs,Its trials")
	tab.Value(`one("nav a:last-child").click()`)
	tab.Expect(`all("#detail h3").length`, "1")
}

func TestAReportStepsThroughAnEpisode(t *testing.T) {
	t.Parallel()
	if err := sandbox.CheckConfinement(); err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	r := released{t, t.TempDir()}
	files, err := txtar.ParseFile("testdata/goals.txtar")
	check(t, err)
	check(t, txtar.Write(files, r.dir))
	check(t, os.WriteFile(filepath.Join(r.dir, "e.yaml"), []byte("version: 1\nlive: true\ngoals: true\nmodels: [model: exec:python3 agent.py]\n"), 0o644))
	r.run("run scenes --experiment e.yaml --modes window --out run")
	tab := browsertest.Open(t)
	tab.Visit("file://" + filepath.Join(r.dir, strings.TrimSpace(r.run("report run --format html"))) + "#trials?target=can+be+done")
	tab.Expect(`texts(".timeline .note, .checkpoints p")`, "Turn 3 of 3,Ended: done. Credit: 100%.")
	tab.Do(chromedp.Click("#turn-back"))
	tab.Expect(`texts(".timeline [aria-pressed=true]") + all("#detail .own .pin").length`, "click (445, 270)1")
	tab.Do(chromedp.Click("#turn-back"))
	tab.Expect(`one(".timeline [aria-pressed=true]").textContent.includes("Bad action")`, "true")
	tab.Expect(everyTrial, "true")
}

func TestLabelKeepsOthersOutAndSurvivesBeingKilled(t *testing.T) {
	t.Parallel()
	tab := browsertest.Open(t)
	dir := t.TempDir()
	check(t, writeShapes(dir, 1))
	before, err := datasets.Open(dir, datasets.Options{})
	check(t, err)
	cmd := exec.CommandContext(t.Context(), "focusbench", "label", dir)
	stdout, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	line, err := bufio.NewReader(stdout).ReadString('\n')
	check(t, err)
	address := strings.TrimSpace(line)

	for target, origin := range map[string]string{address + "state": "http://example.com", "http://" + strings.Split(address, "/")[2] + "/state": ""} {
		request, _ := http.NewRequest(http.MethodGet, target, nil)
		request.Header.Set("Origin", origin)
		response, err := http.DefaultClient.Do(request)
		check(t, err)
		if check(t, response.Body.Close()); response.StatusCode != http.StatusForbidden {
			t.Errorf("%s from %q has the status %d", target, origin, response.StatusCode)
		}
	}

	tab.Visit(address)
	tab.Expect(`viewer.size.w > 1`, "true")
	tab.Type("xMute")
	tab.Expect(`one("#status").value`, "Saved")
	check(t, cmd.Process.Kill())
	_ = cmd.Wait() // it was killed
	tab.Type(" it" + kb.Enter)
	tab.Expect(`one("#status").value`, "Not saved: focusbench label does not answer.")
	after, err := datasets.Open(dir, datasets.Options{})
	if check(t, err); len(after.Scenarios) != len(before.Scenarios)+1 || after.Scenarios[len(before.Scenarios)].Command != "Mute" {
		t.Errorf("the dataset has %+v", after.Scenarios)
	}
}
