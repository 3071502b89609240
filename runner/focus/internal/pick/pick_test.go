package pick_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/datasets/core"
	"github.com/focusbench/focusbench/runner/focus/internal/pick"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// desktop makes a window of each "class: title", and a panel.
func desktop(list ...string) screen.Windows {
	windows := screen.Windows{{ID: 100, Class: "panel", Type: screen.Panel}}
	for i, text := range list {
		class, title, _ := strings.Cut(text, ": ")
		windows = append(windows, screen.Window{ID: uint32(i + 1), Class: class, Title: title, Type: screen.Normal})
	}
	return windows
}

var (
	onWindows = desktop("WINWORD.EXE: Contract.docx - Word", "EXCEL.EXE: Forecast.xlsx - Excel", "OUTLOOK.EXE: Inbox - Outlook",
		"explorer.exe: Documents", "msedge.exe: News - How to add a table of contents - Microsoft Edge", "mspaint.exe: Untitled - Paint",
		"ms-teams.exe: Chat | Microsoft Teams", "Code.exe: main.go - shop - Visual Studio Code", "ApplicationFrameHost.exe: Photos",
		"powershell.exe: Windows PowerShell", "ApplicationFrameHost.exe: Calculator")
	onMacOS = desktop("com.apple.Notes: Notes", "Finder: Downloads", "Safari: Apple", "Pages: Essay", "Numbers: Rent",
		"Mail: All Inboxes", "Preview: scan.pdf", "Messages: Messages", "zoom.us: Zoom Meeting", "Music: Music", "Terminal: ada — -zsh — 80×24")
	onGNOME = desktop("org.gnome.Nautilus: Files", "Code: app.js - Visual Studio Code", "Chromium: Timetable - Chromium",
		"Gnumeric: stock.csv - Gnumeric")
)

// picked returns the class of the window that is picked, or "" for the whole screen.
func picked(command string, windows screen.Windows) string {
	w, _ := pick.Window(command, windows)
	return w.Class
}

func TestOrdinaryWordsChooseNoWindow(t *testing.T) {
	for command := range strings.SplitSeq(`Write a new email|Turn on word wrap|Click Word Wrap|Turn on Word Wrap|Show the word count
		Align the picture to the left edge|Fix the typo in the word|Put the logo on the edge|Enter the discount code|Type in the code
		Paint the cell yellow|Use the format painter|Attach the files|Find in Files|Click Replace in Files|Go to Files|Look in my files
		Sort the teams by points|Add speaker notes|Write it in the notes|Click on Notes|Number the pages|Show line numbers|Zoom in
		Zoom in on the chart|Open print preview|Close the preview|Show in Finder|Reveal this file in Finder|Open it in Terminal
		Export to Excel|Import from Excel|Export as PDF|Save as PDF|Open a new terminal|Insert a table|Sort the rows in the table
		Insert photos|Click on the photos|Delete the messages|Mute the music|Go to the next page|Check the spelling in the document
		Save it in Documents|Save a copy in Downloads|Save it in PDF|Close the side panel|Use the lower paper tray|Dock the toolbar|Open the file
		Type "see you in Teams"|Search for 'tables in Word'|Email the contract to Ada|Show downloads|Write the amount in numbers
		Sign in|Launch the slideshow|Open the outlook for Tuesday|Save the forecast in Word|Close the windows|Show it in line`, "|") {
		for command := range strings.SplitSeq(command, "\n\t\t") {
			for _, windows := range []screen.Windows{onWindows, onMacOS, onGNOME} {
				if got := picked(command, windows); got != "" {
					t.Errorf("%s: cropped to %s", command, got)
				}
			}
		}
	}
}

