package record_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/focusbench/focusbench/runner/internal/desktoptest"
	"github.com/focusbench/focusbench/runner/record"
)

var libreOffice = flag.Bool("libreoffice", false, "also run the tests that need LibreOffice Calc")

// expectChecks compares the start of what a recording says of each of its checks.
func expectChecks(t *testing.T, recording record.Recording, want ...string) {
	t.Helper()
	var got []string
	for _, c := range recording.Checks {
		got = append(got, c.String())
	}
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestTargetsAreConfirmedWhileAMenuIsOpen(t *testing.T) {
	recording, err := record.Scene(t.Context(), desktoptest.Scene(t, `version: 1
desktop: {size: 1100x700}
windows:
  - {id: sums, run: [galculator], at: {x: 700, y: 20, w: 330, h: 330}}
  - {id: notes, run: [mousepad, a.txt], at: {x: 0, y: 0, w: 600, h: 400}}
setup:
  - click: {window: notes, role: menu, name: Edit}
scenarios:
  - command: Anything
    category: dialog
    tags: [intent, text]
    targets:
      - {window: sums, role: toggle button, name: "5", state: unchecked}
      - {window: notes, role: menu item, starts: Select All}
      - {window: notes, box: {x: 581, y: 3, w: 16, h: 16}, expect: [closes: a.txt]}
  - command: Undo
    category: fallback
    tags: [intent]
    absent: true
    disabled: {window: notes, role: menu item, starts: Undo}
`))
	if err != nil || recording.RequireProof() != nil {
		t.Fatal(err, recording.RequireProof())
	}
	expectChecks(t, recording, "confirmed by highlight", "confirmed by hover state", "confirmed by click", "disabled")
	if len(recording.Windows) != 3 {
		t.Errorf("got the windows %+v, want both and the menu", recording.Windows)
	}
}

func TestFalseClaimsFailByName(t *testing.T) {
	recording, err := record.Scene(t.Context(), desktoptest.Scene(t, `version: 1
desktop: {size: 800x600}
windows: [{id: sums, run: [galculator], at: {x: 0, y: 0, w: 330, h: 330}}]
scenarios:
  - command: Anything
    category: dialog
    tags: [intent, text]
    targets:
      - {window: sums, role: toggle button, name: "5", state: checked}
      - {window: sums, box: {x: 100, y: 3, w: 40, h: 14}, expect: [closes: galculator]}
      - {window: sums, role: frame}
`))
	want := []string{
		`desk.yaml:9: toggle button "5" of window sums is not checked`,
		`desk.yaml:10: the box at (100,3) of window sums is not confirmed: after a click at`,
	}
	if err == nil || !slices.EqualFunc(strings.Split(err.Error(), "\n"), want, strings.HasPrefix) {
		t.Errorf("got:\n%v\nwant:\n%s", err, strings.Join(want, "\n"))
	}
	expectChecks(t, recording, "unconfirmed")
	const unproven = "desk.yaml:11: frame of window sums is unconfirmed"
	if err := recording.RequireProof(); err == nil || !strings.HasPrefix(err.Error(), unproven) {
		t.Errorf("got %v, want %s", err, unproven)
	}
}

func TestLibreOfficeIsMended(t *testing.T) {
	if !*libreOffice {
		t.Skip("needs -libreoffice")
	}
	scene := desktoptest.Scene(t, `version: 1
windows:
  - id: calc
    run: [env, SAL_USE_VCLPLUGIN=gtk3, soffice, --nologo, "--infilter=CSV:44,34,76", costs.csv]
    at: {x: 100, y: 80, w: 1500, h: 800}
setup:
  - click: {window: calc, cell: A2}
scenarios:
  - command: Anything
    category: single-app
    tags: [intent, icon]
    targets:
      - {window: calc, role: push button, name: Sort Ascending}
      - {window: calc, cell: B3, text: "75"}
      - {window: calc, cell: A2, text: Tea, state: focused}
`)
	scene.Home = fstest.MapFS{
		"costs.csv": {Data: []byte("Item,Cost\nTea,40\nJam,75\n")},
		".config/libreoffice/4/user/registrymodifications.xcu": {Data: []byte(withoutTips)},
	}
	recording, err := record.Scene(t.Context(), scene)
	if err != nil {
		t.Fatal(err)
	}
	expectChecks(t, recording, "confirmed by highlight", "confirmed by click", "confirmed by click")
}

func TestAMirroredLibreOfficeGivesNoWrongLabel(t *testing.T) {
	if !*libreOffice {
		t.Skip("needs -libreoffice")
	}
	scene := desktoptest.Scene(t, `version: 1
desktop: {language: ar_EG}
windows:
  - {id: calc, run: [soffice, --nologo, Work/ar/الفواتير.fods], at: {x: 40, y: 40, w: 1100, h: 700}}
scenarios:
  - {command: Anything, category: single-app, tags: [intent, text], targets: [{window: calc, cell: A3}]}
`)
	scene.Home = os.DirFS("../../scenarios/scenes/hard/home")
	if _, err := record.Scene(t.Context(), scene); err == nil || !strings.Contains(err.Error(), "is unconfirmed") {
		t.Error(err)
	}
}

const withoutTips = `<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Common/Misc">
<prop oor:name="ShowTipOfTheDay"><value>false</value></prop></item>
</oor:items>`
