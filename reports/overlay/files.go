package overlay

import (
	"image"
	"os"
	"path/filepath"
	"strings"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/runner/runs"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/atomicfile"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// WriteLabels writes what [Labels] draws to a PNG file that only the user can read.
func WriteLabels(path string, img *image.RGBA, list []scenarios.Scenario) error {
	return write(path, Labels(img, list))
}

// WriteCloseUps is [WriteLabels] for what [CloseUps] draws. With nothing to draw, it removes any older file.
func WriteCloseUps(path string, img *image.RGBA, list []CloseUp) error {
	if len(list) == 0 {
		_ = os.Remove(path) // there may be none
		return nil
	}
	return write(path, CloseUps(img, list))
}

func write(path string, drawing *image.RGBA) error {
	file, err := screen.Encode(drawing)
	if err != nil {
		return err
	}
	_ = os.Remove(path) // an older drawing would pass on its mode
	return atomicfile.Write(path, file.Data, runs.PrivateFile)
}

// WriteDataset draws the labels of each of d's screenshots in a file in dir, which it makes if need be.
func WriteDataset(dir string, d *datasets.Dataset) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	byImage := map[string][]scenarios.Scenario{}
	for _, s := range d.Scenarios {
		byImage[s.Image] = append(byImage[s.Image], s)
	}
	for name, list := range byImage {
		loaded, err := d.Screen(list[0])
		if err != nil {
			return err
		}
		pixels, err := loaded.Pixels()
		if err != nil {
			return err
		}
		// The suffix keeps a drawing from replacing its screenshot, should dir be the dataset's folder.
		path := filepath.Join(dir, strings.ReplaceAll(name, "/", "_")+".labels.png")
		if err := WriteLabels(path, pixels, list); err != nil {
			return err
		}
	}
	return nil
}