func TestAWindowNamedAsThePlaceIsChosen(t *testing.T) {
	for _, c := range []struct {
		windows       screen.Windows
		command, want string
	}{
		{onWindows, "Turn on word wrap in Excel", "EXCEL.EXE"},
		{onWindows, "turn on word wrap in excel.", "EXCEL.EXE"},
		{onWindows, "In Word, align the picture to the left edge", "WINWORD.EXE"},
		{onWindows, "Write a new email in Outlook", "OUTLOOK.EXE"},
		{onWindows, "Open a new tab in Microsoft Edge", "msedge.exe"},
		{onWindows, "Go back in the browser", "msedge.exe"},
		{onWindows, "Open Paint’s File menu", "mspaint.exe"},
		{onWindows, "Start a call in Teams", "ms-teams.exe"},
		{onWindows, "Maximise the edge window", "msedge.exe"},
		{onWindows, "Run all tests in Visual Studio Code", "Code.exe"},
		{onWindows, "Sum column C in Forecast.xlsx", "EXCEL.EXE"},
		{onWindows, "Save the forecast spreadsheet", "EXCEL.EXE"},
		{onWindows, "Print the contract", "WINWORD.EXE"},
		{onWindows, "Press 7 on the calculator", "ApplicationFrameHost.exe"},
		{onWindows, "Click Word in the taskbar", "panel"},
		{onWindows, "In Word, paste what I copied", "WINWORD.EXE"},
		{onMacOS, "Make a checklist in Notes", "com.apple.Notes"},
		{onMacOS, "Add page numbers in Pages", "Pages"},
		{onMacOS, "Zoom in on the PDF", "Preview"},
		{onMacOS, "Open Mail from the Dock", "panel"},
		{onGNOME, "Show hidden files in Files", "org.gnome.Nautilus"},
		{desktop("A: Offer.docx - Word", "B: Lease.docx - Word"), "Print the lease in Word", "B"},
		{desktop("A: Offer.docx - Word", "B: Lease.docx - Word"), "Print in Word", ""},
	} {
		if got := picked(c.command, c.windows); got != c.want {
			t.Errorf("%s: got %q, want %q", c.command, got, c.want)
		}
	}
}

func TestNoLabelledCommandIsGivenAWrongWindow(t *testing.T) {
	for name, c := range map[string]struct {
		choose func(string, screen.Windows) (screen.Window, bool)
		chosen int
	}{
		"Window":  {pick.Window, 149},
		"Certain": {pick.Certain, 66},
	} {
		chosen := 0
		for _, l := range labelledCommands(t) {
			w, ok := c.choose(l.command, l.windows)
			if !ok {
				continue
			}
			chosen++
			if l.windows.Owner(w).ID != l.want {
				t.Errorf("%s: %s: chose %s", name, l.command, w.Class)
			}
		}
		if chosen != c.chosen {
			t.Errorf("%s chose for %d commands, want %d", name, chosen, c.chosen)
		}
	}
}

func TestAFocusedDialogIsChosenUnlessAWordPointsElsewhere(t *testing.T) {
	windows := append(slices.Clone(onWindows), screen.Window{ID: 50, Parent: 1, Class: "dialog", Type: screen.Dialog, Focused: true})
	for command, want := range map[string]string{"Cancel": "dialog", "Add a formula": "", "Add a formula in Excel": "EXCEL.EXE"} {
		if got := picked(command, windows); got != want {
			t.Errorf("%s: got %q, want %q", command, got, want)
		}
	}
}

// The figures in docs/modes.md rest on these picks.
func TestPicksOnCore(t *testing.T) {
	d, err := core.Open()
	if err != nil {
		t.Fatal(err)
	}
	picks := sha256.New()
	for _, s := range d.Scenarios {
		shown, err := d.Screen(s)
		if err != nil {
			t.Fatal(err)
		}
		w, ok := pick.Window(s.Command, shown.Windows)
		fmt.Fprintln(picks, s.ID, w.ID, ok)
	}
	if got := fmt.Sprintf("%.8x", picks.Sum(nil)); got != "e7c282e18ebe0fc5" {
		t.Errorf("the picks have changed, to %s; measure the mode again", got)
	}
}

func FuzzWindow(f *testing.F) {
	f.Add("In Word's window, save 'it' on the desktop", "a.txt - Word")
	f.Fuzz(func(t *testing.T, command, title string) {
		windows := append(desktop("x: "+title), onMacOS[2:]...)
		if w, ok := pick.Window(command, windows); ok && !slices.Contains(windows, w) {
			t.Errorf("picked %+v", w)
		}
		if w, ok := pick.Certain(command, windows); ok && !slices.Contains(windows, w) {
			t.Errorf("was certain of %+v", w)
		}
	})
}
