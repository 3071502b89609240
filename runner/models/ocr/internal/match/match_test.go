package match

import (
	"image"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/models/ocr/internal/frames"
	"github.com/focusbench/focusbench/runner/models/ocr/internal/text"
)

// phrase lays s out from (x, y), 8 pixels to a byte.
func phrase(s string, x, y int) text.Phrase {
	p := text.Phrase{Box: image.Rect(x, y, x+8*len(s), y+12)}
	for word := range strings.FieldsSeq(s) {
		p.Words = append(p.Words, text.Word{Text: word, Box: image.Rect(x, y, x+8*len(word), y+12), Confidence: 0.9})
		x += 8 * (len(word) + 1)
	}
	return p
}

func window(x int, focused bool) frames.Frame {
	return frames.Frame{
		Kind: frames.Window, Box: image.Rect(x, 0, x+500, 600), TitleBar: image.Rect(x, 0, x+500, 20),
		Focused: focused, Certainty: 1,
	}
}

func twoWindows() *Page {
	return NewPage([]text.Phrase{
		phrase("~lhomeigroceries.txt - Journal", 100, 4), phrase("costs.csv - Ledger", 700, 4),
		phrase("File", 10, 30), phrase("Search", 70, 30), phrase("Open", 150, 30), phrase("Ledger", 220, 30),
		phrase("File", 610, 30), phrase("Preferenoes", 670, 30), phrase("Sign in", 800, 30), phrase("Résumé", 900, 30),
		phrase("Save", 10, 60), phrase("Save As...", 100, 60), phrase("Don't Save", 250, 60),
		phrase("We could search the cellar for a lamp or a candle", 10, 100),
		phrase("Kettle", 610, 100), phrase("Remove", 900, 100),
		phrase("Toaster", 610, 130), phrase("Remove", 900, 130),
		phrase("Report 2024", 610, 300), phrase("7", 610, 400), phrase("+", 650, 400), phrase("Файл", 700, 400),
		phrase("Journal", 10, 700),
	}, frames.Frames{window(0, true), window(600, false)})
}

func TestFind(t *testing.T) {
	page := twoWindows()
	for _, test := range []struct {
		why, command string
		want         image.Point // where the match begins
	}{
		{"a label beats a word in prose", "search", image.Pt(70, 30)},
		{"open only asks for a click", "Open the Search menu", image.Pt(70, 30)},
		{"open is the label", "Open something", image.Pt(150, 30)},
		{"the verb is the label", "Save this", image.Pt(10, 60)},
		{"the longer label", "Click Save As", image.Pt(100, 60)},
		{"an apostrophe", "Don’t save", image.Pt(250, 60)},
		{"a quotation", `Press "Save" before I search`, image.Pt(10, 60)},
		{"the focus settles a tie", "Open the File menu", image.Pt(10, 30)},
		{"a title is a place", "Click File in Ledger", image.Pt(610, 30)},
		{"the place comes first", "In Ledger, click File", image.Pt(610, 30)},
		{"a possessive", "Open Ledger's File menu", image.Pt(610, 30)},
		{"a kind of application", "Open the File menu of the spreadsheet", image.Pt(610, 30)},
		{"a window's content", "File, in the window with the toaster", image.Pt(610, 30)},
		{"the same row", "Remove the toaster", image.Pt(900, 130)},
		{"a misread letter", "Open Preferences", image.Pt(670, 30)},
		{"a word in between", "Sign me in", image.Pt(800, 30)},
		{"accents", "click resume", image.Pt(900, 30)},
		{"another script", "нажми ФАЙЛ", image.Pt(700, 400)},
		{"a spoken digit", "Press seven", image.Pt(610, 400)},
		{"a symbol", "Press the plus key", image.Pt(650, 400)},
		{"outside the windows", "Click Journal on the taskbar", image.Pt(10, 700)},
	} {
		if got := page.Find(test.command); len(got) == 0 || got[0].Box.Min != test.want {
			t.Errorf("%s: %q gave %+v, want the text at %v first", test.why, test.command, got, test.want)
		}
	}
}

func TestFindNothing(t *testing.T) {
	page := twoWindows()
	for _, command := range []string{"", "Click on the button", "Light a candle", "Go to 2025", "Open the Tools menu"} {
		if got := page.Find(command); len(got) > 0 {
			t.Errorf("%q gave %+v", command, got)
		}
	}
}

func TestChoose(t *testing.T) {
	page := twoWindows()
	for _, test := range []struct {
		command   string
		frame     int
		confident bool
	}{
		{"Remove the kettle", 1, true},
		{"Print the list of groceries", 0, true}, // by a title whose slashes were misread
		{"Make it bold", 0, false},
	} {
		got, ok := page.Choose(test.command)
		if !ok || got.Frame != test.frame || got.Confidence >= 0.7 != test.confident {
			t.Errorf("%q gave %+v, %v; want frame %d, confident: %v", test.command, got, ok, test.frame, test.confident)
		}
	}
	if got, ok := page.Choose("Click Journal on the taskbar"); ok {
		t.Errorf("a task bar button gave %+v", got)
	}
}

func TestEditDistance(t *testing.T) {
	for _, test := range []struct {
		a, b string
		want int
	}{{"kitten", "sitting", 3}, {"flaw", "lawn", 2}, {"", "abc", 3}, {"same", "same", 0}} {
		if got := editDistance([]rune(test.a), []rune(test.b)); got != test.want {
			t.Errorf("%q to %q is %d, want %d", test.a, test.b, got, test.want)
		}
	}
}
