package scenes

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/focusbench/focusbench/scenarios"
)

// Limits on a desktop.
const (
	minSide  = 320
	maxSide  = 8192
	maxScale = 4
)

// A validator collects the faults of one scene.
type validator struct {
	scene   *Scene
	windows map[string]bool
	ids     map[string]bool
	faults  []error
}

func (v *validator) require(ok bool, at, format string, args ...any) {
	if !ok {
		v.faults = append(v.faults, v.scene.Errorf(at, format, args...))
	}
}

func (s *Scene) validate() error {
	if s.Version != Version {
		return s.Errorf("version", `a scene needs "version: %d", the only version that this focusbench reads`, Version)
	}
	v := validator{scene: s, windows: map[string]bool{}, ids: map[string]bool{}}
	v.require(namePattern.MatchString(s.Name), "version",
		"%q cannot name a scene; name the file with letters, digits and hyphens", s.Name)
	v.require(slices.Contains([]string{"", scenarios.Dev, scenarios.Test}, s.Split), "split",
		"split is %q; use dev or test", s.Split)
	v.faults = append(v.faults, s.file.RespelledNumbers()...) // "type: 007" would type 7
	v.desktop(s.Desktop)
	v.require(len(s.Windows) > 0, "windows", "a scene needs at least one window")
	for i, window := range s.Windows {
		v.window(fmt.Sprintf("windows[%d]", i), window)
	}
	for i, step := range s.Setup {
		v.step(fmt.Sprintf("setup[%d]", i), step)
	}
	for i, scenario := range s.Scenarios {
		v.scenario(fmt.Sprintf("scenarios[%d]", i), scenario)
	}
	v.kept("keep", s.Keep)
	for i, task := range s.Tasks {
		v.task(fmt.Sprintf("tasks[%d]", i), task)
	}
	return errors.Join(v.faults...)
}

func (v *validator) desktop(d Desktop) {
	size := d.Pixels()
	v.require(min(size.W, size.H) >= minSide && max(size.W, size.H) <= maxSide, "desktop.size",
		"size is %q; write it like 1920x1080, with sides from %d to %d", d.Size, minSide, maxSide)
	v.require(d.Scale >= 1 && d.Scale <= maxScale, "desktop.scale", "scale is %d; use 1 to %d", d.Scale, maxScale)
	v.require(d.Theme == Light || d.Theme == Dark, "desktop.theme", "theme is %q; use light or dark", d.Theme)
	v.require(colorPattern.MatchString(d.Background), "desktop.background",
		"background is %q; write it like \"#3a5a78\"", d.Background)
	v.require(fontPattern.MatchString(d.Font), "desktop.font",
		"font is %q; write a family and a size, like DejaVu Sans 10", d.Font)
	v.require(namePattern.MatchString(d.Frames), "desktop.frames",
		"frames is %q; name an Openbox theme, like Clearlooks", d.Frames)
	v.require(d.Wallpaper == "" || fs.ValidPath(d.Wallpaper), "desktop.wallpaper",
		"wallpaper is %q; give a path inside the home folder, like Pictures/tiles.png", d.Wallpaper)
	v.require(d.Icons == "" || namePattern.MatchString(d.Icons), "desktop.icons",
		"icons is %q; name an icon theme, like Adwaita", d.Icons)
	v.require(d.Language == "" || localePattern.MatchString(d.Language), "desktop.language",
		"language is %q; write a language and a country, like de_DE", d.Language)
	primaries := 0
	for i, m := range d.Monitors {
		at := fmt.Sprintf("desktop.monitors[%d]", i)
		v.require(m.W > 0 && m.H > 0 && size.Box().Covers(m.Scaled(d.Scale)), at,
			"the monitor must lie on the %s screen; it is in logical pixels", d.Size)
		primaries += count(m.Primary)
		v.require(!m.Primary || primaries == 1, at, "an earlier monitor is also the primary one")
	}
}

