package datasets

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// A benchmark is what is peculiar to one public set's boxes.
type benchmark struct {
	name string
	// matches reports whether a row has the fields that tell this set from those after it in [benchmarks].
	matches func(*Annotation) bool
	// boxes is empty if the set has no convention of its own.
	boxes Convention
	// varies is set if copies with the same fields circulate in other conventions.
	varies bool
	// read returns the box that four numbers mean by a convention, on a screenshot of the given size.
	read func(Convention, numbers, geom.Size) geom.ScreenBox
}

// benchmarks lists the public sets. The last one matches any row.
var benchmarks = []*benchmark{
	{
		name:    "OSWorld-G",
		matches: (*Annotation).isOSWorldG,
		boxes:   Sides,
		read:    Convention.box,
	},
	{
		// The same columns come in every convention, so the boxes have to show which.
		name:    "a table",
		matches: func(a *Annotation) bool { return a.tabled != nil && a.ImgSize == nil },
		read:    Convention.box,
	},
	{
		name:    "MMBench-GUI",
		matches: func(a *Annotation) bool { return a.GroundingType != "" || a.AppName != "" },
		boxes:   Corners,
		read:    readMMBenchBox,
	},
	{
		name:    "UI-Vision",
		matches: func(a *Annotation) bool { return a.Prompt != "" && a.ImagePath != "" },
		boxes:   Corners,
		read:    readUIVisionBox,
	},
	{
		name:    "ScreenSpot-Pro",
		matches: func(a *Annotation) bool { return a.ImgSize != nil },
		boxes:   Corners,
		read:    Convention.box,
	},
	{
		name:    "ScreenSpot",
		matches: func(*Annotation) bool { return true },
		boxes:   Sides,
		varies:  true,
		read:    Convention.box,
	},
}

func (a *Annotation) benchmark() *benchmark {
	return benchmarks[slices.IndexFunc(benchmarks, func(b *benchmark) bool { return b.matches(a) })]
}

// readMMBenchBox takes corners that all lie from 0 to 1 as fractions.
func readMMBenchBox(boxes Convention, n numbers, size geom.Size) geom.ScreenBox {
	if boxes == Corners && slices.Min(n) >= 0 && slices.Max(n) <= 1 {
		return Fractions.box(n, size)
	}
	return boxes.box(n, size)
}

// readUIVisionBox takes the corners in either order, as that set's own scorer does.
func readUIVisionBox(boxes Convention, n numbers, size geom.Size) geom.ScreenBox {
	if boxes == Sides || boxes == FractionSides {
		return boxes.box(n, size)
	}
	return geom.Between(boxes.corners(n, size))
}

// isOSWorldG reports whether the row has a box_type, which says what its box_coordinates are.
func (a *Annotation) isOSWorldG() bool { return a.BoxType != "" }

// osWorldGPolygon returns the target of an OSWorld-G row that is neither a box nor a refusal.
func (a *Annotation) osWorldGPolygon() (scenarios.Target, error) {
	n := a.BoxCoordinates
	if a.BoxType != "polygon" || len(n) < 4 || len(n)%2 != 0 {
		return scenarios.Target{}, fmt.Errorf(
			"%d box_coordinates do not make a %q; it must be a bbox, a polygon or a refusal", len(n), a.BoxType)
	}
	var outline geom.Polygon
	for pair := range slices.Chunk(n, 2) {
		outline = append(outline, geom.ScreenPoint{X: pair[0], Y: pair[1]})
	}
	if len(outline) == 2 { // the opposite corners of a box
		return scenarios.Target{Box: geom.Between(outline[0], outline[1])}, nil
	}
	return scenarios.Target{Polygon: outline}, nil
}

// imageFoldersIn returns dir, and the folders in it where the public sets keep their screenshots.
func imageFoldersIn(dir string) []folder {
	var folders []folder
	for _, sub := range []string{".", "images", "screenspot_imgs", "screenspotv2_image", "offline_images", "screenshots"} {
		folders = append(folders, folder{dir: dir, sub: sub})
	}
	return folders
}

// imageFoldersNear adds to [imageFoldersIn] the images/ that ScreenSpot-Pro and UI-Vision have next to annotations/.
func imageFoldersNear(dir string) []folder {
	folders := imageFoldersIn(dir)
	absolute, _ := filepath.Abs(dir) // on failure it is empty, and adds nothing
	for _, above := range []string{absolute, filepath.Dir(absolute)} {
		if filepath.Base(above) == "annotations" {
			folders = append(folders, folder{dir: filepath.Dir(above), sub: "images"})
		}
	}
	return folders
}
