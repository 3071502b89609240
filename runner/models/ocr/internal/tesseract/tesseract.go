// Package tesseract reads single lines of text with the Tesseract program.
package tesseract

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"github.com/focusbench/focusbench/runner/requirements"
)

const language = "eng"

var advice = requirements.Advice("tesseract-ocr", "tesseract-ocr-eng")

// An Engine is an installed Tesseract. It is safe for concurrent use.
type Engine struct {
	// Version is the program's name and release, such as "tesseract 5.3.0".
	Version string
	path    string
}

// Find returns the Tesseract on the PATH, or says how to install it.
func Find(ctx context.Context) (*Engine, error) {
	path, err := exec.LookPath("tesseract")
	if err != nil {
		return nil, errors.New("tesseract is not on the PATH; " + advice)
	}
	e := &Engine{path: path}
	version, err := e.run(ctx, nil, "--version")
	if err != nil {
		return nil, fmt.Errorf("%w; %s", err, advice)
	}
	first, _, _ := strings.Cut(version, "\n")
	e.Version = strings.TrimSpace(first)
	languages, err := e.run(ctx, nil, "--list-langs")
	if err != nil || !slices.Contains(strings.Fields(languages), language) {
		return nil, errors.New("tesseract has no English data; " + advice)
	}
	return e, nil
}

// A Word is a run of characters with no space in it.
type Word struct {
	Text string
	// Left and Right bound the word in its line's image.
	Left, Right int
	// Confidence runs from 0 to 1.
	Confidence float64
}

// Read returns the words in each image, which must show one line of dark text
// on white. One process reads them all, but each on its own, so that a line
// reads the same whatever is sent with it.
func (e *Engine) Read(ctx context.Context, lines []*image.Gray) ([][]Word, error) {
	if len(lines) == 0 {
		return nil, nil
	}
	table, err := e.run(ctx, encodePages(lines), "stdin", "stdout", "-l", language,
		"--psm", "13", // a raw line: layout analysis would drop lone characters
		"-c", "tessedit_do_invert=0", // no second try at doubtful lines as light on dark
		"-c", "tessedit_create_tsv=1")
	if err != nil {
		return nil, err
	}
	return parseTable(table, len(lines))
}

func (e *Engine) run(ctx context.Context, input []byte, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, e.path, args...)
	// Tesseract's threads cost more than they save on short lines.
	cmd.Env = append(os.Environ(), "OMP_THREAD_LIMIT=1")
	var stdout, stderr strings.Builder
	cmd.Stdin = bytes.NewReader(input)
	cmd.Stdout = &stdout
	cmd.Stderr = &stderr
	if err := cmd.Run(); err != nil {
		if ctx.Err() != nil {
			return "", ctx.Err()
		}
		log := strings.TrimSpace(stderr.String())
		return "", fmt.Errorf("running tesseract: %w: %q", err, log[strings.LastIndex(log, "\n")+1:])
	}
	return stdout.String(), nil
}

// The columns of Tesseract's TSV output that are used, and its level for words.
const (
	levelColumn      = 0
	pageColumn       = 1
	leftColumn       = 6
	widthColumn      = 8
	confidenceColumn = 10
	textColumn       = 11
	wordLevel        = "5"
)

func parseTable(table string, pages int) ([][]Word, error) {
	words := make([][]Word, pages)
	for row := range strings.Lines(table) {
		cells := strings.Split(strings.TrimSpace(row), "\t")
		if len(cells) <= textColumn || cells[levelColumn] != wordLevel {
			continue
		}
		page, pageErr := strconv.Atoi(cells[pageColumn])
		left, leftErr := strconv.Atoi(cells[leftColumn])
		width, widthErr := strconv.Atoi(cells[widthColumn])
		percent, percentErr := strconv.ParseFloat(cells[confidenceColumn], 64)
		if errors.Join(pageErr, leftErr, widthErr, percentErr) != nil || page < 1 || page > pages {
			return nil, fmt.Errorf("tesseract wrote %q, which is not a word on one of %d pages", row, pages)
		}
		words[page-1] = append(words[page-1], Word{
			Text:       strings.TrimSpace(cells[textColumn]),
			Left:       left,
			Right:      left + width,
			Confidence: percent / 100,
		})
	}
	return words, nil
}
