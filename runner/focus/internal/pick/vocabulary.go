package pick

import (
	"regexp"
	"strings"

	"github.com/focusbench/focusbench/scenarios/screen"
)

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
}

func kindOf(classes, extensions, vocabulary string) kind {
	pattern := "^[^\n]*(" + strings.Join(strings.Fields(classes), "|") + ")"
	if extensions != "" {
		pattern += `|\.(` + strings.Join(strings.Fields(extensions), "|") + `)\b`
	}
	return kind{regexp.MustCompile("(?i)" + pattern), words(vocabulary)}
}

// formatting is what both spreadsheets and word processors do.
const formatting = "format insert bold italic italicise underline align centre center font"

var kinds = []kind{
	kindOf("alculat kcalc speedcrunch", "", "calculator keypad multiply divide equals"),
	kindOf("gnumeric excel libreoffice-calc", "xlsx? ods gnumeric", "spreadsheet sheet workbook cell column row chart formula decimal sort data "+formatting),
	kindOf("abiword winword writer", "docx? odt", "heading paragraph "+formatting),
	kindOf("term konsole kitty alacritty powershell", "", "terminal console"),
	kindOf("chrom firefox edge safari brave", "", "browser web website site page login sign account cart basket checkout mail email message article"),
	kindOf("thunar nautilus dolphin nemo caja pcmanfm explorer finder", "", "folder directory manager"),
	kindOf("ristretto eog gwenview loupe gimp photos", "png jpe?g gif webp", "image picture photo slideshow zoom"),
	kindOf("pdf evince okular acrobat", "pdf", "pdf zoom"),
	kindOf("geany code jetbrains sublime kate", "py go c cpp rs js ts java sh css", "code source script compile stylesheet python css project build"),
	kindOf("mousepad featherpad gedit notepad kwrite pluma", "txt md", "editor note"),
}

func kindWords(w screen.Window) []string {
	var list []string
	for _, k := range kinds {
		if k.sign.MatchString(w.Class + "\n" + w.Title) {
			list = append(list, k.words...)
		}
	}
	return list
}
