package pick

import (
	"regexp"
	"strings"

	"github.com/focusbench/focusbench/scenarios/screen"
)

// tunedClasses are the programs of the core dataset.
var tunedClasses = strings.Fields(`abiword chromium featherpad galculator geany gnumeric mousepad pcmanfm-qt qalculate-gtk
	qpdfview qterminal ristretto speedcrunch thunar xfce4-terminal`)

// ordinaryNames are names of programs and windows that are everyday words too.
var ordinaryNames = strings.Fields(`access books calendar camera chat clock code contacts desktop document documents downloads
	edge files find general help home journal keynote line mail maps messages music news notes numbers office pages paint
	photos pictures preview project reminders search settings signal slack store teams text videos weather windows word zoom`)

// The grammar of a [place].
var (
	determiners = strings.Fields("the my our this that")
	windowNouns = strings.Fields("window app application program dialog")
	// windowVerbs take a whole window or document as their object.
	windowVerbs = strings.Fields("close quit exit minimise minimize maximise maximize save print refresh reload")
	phraseEnds  = strings.Fields(`and or then so but to into in inside within on from of for with without at by as about
		please now again first instead ` + possessiveMark)
)

// shellNames leave out "panel" and "tray", which programs and printers have too.
var shellNames = map[screen.WindowType][]string{
	screen.Panel:   strings.Fields("taskbar dock"),
	screen.Desktop: strings.Fields("desktop"),
}

// commonWords say nothing about which window is meant, even when a title has them.
var commonWords = strings.Fields(`the an and or of in on at to for from with by my me your thi that these it is as
	open click press show go new start app window untitled`)

var placeWords = map[screen.WindowType][]string{
	screen.Panel:   words("panel dock taskbar tray launcher"),
	screen.Desktop: words("desktop"),
}

// programWords are what people call programs when they start one.
var programWords = words("web browser internet terminal calculator spreadsheet text editor file manager photos mail")

// A kind is a sort of program, known by its class or by a file in its title,
// and the English words for it and for what it works on.
type kind struct {
	sign  *regexp.Regexp
	words []string
	// called are the nouns for a window of this kind.
	called []string
}

func (k kind) fits(w screen.Window) bool { return k.sign.MatchString(w.Class + "\n" + w.Title) }

func (k kind) calledA(nouns string) kind {
	k.called = strings.Fields(nouns)
	return k
}

func kindOf(classes, extensions, vocabulary string) kind {
	pattern := "^[^\n]*(" + strings.Join(strings.Fields(classes), "|") + ")"
	if extensions != "" {
		pattern += `|\.(` + strings.Join(strings.Fields(extensions), "|") + `)\b`
	}
	return kind{sign: regexp.MustCompile("(?i)" + pattern), words: words(vocabulary)}
}

// formatting is what both spreadsheets and word processors do.
const formatting = "format insert bold italic italicise underline align centre center font"

var fileManager = kindOf("thunar nautilus dolphin nemo caja pcmanfm explorer finder", "", "folder directory manager")

var kinds = []kind{
	kindOf("alculat kcalc speedcrunch", "", "calculator keypad multiply divide equals").calledA("calculator"),
	kindOf("gnumeric excel libreoffice-calc", "xlsx? ods gnumeric", "spreadsheet sheet workbook cell column row chart formula decimal sort data "+formatting).
		calledA("spreadsheet workbook sheet"),
	kindOf("abiword winword writer", "docx? odt", "heading paragraph "+formatting),
	kindOf("term konsole kitty alacritty powershell", "", "terminal console").calledA("terminal"),
	kindOf("chrom firefox edge safari brave", "", "browser web website site page login sign account cart basket checkout mail email message article").
		calledA("browser"),
	fileManager,
	kindOf("ristretto eog gwenview loupe gimp photos", "png jpe?g gif webp", "image picture photo slideshow zoom"),
	kindOf("pdf evince okular acrobat", "pdf", "pdf zoom").calledA("pdf"),
	kindOf("geany code jetbrains sublime kate", "py go c cpp rs js ts java sh css", "code source script compile stylesheet python css project build"),
	kindOf("mousepad featherpad gedit notepad kwrite pluma", "txt md", "editor note"),
}

func kindWords(w screen.Window) []string {
	var list []string
	for _, k := range kinds {
		if k.fits(w) {
			list = append(list, k.words...)
		}
	}
	return list
}
