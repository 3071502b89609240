// Package scenes reads recipes that put real applications on a desktop and
// name the widgets that commands should hit. The format is in docs/scenes.md.
//
// [Load] reads and validates scene files, and [BuiltIn] the built-in ones.
// Package live stages them.
package scenes

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/yamlfile"
)

// Version is the version of the scene format.
const Version = 1

// A Scene is a desktop, its windows and the commands that are asked of it.
type Scene struct {
	// Name is the file's base name without its extension.
	Name string `yaml:"-"`
	// Home holds the files of the desktop's home folder. It may be nil.
	Home fs.FS `yaml:"-"`
	// Dir is the folder of the scene's file, or "" if that is not on disk.
	Dir string `yaml:"-"`

	Version int    `yaml:"version"`
	Split   string `yaml:"split"`
	// Cluster is the scene's own name, unless it is a near copy of another.
	Cluster string  `yaml:"cluster"`
	Desktop Desktop `yaml:"desktop"`
	// Windows are stacked in order. The last one has the focus.
	Windows   []Window   `yaml:"windows"`
	Setup     []Step     `yaml:"setup"`
	Scenarios []Scenario `yaml:"scenarios"`
	Tasks     []Task     `yaml:"tasks"`
	// Keep is part of the [Aim.Keep] of every task.
	Keep []Condition `yaml:"keep"`

	file *yamlfile.File
}

// Errorf returns an error that begins with the scene's file and the line of
// the value at a path such as "windows[1].run".
func (s *Scene) Errorf(at, format string, args ...any) error {
	return s.file.Errorf(at, format, args...)
}

// The themes.
const (
	Light = "light"
	Dark  = "dark"
)

// A Desktop says how the screen looks. Parsing fills in the defaults.
type Desktop struct {
	// Size is WIDTHxHEIGHT in device pixels.
	Size string `yaml:"size"`
	// Scale is the number of device pixels to a logical pixel.
	Scale int    `yaml:"scale"`
	Theme string `yaml:"theme"`
	// Background is a colour, written #rrggbb.
	Background string `yaml:"background"`
	// Wallpaper is the path in the home folder of a picture that is tiled over Background, or "".
	Wallpaper string `yaml:"wallpaper"`
	// Icons names an icon theme, or is "" for the desktop's own.
	Icons string `yaml:"icons"`
	// Language is a locale such as "de_DE", or "" for English.
	Language string `yaml:"language"`
	// Font is a family and a size in points, such as "Cantarell 11".
	Font string `yaml:"font"`
	// Frames names an Openbox theme.
	Frames string `yaml:"frames"`
	// Monitors divides the screen. Without it there is one.
	Monitors []Monitor `yaml:"monitors"`
}

// A Monitor is a part of the screen, in logical pixels.
type Monitor struct {
	Place   `yaml:",inline"`
	Primary bool `yaml:"primary"`
}

var (
	sizePattern   = regexp.MustCompile(`^(\d{1,5})x(\d{1,5})$`)
	colorPattern  = regexp.MustCompile(`^#[0-9a-fA-F]{6}$`)
	fontPattern   = regexp.MustCompile(`^([\pL\pN][\pL\pN .-]*) ([1-9]\d?)$`)
	localePattern = regexp.MustCompile(`^[a-z]{2,3}_[A-Z]{2}$`)
	namePattern   = regexp.MustCompile(`^[\pL\pN][\pL\pN._-]*$`)
	wordPattern   = regexp.MustCompile(`[\pL\pN]+`)
)

// Pixels returns Size, or the zero size if it is malformed.
func (d Desktop) Pixels() geom.Size {
	var size geom.Size
	if parts := sizePattern.FindStringSubmatch(d.Size); parts != nil {
		size.W, _ = strconv.Atoi(parts[1])
		size.H, _ = strconv.Atoi(parts[2])
	}
	return size
}

