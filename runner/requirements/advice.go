package requirements

import (
	"os"
	"runtime"
	"slices"
	"strings"
)

// An installer is how one system gets programs.
type installer struct {
	// command is followed by packages. names holds its own for Debian's, or is nil if they are the same.
	command string
	names   map[string]string
	// after is anything else that must be done.
	after string
}

var installers = map[string]installer{
	"linux": {command: "sudo apt-get install --no-install-recommends"},
	"darwin": {command: "brew install", names: map[string]string{
		"tesseract-ocr": "tesseract", "tesseract-ocr-eng": "tesseract", "python3": "python",
	}},
	"windows": {command: "winget install", after: ", and put its folder on the PATH", names: map[string]string{
		"tesseract-ocr": "UB-Mannheim.TesseractOCR", "tesseract-ocr-eng": "UB-Mannheim.TesseractOCR", "python3": "Python.Python.3.13",
	}},
}

// Here returns the features that this system can have.
func Here() []Feature { return featuresOn(runtime.GOOS) }

func featuresOn(system string) []Feature {
	if system == "linux" {
		return Features
	}
	return slices.DeleteFunc(slices.Clone(Features), func(f Feature) bool { return f.Name != OCR.Name && f.Name != "python" })
}

// Advice says how to get Debian's packages, or their like, on this system.
func Advice(packages ...string) string {
	_, err := os.Stat("/etc/debian_version")
	return adviceOn(runtime.GOOS, err == nil, packages)
}

func adviceOn(system string, debian bool, packages []string) string {
	how, known := installers[system]
	if !known || system == "linux" && !debian {
		return "install your system's packages for what Debian calls " + strings.Join(packages, " ")
	}
	var names []string
	for _, name := range packages {
		if own, ok := how.names[name]; ok {
			name = own
		}
		names = append(names, name)
	}
	return "run " + how.command + " " + strings.Join(slices.Compact(names), " ") + how.after
}
