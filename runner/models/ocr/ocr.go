// Package ocr is an offline model: Tesseract and text matching. It sees a
// picture's pixels and the command, and nothing else.
//
// It finds targets whose visible text is in the command. It cannot see icons,
// and it understands an intent only where that shares words with a label.
package ocr

import (
	"context"
	"fmt"
	"strings"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/meter"
	"github.com/focusbench/focusbench/runner/models/ocr/internal/frames"
	"github.com/focusbench/focusbench/runner/models/ocr/internal/match"
	"github.com/focusbench/focusbench/runner/models/ocr/internal/tesseract"
	"github.com/focusbench/focusbench/runner/models/ocr/internal/text"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Model is a [focus.Detector] and a [focus.Locator]. It is safe for concurrent use.
type Model struct{ engine *tesseract.Engine }

// New returns the model, or says how to install what it lacks.
func New() (*Model, error) {
	engine, err := tesseract.Find(context.Background())
	if err != nil {
		return nil, fmt.Errorf("the ocr model cannot run: %w", err)
	}
	return &Model{engine}, nil
}

// Locate returns the middle of the text that best fits the command.
func (m *Model) Locate(ctx context.Context, q focus.Query) (focus.Location, error) {
	page, err := m.read(ctx, q.Picture)
	if err != nil {
		return focus.Location{}, err
	}
	matches := page.Find(q.Command)
	if len(matches) == 0 {
		return focus.Location{Absent: true, Reply: m.reply("no text fits the command")}, nil
	}
	best := matches[0]
	centre := geom.BoxOf[geom.Picture](best.Box).Centre()
	return focus.Location{Point: centre, Reply: m.reply(describe(page, best))}, nil
}

// Detect returns the window, dialog or menu that best fits the command. A
// frame's box depends on the picture alone, so commands can share its crop.
func (m *Model) Detect(ctx context.Context, q focus.Query) (focus.Detection, error) {
	page, err := m.read(ctx, q.Picture)
	if err != nil {
		return focus.Detection{}, err
	}
	choice, ok := page.Choose(q.Command)
	if !ok {
		return focus.Detection{Reply: m.reply("no window fits the command")}, nil
	}
	frame := page.Frames[choice.Frame]
	return focus.Detection{
		Found:       true,
		Application: frame.Title,
		Box:         geom.BoxOf[geom.Picture](frame.Box),
		Confidence:  choice.Confidence,
		Reply:       m.reply(describe(page, choice.Match)),
	}, nil
}

type pageKey focus.Picture

// read returns the picture's text and frames, which all calls on it share.
func (m *Model) read(ctx context.Context, picture focus.Picture) (*match.Page, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return meter.Share(ctx, pageKey(picture), func(ctx context.Context) (*match.Page, error) {
		pixels, err := picture.Pixels(ctx)
		if err != nil {
			return nil, err
		}
		phrases, err := text.Read(ctx, m.engine, pixels)
		if err != nil {
			return nil, err
		}
		return match.NewPage(phrases, frames.Find(pixels, phrases)), nil
	})
}

func (m *Model) reply(account string) focus.Reply {
	return focus.Reply{Text: account, Version: m.engine.Version}
}

func describe(page *match.Page, found match.Match) string {
	account := "no label fits"
	if found.Text != "" {
		account = fmt.Sprintf("read %q", found.Text)
	}
	if found.Frame >= 0 && page.Frames[found.Frame].Title != "" {
		account += fmt.Sprintf(" in %q", page.Frames[found.Frame].Title)
	}
	if len(found.Context) > 0 {
		account += fmt.Sprintf(", with %q in sight", strings.Join(found.Context, " "))
	}
	return fmt.Sprintf("%s (score %.2f)", account, found.Score)
}
