package scale_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/datasets/core"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A screenshot is a PNG file, its windows and the scenarios on it.
type screenshot struct {
	file      []byte
	windows   screen.Windows
	scenarios []scenarios.Scenario
}

// A source is a named set of screenshots.
type source struct {
	name string
	load func(*testing.B) []screenshot
}

// label returns the source's name as part of a benchmark's.
func (from source) label() string { return strings.ReplaceAll(from.name, ",", "") }

var (
	core1080p    = coreSource("core, 1080p", fullHD)
	core4K       = coreSource("core, 4K", fourK)
	drawn1080p   = drawnSource("drawn on a gradient, 1080p", fullHD, gradient, 20)
	drawn4K      = drawnSource("drawn on a gradient, 4K", fourK, gradient, 3)
	onPhoto1080p = drawnSource("drawn on a photograph, 1080p", fullHD, photograph, 3)
	onPhoto4K    = drawnSource("drawn on a photograph, 4K", fourK, photograph, 2)
)

func coreSource(name string, size geom.Size) source {
	return source{name: name, load: func(b *testing.B) []screenshot {
		d, err := core.Open()
		check(b, err)
		var images []string
		byImage := map[string][]scenarios.Scenario{}
		for _, s := range d.Scenarios {
			if byImage[s.Image] == nil {
				images = append(images, s.Image)
			}
			byImage[s.Image] = append(byImage[s.Image], s)
		}
		var list []screenshot
		for _, image := range images {
			shown, err := d.Screen(byImage[image][0])
			check(b, err)
			if file, _ := shown.Stored(); shown.Size == size {
				list = append(list, screenshot{file: file.Data, windows: shown.Windows, scenarios: byImage[image]})
			}
		}
		return list
	}}
}

func drawnSource(name string, size geom.Size, behind wallpaper, count int) source {
	var list []screenshot
	return source{name: name, load: func(b *testing.B) []screenshot {
		for len(list) < count {
			drawn := drawDesktop(b, size, behind, len(list))
			drawn.scenarios = scenariosFor(drawn.windows, size)
			list = append(list, drawn)
		}
		return list
	}}
}

// scenariosFor returns commands that name the windows. Any click hits most of them, so that no mode regresses.
func scenariosFor(windows screen.Windows, size geom.Size) []scenarios.Scenario {
	var list []scenarios.Scenario
	for i, word := range words {
		target := size.Box()
		if i%3 == 2 {
			target = geom.ScreenBox{X: 1, Y: 1, W: 40, H: 20}
		}
		list = append(list, scenarios.Scenario{
			Command: fmt.Sprintf("Select %s in the %s window", word, windows[i%len(windows)].Title),
			Targets: []scenarios.Target{{Box: target}},
		})
	}
	return list
}

// dataset returns the folder of a dataset of size scenarios, with perScreen of them on each screen.
// It goes round the source's screenshots. A number after the end of each file makes it a screen of its own.
func (from source) dataset(b *testing.B, size, perScreen int) string {
	return fixture(b, fmt.Sprintf("%s %d by %d", from.name, size, perScreen), func(dir string) {
		pool := from.load(b)
		rows := bytes.NewBufferString(`{"focusbench_dataset":1}` + "\n")
		for i := range size {
			n := i / perScreen
			shot := pool[n%len(pool)]
			s := shot.scenarios[i%perScreen%len(shot.scenarios)]
			s.ID = fmt.Sprint("scenario-", i)
			s.Cluster = ""
			s.Image = fmt.Sprintf("screens/%d.png", n)
			s.Windows = fmt.Sprintf("screens/%d.json", n)
			rows.Write(jsonLine(b, s))
			if i%perScreen == 0 {
				writeFile(b, filepath.Join(dir, s.Image), fmt.Append(slices.Clip(shot.file), n))
				writeFile(b, filepath.Join(dir, s.Windows), jsonLine(b, map[string]any{"windows": shot.windows}))
			}
		}
		writeFile(b, filepath.Join(dir, "scenarios.jsonl"), rows.Bytes())
	})
}

// usualDataset has ten scenarios to a screen, and screens that are none of core's.
func usualDataset(b *testing.B, size int) string { return drawn1080p.dataset(b, size, 10) }

func jsonLine(b *testing.B, value any) []byte {
	line, err := json.Marshal(value)
	check(b, err)
	return append(line, '\n')
}