// Color returns Background, or black if it is malformed.
func (d Desktop) Color() color.RGBA {
	rgb, _ := strconv.ParseUint(strings.TrimPrefix(d.Background, "#"), 16, 24)
	return color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

// Typeface returns the two parts of Font, or zero values if it is malformed.
func (d Desktop) Typeface() (family string, points int) {
	if parts := fontPattern.FindStringSubmatch(d.Font); parts != nil {
		family = parts[1]
		points, _ = strconv.Atoi(parts[2])
	}
	return family, points
}

// A Window is a program to run, and the place of the window that it opens.
type Window struct {
	ID  string   `yaml:"id"`
	Run []string `yaml:"run"`
	// App labels the application in reports.
	App string `yaml:"app"`
	// At is nil for a window that is maximised or stays where it opens.
	At        *Place `yaml:"at"`
	Maximised bool   `yaml:"maximised"`
}

// Command splits Run into the variables of a leading "env NAME=VALUE...", and
// the program with its arguments.
func (w Window) Command() (variables, words []string) {
	if len(w.Run) == 0 || w.Run[0] != "env" {
		return nil, w.Run
	}
	end := 1
	for end < len(w.Run) && strings.Contains(w.Run[end], "=") {
		end++
	}
	return w.Run[1:end], w.Run[end:]
}

// Program returns the program that Run starts, or "" if it names none.
func (w Window) Program() string {
	if _, words := w.Command(); len(words) > 0 {
		return words[0]
	}
	return ""
}

// A Place is a window's frame in logical pixels.
type Place struct {
	X int `yaml:"x"`
	Y int `yaml:"y"`
	W int `yaml:"w"`
	H int `yaml:"h"`
}

// Scaled returns the frame in device pixels.
func (p Place) Scaled(scale int) geom.ScreenBox {
	return geom.BoxOf[geom.Screen](image.Rect(p.X*scale, p.Y*scale, (p.X+p.W)*scale, (p.Y+p.H)*scale))
}

// A Step is one piece of input. Exactly one field is set.
type Step struct {
	Click       *Selector `yaml:"click"`
	RightClick  *Selector `yaml:"right-click"`
	DoubleClick *Selector `yaml:"double-click"`
	// Key is a key or a chord, such as "ctrl+s".
	Key  string `yaml:"key"`
	Type string `yaml:"type"`
	// Focus is the id of a window to raise and focus.
	Focus string `yaml:"focus"`
}

// Target returns the widget that the step clicks, or nil.
func (s Step) Target() *Selector { return cmp.Or(s.Click, s.RightClick, s.DoubleClick) }

// A Scenario is a command, and the widgets that are right for it.
type Scenario struct {
	Command  string             `yaml:"command"`
	Category scenarios.Category `yaml:"category"`
	Tags     []string           `yaml:"tags"`
	Targets  []Target           `yaml:"targets"`
	Absent   bool               `yaml:"absent"`
	// Disabled and Covered name the widget that would be right for an absent scenario, if it were not so.
	Disabled *Selector `yaml:"disabled"`
	Covered  *Selector `yaml:"covered"`
}

// ScenarioID returns the id of one of the scene's scenarios. It depends only
// on the scene's name and the command's words, so other edits leave it alone.
func (s *Scene) ScenarioID(scenario Scenario) string { return s.Name + "/" + slug(scenario.Command) }

// slug is not the rule by which datasets make up IDs: it drops apostrophes, and splits at
// combining marks. Stored runs hold IDs of both kinds, so neither rule can change.
func slug(command string) string {
	command = strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(command))
	return strings.Join(wordPattern.FindAllString(command, -1), "-")
}

// A Selector names one widget. Empty fields match anything.
type Selector struct {
	// Window is the id of a scene's window. Its dialogs and menus belong to it.
	Window      string `yaml:"window"`
	Role        string `yaml:"role"`
	Name        string `yaml:"name"`
	Description string `yaml:"description"`
	// Starts is a prefix of the name.
	Starts string    `yaml:"starts"`
	In     *Ancestor `yaml:"in"`
	// Nth picks among twins, from 1 in reading order.
	Nth int `yaml:"nth"`
	// Cell names a cell of a table, in place of Role.
	Cell Cell `yaml:"cell"`
}

// An Ancestor names a widget that holds another. Empty fields match anything.
type Ancestor struct {
	Role string `yaml:"role"`
	Name string `yaml:"name"`
}

func (s Selector) String() string {
	text := cmp.Or(s.Role, "widget") + quoted("", s.Name)
	if s.Cell != "" {
		text = "cell " + string(s.Cell) + quoted("", s.Name)
	}
	text += quoted("starting ", s.Starts) + quoted("described as ", s.Description)
	if s.In != nil {
		text += " in " + cmp.Or(s.In.Role, "widget") + quoted("", s.In.Name)
	}
	if s.Nth > 0 {
		text += fmt.Sprintf(" number %d", s.Nth)
	}
	return text + " of window " + s.Window
}

func quoted(label, value string) string {
	if value == "" {
		return ""
	}
	return fmt.Sprintf(" %s%q", label, value)
}

func (s *Scene) fillDefaults() {
	s.Cluster = cmp.Or(s.Cluster, s.Name)
	d := &s.Desktop
	d.Size = cmp.Or(d.Size, "1920x1080")
	d.Scale = cmp.Or(d.Scale, 1)
	d.Theme = cmp.Or(d.Theme, Light)
	d.Background = cmp.Or(d.Background, "#3a5a78")
	d.Font = cmp.Or(d.Font, "DejaVu Sans 10")
	d.Frames = cmp.Or(d.Frames, "Clearlooks")
	for i, w := range s.Windows {
		s.Windows[i].App = cmp.Or(w.App, path.Base(w.Program()))
	}
}
