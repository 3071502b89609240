package record

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os/exec"

	"github.com/focusbench/focusbench/scenarios/screen"
)

const webpEncoder = "cwebp"

// CheckWebP returns an error unless recordings can be saved as WebP.
func CheckWebP() error {
	if _, err := exec.LookPath(webpEncoder); err != nil {
		return errors.New("saving WebP needs cwebp, from the package webp")
	}
	return nil
}

func encodeWebP(pixels *image.RGBA) (screen.File, error) {
	source, err := screen.Encode(pixels)
	if err != nil {
		return screen.File{}, err
	}
	cmd := exec.Command(webpEncoder, "-quiet", "-lossless", "-o", "-", "--", "-")
	cmd.Stdin = bytes.NewReader(source.Data)
	data, err := cmd.Output()
	if err != nil {
		return screen.File{}, fmt.Errorf("%s: %w", webpEncoder, err)
	}
	return screen.File{Data: data, Format: "webp"}, nil
}
