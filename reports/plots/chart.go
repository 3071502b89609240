package plots

import (
	"bytes"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"github.com/focusbench/focusbench/reports/document"
)

// A Chart is a plot that is ready to be saved.
type Chart struct {
	// Name is the file's name without its extension.
	Name  string
	Title string
	// Main marks a chart that belongs before all else.
	Main bool

	caption string
	legend  []string
	// gutter is left free to the right of the plot, for its labels.
	gutter  vg.Length
	plot    *plot.Plot
	height  vg.Length
	regions *regions
}

const (
	width      = 180 * vg.Millimeter
	margin     = 4 * vg.Millimeter
	lineHeight = 6 * vg.Millimeter
	resolution = 144 // dots per inch
)

var (
	ink  = color.Gray{Y: 0x26}
	rule = color.Gray{Y: 0xe2}
	// palette is Okabe and Ito's, which colour-blind readers can tell apart, led by a grey for the baseline.
	palette = []color.RGBA{
		{0x9a, 0xa0, 0xa6, 0xff}, {0xe6, 0x9f, 0x00, 0xff}, {0x00, 0x72, 0xb2, 0xff}, {0x00, 0x9e, 0x73, 0xff},
		{0xcc, 0x79, 0xa7, 0xff}, {0x56, 0xb4, 0xe9, 0xff}, {0xd5, 0x5e, 0x00, 0xff}, {0xc9, 0xbd, 0x1f, 0xff},
	}
)

// ColourOf returns the colour of the variant at an index. It darkens the palette each time round it.
func ColourOf(series int) color.RGBA {
	return shade(palette[series%len(palette)], math.Pow(0.6, float64(series/len(palette))))
}

func shade(c color.RGBA, brightness float64) color.RGBA {
	dim := func(v uint8) uint8 { return uint8(float64(v) * brightness) }
	return color.RGBA{dim(c.R), dim(c.G), dim(c.B), 0xff}
}

func textStyle(points vg.Length) text.Style {
	return text.Style{Color: ink, Font: font.Font{Typeface: "Liberation", Variant: "Sans", Size: points},
		Handler: plot.DefaultTextHandler}
}

func newPlot(xLabel, yLabel string) *plot.Plot {
	p := plot.New()
	p.X.Label.Text = xLabel
	p.Y.Label.Text = yLabel
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Label.TextStyle.Font = textStyle(9.5).Font
		axis.Tick.Label.Font = textStyle(9.5).Font
		axis.Color = rule
		axis.Tick.Color = rule
		axis.Padding = 0
		axis.Label.Padding = vg.Points(4)
		axis.Tick.Marker = plot.TickerFunc(roundTicks)
	}
	return p
}

// roundTicks marks multiples of 1, 2 or 5 times a power of ten.
func roundTicks(low, high float64) []plot.Tick {
	const most = 7
	step := math.Pow(10, math.Floor(math.Log10((high-low)/most)))
	for _, factor := range []float64{2, 2.5, 2} {
		if (high-low)/step > most {
			step *= factor
		}
	}
	var ticks []plot.Tick
	for i := math.Ceil(low / step); i*step <= high; i++ {
		ticks = append(ticks, plot.Tick{Value: i * step, Label: strconv.FormatFloat(i*step+0, 'f', -1, 32)})
	}
	return ticks
}

func gridLines(horizontal bool) *plotter.Grid {
	grid := plotter.NewGrid()
	grid.Vertical.Color = rule
	grid.Horizontal.Color = nil
	if horizontal {
		grid.Horizontal.Color = rule
	}
	return grid
}

// SaveAll writes each chart into dir as a PNG.
func SaveAll(dir string, charts []Chart) error {
	for _, c := range charts {
		if err := c.save(dir); err != nil {
			return err
		}
	}
	return nil
}

func (c Chart) save(dir string) error {
	keys, rows := c.layOutLegend()
	if c.caption != "" {
		rows++
	}
	heading := lineHeight*vg.Length(1+rows) + margin/2
	image := vgimg.NewWith(vgimg.UseWH(width, c.height+heading+2*margin), vgimg.UseDPI(resolution))
	*c.regions = regions{page: vg.Point{X: width, Y: c.height + heading + 2*margin}}
	page := draw.Crop(draw.New(image), margin, -margin, margin, -margin)
	page.FillText(textStyle(12), vg.Point{X: page.Min.X, Y: page.Max.Y - lineHeight*0.7}, document.Plain(c.Title))
	page.FillText(textStyle(9.5), vg.Point{X: page.Min.X, Y: page.Max.Y - lineHeight*(0.7+vg.Length(rows))}, c.caption)
	for series, key := range keys {
		x := page.Min.X + key.X
		y := page.Max.Y - lineHeight*1.7 - key.Y
		fillRect(page, ColourOf(series), x, y+vg.Points(1), x+swatch, y+vg.Points(1)+swatch)
		page.FillText(textStyle(9.5), vg.Point{X: x + 1.5*swatch, Y: y}, document.Plain(c.legend[series]))
	}
	c.plot.Draw(draw.Crop(page, 0, -c.gutter, 0, -heading))

	var file bytes.Buffer
	if _, err := (vgimg.PngCanvas{Canvas: image}).WriteTo(&file); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, c.Name+".png"), file.Bytes(), 0o644)
}

const swatch = 3 * vg.Millimeter

// layOutLegend flows the legend's keys into rows, and returns their offsets.
func (c Chart) layOutLegend() (keys []vg.Point, rows int) {
	var at vg.Point
	for _, name := range c.legend {
		length := 3*swatch + textStyle(9.5).Width(document.Plain(name))
		if at.X > 0 && at.X+length > width-2*margin {
			at = vg.Point{Y: at.Y + lineHeight}
		}
		keys = append(keys, at)
		rows = 1 + int(math.Round(float64(at.Y/lineHeight)))
		at.X += length
	}
	return keys, rows
}
