package datasets

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A fileCache checks the screenshots and window lists that rows name, reading each once.
type fileCache struct {
	source   fs.FS
	thorough bool
	images   map[string]checkedImage
	windows  map[string]error
}

type checkedImage struct {
	header screen.Header
	err    error
}

func newFileCache(source fs.FS, thorough bool) *fileCache {
	return &fileCache{
		source:   source,
		thorough: thorough,
		images:   map[string]checkedImage{},
		windows:  map[string]error{},
	}
}

func (c *fileCache) checkWindows(name string) error {
	err, checked := c.windows[name]
	if !checked {
		_, err = readWindows(c.source, name)
		c.windows[name] = err
	}
	return err
}

// size returns the size of a screenshot as a person sees it.
func (c *fileCache) size(image string) (geom.Size, error) {
	h, err := c.header(image)
	return h.Size(), err
}

func (c *fileCache) header(image string) (screen.Header, error) {
	checked, ok := c.images[image]
	if !ok {
		checked.header, checked.err = c.readHeader(image)
		c.images[image] = checked
	}
	return checked.header, checked.err
}

func (c *fileCache) readHeader(image string) (screen.Header, error) {
	f, err := c.openImage(image)
	if err != nil {
		return screen.Header{}, err
	}
	defer f.Close()
	h, err := screen.ReadHeader(f)
	if err != nil {
		return screen.Header{}, fmt.Errorf("%s: %w", image, err)
	}
	if c.thorough {
		if err := c.decode(image); err != nil {
			return screen.Header{}, fmt.Errorf("%s: %w", image, err)
		}
	}
	return h, nil
}

func (c *fileCache) openImage(image string) (fs.File, error) {
	if image == "" {
		return nil, errors.New(`"image" is missing`)
	}
	if isAddress(image) {
		return nil, fmt.Errorf("no file here has the name of %.200q, or another picture has it too; put the screenshots in the dataset's folder, "+
			"or name theirs with --images", image)
	}
	if !fs.ValidPath(image) || absolutePath.MatchString(image) {
		return nil, fmt.Errorf(
			"the screenshot %q is outside the dataset's folder; give a path below it, or below --images", image)
	}
	f, err := c.source.Open(image)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the screenshot %q is missing; if it is in another folder, name that with --images", image)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the screenshot: %w", err)
	}
	return f, nil
}

func (c *fileCache) decode(image string) error {
	data, err := fs.ReadFile(c.source, image)
	if err != nil {
		return err
	}
	s, err := screen.FromFile(data, nil)
	if err != nil {
		return err
	}
	_, err = s.Pixels()
	return err
}
