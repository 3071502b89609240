package pick

import (
	"regexp"
	"strings"

	"github.com/focusbench/focusbench/scenarios/screen"
)

// tunedClasses are the programs of the core dataset.
var tunedClasses = strings.Fields(`abiword chromium featherpad galculator geany gnumeric mousepad pcmanfm-qt
	qalculate-gtk qpdfview qterminal ristretto speedcrunch thunar xfce4-terminal`)

// ordinaryNames are names of programs and windows that are everyday words too.
var ordinaryNames = strings.Fields(`access books calendar camera chat clock code contacts desktop document documents
	downloads edge files find general help home journal keynote line mail maps messages music news notes numbers office
	pages paint photos pictures preview project reminders search settings signal slack store teams text videos weather
	windows word zoom`)

// The grammar of a [place].
var (
	determiners = strings.Fields("the my our this that")
	windowNouns = strings.Fields("window app application program dialog")
	// windowVerbs take a whole window or document as their object.
	windowVerbs = strings.Fields("close quit exit minimise minimize maximise maximize save print refresh reload")
	// controlVerbs work a control where it is.
	controlVerbs = strings.Fields(`click press tick untick toggle turn enable disable open show hide go switch scroll
		zoom sort rotate undo redo clear play pause mute`)
	phraseEnds = strings.Fields(`and or then so but to into in inside within on from of for with without at by as about
		please now again first instead ` + possessiveMark)
)

// shellNames leave out "panel" and "tray", which programs and printers have too.
var shellNames = map[screen.WindowType][]string{
	screen.Panel:   strings.Fields("taskbar dock"),
	screen.Desktop: strings.Fields("desktop"),
}

// answers match the commands that are for an open menu or a dialog, whatever it holds.
var answers = map[screen.WindowType]*regexp.Regexp{
	screen.Menu: regexp.MustCompile(`(?i)\b(the|this|that) (open |context )?menu\W*$|` +
		`^\W*(cut|copy|paste|select all)\W*$`),
	screen.Dialog: regexp.MustCompile(`(?i)\b(the|this|that) dialog\W*$|` +
		`^\W*((click|press|hit|choose) )?(ok|cancel|apply|yes|no|save|don['’]t save)\s*([,.!]|$)`),
}

// commonWords say nothing about which window is meant, even when a title has them.
// They are spelt as [keywords] leaves them, so "this" is "thi".
var commonWords = strings.Fields(`the an and or of in on at to for from with by my me your thi that these it is as
	open click press show go new start app window untitled`)

var placeWords = map[screen.WindowType][]string{
	screen.Panel:   keywords("panel dock taskbar tray launcher"),
	screen.Desktop: keywords("desktop"),
}

// programWords are what people call programs when they start one.
var programWords = keywords("web browser internet terminal calculator spreadsheet text editor file manager photos mail")

// A kind is a sort of program, known by its class or by a file in its title,
// and the English words for it and for what it works on.
type kind struct {
	// sign matches a window's class and title, on two lines.
	sign *regexp.Regexp
	// hints are the words for the program and for its work.
	hints []string
	// called are the nouns for a window of this kind.
	called []string
}

func (k kind) fits(w screen.Window) bool { return k.sign.MatchString(w.Class + "\n" + w.Title) }

// signOf matches a class that holds one of classes, or a file with one of extensions.
// Both are patterns with spaces between them.
func signOf(classes, extensions string) *regexp.Regexp {
	pattern := "^[^\n]*(" + strings.Join(strings.Fields(classes), "|") + ")"
	if extensions != "" {
		pattern += `|\.(` + strings.Join(strings.Fields(extensions), "|") + `)\b`
	}
	return regexp.MustCompile("(?i)" + pattern)
}

// formatting is what both spreadsheets and word processors do.
const formatting = "format insert bold italic italicise underline align centre center font"

var fileManager = kind{
	sign:  signOf("thunar nautilus dolphin nemo caja pcmanfm explorer finder", ""),
	hints: keywords("folder directory manager"),
}

var kinds = []kind{
	{
		sign:   signOf("alculat kcalc speedcrunch", ""), // "alculat" is in Calculator, Galculator and Qalculate
		hints:  keywords("calculator keypad multiply divide equals"),
		called: []string{"calculator"},
	},
	{
		sign:   signOf("gnumeric excel libreoffice-calc", "xlsx? ods gnumeric"),
		hints:  keywords("spreadsheet sheet workbook cell column row chart formula decimal sort data " + formatting),
		called: []string{"spreadsheet", "workbook", "sheet"},
	},
	{
		sign:  signOf("abiword winword writer", "docx? odt"),
		hints: keywords("heading paragraph " + formatting),
	},
	{
		sign:   signOf("term konsole kitty alacritty powershell", ""),
		hints:  keywords("terminal console"),
		called: []string{"terminal"},
	},
	{
		sign: signOf("chrom firefox edge safari brave", ""),
		hints: keywords("browser web website site page login sign account cart basket checkout " +
			"mail email message article"),
		called: []string{"browser"},
	},
	fileManager,
	{
		sign:  signOf("ristretto eog gwenview loupe gimp photos", "png jpe?g gif webp"),
		hints: keywords("image picture photo slideshow zoom"),
	},
	{
		sign:   signOf("pdf evince okular acrobat", "pdf"),
		hints:  keywords("pdf zoom"),
		called: []string{"pdf"},
	},
	{
		sign:  signOf("geany code jetbrains sublime kate", "py go c cpp rs js ts java sh css"),
		hints: keywords("code source script compile stylesheet python css project build"),
	},
	{
		sign:  signOf("mousepad featherpad gedit notepad kwrite pluma", "txt md"),
		hints: keywords("editor note"),
	},
}

func kindWords(w screen.Window) []string {
	var list []string
	for _, k := range kinds {
		if k.fits(w) {
			list = append(list, k.hints...)
		}
	}
	return list
}
