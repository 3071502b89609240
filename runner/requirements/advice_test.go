package requirements

import (
	"strings"
	"testing"
)

func TestEachSystemGetsItsOwnAdvice(t *testing.T) {
	tesseract := []string{"tesseract-ocr", "tesseract-ocr-eng"}
	for _, c := range []struct {
		system string
		debian bool
		want   string
	}{
		{"linux", true, "run sudo apt-get install --no-install-recommends tesseract-ocr tesseract-ocr-eng"},
		{"linux", false, "install your system's packages for what Debian calls tesseract-ocr tesseract-ocr-eng"},
		{"darwin", false, "run brew install tesseract"},
		{"windows", false, "run winget install UB-Mannheim.TesseractOCR, and put its folder on the PATH"},
	} {
		if got := adviceOn(c.system, c.debian, tesseract); got != c.want {
			t.Errorf("%s: got %q", c.system, got)
		}
	}
	for _, system := range []string{"darwin", "windows"} {
		for _, f := range featuresOn(system) {
			for _, p := range f.Packages {
				if installers[system].names[p.Name] == "" || strings.Contains(p.Name, "xvfb") {
					t.Errorf("%s is told of %s", system, p.Name)
				}
			}
		}
	}
}
