package scale_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"testing"
)

var besideInspect = table{
	title:   "Beside Inspect",
	columns: []string{"Variant", "Harness", "Seconds", "CPU seconds", "Peak MB", "kB a call"},
	words:   2,
}

func BenchmarkInspect(b *testing.B) {
	needPrograms(b)
	const perScreen = 14
	trials := shrunk(1000)
	for _, v := range []struct {
		name, what, mode string
		model            model
		calls            int
		aim              float64
	}{
		{name: "full", what: "`full`", mode: "full", model: plainModel, calls: 1, aim: 24},
		{name: "focused", what: "`focused`", mode: "focused", model: plainModel, calls: 2, aim: 10},
		{name: "resized", what: "`focused`, resized", mode: "focused", model: resizingModel, calls: 2, aim: 10},
	} {
		seconds := map[string]float64{}
		measure := func(harness string, prepare func(s *server, dataset, out string) command) {
			b.Run("variant="+v.name+"/harness="+harness, func(b *testing.B) {
				s := v.model.serve(b)
				used := prepare(s, core1080p.dataset(b, trials, perScreen), b.TempDir()).measure(b)
				seconds[harness] = used.seconds
				besideInspect.add(v.what, harness, sprintf("%.2f", used.seconds), sprintf("%.1f", used.cpuSeconds),
					sprintf("%.0f", used.peakMB), sprintf("%.0f", s.kilobytesPerCall(b, trials*v.calls)))
			})
		}
		measure("focusbench", func(s *server, dataset, out string) command {
			return s.run(dataset, v.mode, usualWorkers, out)
		})
		measure("Inspect", func(s *server, dataset, out string) command {
			return command{*python, "peer/inspect_task.py", dataset, s.url, v.name, strconv.Itoa(usualWorkers), out}
		})
		if len(seconds) == 2 {
			what := sprintf("Speed beside Inspect, %d trials in %s", trials, v.what)
			aimAtLeast(what, "%.1f times", v.aim, seconds["Inspect"]/seconds["focusbench"])
		}
	}
}

var pictures = table{
	title:   "Beside Pillow",
	columns: []string{"Screens", "Files", "focusbench, ms", "Pillow, ms", "Times as fast", "Bytes, of Pillow's"},
	words:   1,
}

// A pictureCost is the mean milliseconds of each step for one picture, and the bytes of the result.
type pictureCost struct{ decode, resize, encode, bytes float64 }

func (c pictureCost) total() float64 { return c.decode + c.resize + c.encode }

func (c pictureCost) String() string {
	return sprintf("%.1f + %.1f + %.1f = %.1f", c.decode, c.resize, c.encode, c.total())
}

// BenchmarkPictures decodes screenshots, resizes them to 960x540 and encodes them, on one core.
func BenchmarkPictures(b *testing.B) {
	needPrograms(b)
	sources := []source{core1080p, core4K, drawn1080p, drawn4K, onPhoto1080p, onPhoto4K}
	if *public != "" {
		sources = append(sources, source{name: "public", load: loadPublic})
	}
	for _, from := range sources {
		b.Run("screens="+from.label(), func(b *testing.B) {
			var files []string
			dir := b.TempDir()
			list := from.load(b)
			for i, shot := range list[:shrunk(len(list))] {
				files = append(files, filepath.Join(dir, fmt.Sprint(i, ".png")))
				writeFile(b, files[i], shot.file)
			}
			own := pictureCostOf(b, built("api").with("resize").with(files...))
			pillow := pictureCostOf(b, command{*python, "peer/pillow_resize.py"}.with(files...))
			b.ReportMetric(own.total()*1e6, "ns/op")
			times := pillow.total() / own.total()
			pictures.add(from.name, sprintf("%d", len(files)), own.String(), pillow.String(),
				sprintf("%.1f", times), sprintf("%.0f%%", 100*own.bytes/pillow.bytes))
			aimAtLeast("Decoding, resizing and encoding beside Pillow: "+from.name, "%.1f times", 2, times)
		})
	}
}

func pictureCostOf(b *testing.B, c command) (cost pictureCost) {
	_, err := fmt.Sscan(c.output(b), &cost.decode, &cost.resize, &cost.encode, &cost.bytes)
	check(b, err)
	return cost
}

func loadPublic(b *testing.B) []screenshot {
	var list []screenshot
	check(b, fs.WalkDir(os.DirFS(*public), ".", func(name string, _ fs.DirEntry, err error) error {
		if filepath.Ext(name) == ".png" {
			list = append(list, screenshot{file: readFile(b, filepath.Join(*public, name))})
		}
		return err
	}))
	if len(list) == 0 {
		b.Fatalf("there is no PNG file below %s", *public)
	}
	return list
}
