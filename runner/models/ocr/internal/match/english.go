package match

import "strings"

type wordSet map[string]bool

func setOf(words string) wordSet {
	set := wordSet{}
	for _, word := range strings.Fields(words) {
		set[word] = true
	}
	return set
}

// What the matcher knows of English and of desktops in general.
var (
	// fillers carry no meaning of their own.
	fillers = setOf(`a an the this that these those my our your its it i me we you s t m d ll ve
		and or but then so is are be am was has have do does can could would will should
		please now just want need like let lets to up out off over back there here what which
		one ones also again some as by if labelled labeled called named titled says saying`)

	// gestures are verbs that ask for a click, and say nothing of its target.
	gestures = setOf(`click press hit tap push pick go switch turn tick untick uncheck toggle use
		activate bring pull drop see look take put focus jump make get give visit punch flip head`)

	// openers are verbs that may ask for a click ("open the File menu") or be
	// the label themselves ("open a file").
	openers = setOf(`open show select choose check enable disable expand follow view change set display type enter`)

	// widgets are nouns that follow a target's label: "the Save button".
	widgets = setOf(`button menu tab link item entry option box checkbox field key row column header
		heading icon page section category list dropdown submenu toggle radio cell folder digit number`)

	// containers are nouns that follow a window's name: "the Budget window".
	containers = setOf(`window dialog app application program prompt`)

	// placers are prepositions that lead from the target to where it is.
	placers = setOf(`in inside within on of from for at under below above beside next near with where
		whose showing about behind`)

	// deskWords say that the target is in no application's window.
	deskWords = setOf(`taskbar panel dock desktop tray launcher workspace`)
)

// spokenKeys gives the legend of keys that people call by name.
var spokenKeys = map[string]string{
	"zero": "0", "one": "1", "two": "2", "three": "3", "four": "4",
	"five": "5", "six": "6", "seven": "7", "eight": "8", "nine": "9",
	"plus": "+", "minus": "-", "equals": "=", "percent": "%", "okay": "ok",
}

// kindCues gives, for what people call a kind of application, words and file
// endings that such an application tends to show.
var kindCues = map[string]wordSet{
	"spreadsheet": sheetCues,
	"workbook":    sheetCues,
	"browser":     webCues,
	"web":         webCues,
	"website":     webCues,
	"site":        webCues,
	"editor":      setOf(`txt md log ini conf untitled py go js sh cpp`),
	"script":      setOf(`sh py js rb pl`),
	"shell":       setOf(`sh bash zsh`),
	"processor":   setOf(`doc docx odt rtf`),
	"terminal":    setOf(`bash zsh shell console`),
	"calculator":  setOf(`sqrt sin cos`),
	"viewer":      setOf(`png jpg jpeg pdf`),
	"manager":     setOf(`places devices trash downloads`),
}

var (
	sheetCues = setOf(`xls xlsx ods csv sheet1 a1 sum`)
	webCues   = setOf(`http https www html com`)
)