func (v *validator) window(at string, w Window) {
	v.require(w.ID != "", at, "the window needs an id")
	v.require(!v.windows[w.ID], at, "an earlier window also has the id %q", w.ID)
	v.windows[w.ID] = true
	v.require(w.Program() != "", at, "the window needs a program, like run: [mousepad]")
	if w.At == nil {
		return
	}
	v.require(!w.Maximised, at+".at", "the window has both at and maximised; keep one")
	v.require(w.At.W > 0 && w.At.H > 0 && max(w.At.W, w.At.H) <= maxSide, at+".at",
		"w and h must be from 1 to %d", maxSide)
	d := v.scene.Desktop
	frame := w.At.Scaled(d.Scale)
	screen := d.Pixels().Box()
	if !frame.Empty() && !screen.Empty() {
		v.require(!frame.Intersect(screen).Empty(), at+".at",
			"the window is off the %s screen; at is in logical pixels, which scale multiplies", d.Size)
	}
}

func (v *validator) step(at string, s Step) {
	clicks := count(s.Click != nil, s.RightClick != nil, s.DoubleClick != nil)
	others := count(s.Key != "", s.Type != "", s.Focus != "")
	v.require(clicks+others == 1, at,
		"a step needs exactly one of click, right-click, double-click, key, type and focus")
	if target := s.Target(); target != nil {
		v.selector(at, *target)
	}
	if s.Focus != "" {
		v.windowID(at, s.Focus)
	}
}

func (v *validator) scenario(at string, s Scenario) {
	id := v.scene.ScenarioID(s)
	v.require(slug(s.Command) != "", at, "the scenario needs a command in words")
	v.require(!v.ids[id], at, "an earlier command has the same words, so both would get the id %s; reword one", id)
	v.ids[id] = true
	v.category(at, s.Category)
	v.require(s.Absent != (len(s.Targets) > 0), at, "the scenario needs either targets or absent: true")
	v.tags(at, s)
	for i, target := range s.Targets {
		v.target(fmt.Sprintf("%s.targets[%d]", at, i), target)
	}
	v.nearMiss(at+".disabled", s, s.Disabled)
	v.nearMiss(at+".covered", s, s.Covered)
}

func (v *validator) category(at string, c scenarios.Category) {
	v.require(slices.Contains(scenarios.Categories, c), at, "category is %q; use one of %v", c, scenarios.Categories)
}

func (v *validator) tags(at string, s Scenario) {
	has := func(tag string) bool { return slices.Contains(s.Tags, tag) }
	v.require(has(scenarios.TagQuoted) != has(scenarios.TagIntent), at, "tags need exactly one of quoted and intent")
	if s.Absent {
		v.require(!has(scenarios.TagText) && !has(scenarios.TagIcon), at,
			"an absent target is neither text nor icon; remove that tag")
		return
	}
	v.require(has(scenarios.TagText) != has(scenarios.TagIcon), at, "tags need exactly one of text and icon")
	v.require(!has(scenarios.TagAbsent), at, "a scenario with targets cannot have the tag absent")
}

func (v *validator) selector(at string, s Selector) {
	v.windowID(at, s.Window)
	v.require(s.Role != "" || s.Cell != "", at, "the widget needs a role; record --widgets lists them")
	v.require(s.Role == "" || s.Cell == "", at, "the widget has both role and cell; keep one")
	_, _, isAddress := s.Cell.Index()
	v.require(isAddress || s.Cell == "", at, "cell is %q; write it like B7", s.Cell)
	v.require(s.Name == "" || s.Starts == "", at, "the widget has both name and starts; keep one")
	v.require(s.Nth >= 0, at, "nth is %d; it counts from 1", s.Nth)
	v.require(s.In == nil || *s.In != Ancestor{}, at, "in needs a role or a name")
}

func (v *validator) windowID(at, id string) {
	v.require(v.windows[id], at, "the scene has no window with the id %q", id)
}

func count(conditions ...bool) int {
	n := 0
	for _, holds := range conditions {
		if holds {
			n++
		}
	}
	return n
}
