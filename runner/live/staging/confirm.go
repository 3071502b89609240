package staging

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/focusbench/focusbench/runner/desktop"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/scenes"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// Evidence is how an application has shown that a widget is in its box.
type Evidence string

// The kinds of evidence.
const (
	Unconfirmed Evidence = ""
	// Highlight means that the pointer lights the widget up.
	Highlight Evidence = "highlight"
	// Cursor means that the cursor changes its shape at the box's edges.
	Cursor Evidence = "cursor"
	// HoverState means that the application reports the widget as selected while the pointer is in the box.
	HoverState Evidence = "hover state"
	// Click means that a click in the box selects or focuses the widget, or does what the scene expects.
	Click Evidence = "click"
)

// A Proof is what an application has shown of a widget's place.
type Proof struct {
	Evidence Evidence
	// Offset is how far the widget is from where the application reports it.
	Offset Offset
}

// A Claim is that a target is in a widget's box. [Instance.Confirm] sets the other fields.
type Claim struct {
	Target scenes.Target
	Widget Widget

	// Decided is unset if an earlier check may have spoilt this one, which needs a new instance.
	Decided bool
	Proof   Proof
	// Fault says what was seen, if that shows the box to be wrong.
	Fault error

	// stray is a highlight of the widget's size that lies across an edge of its box.
	stray geom.ScreenBox
}

// How long an application gets to react to the pointer: at first, and when that has shown nothing.
const (
	quickReaction = 40 * time.Millisecond
	slowReaction  = 150 * time.Millisecond
)

// Confirm checks claims about now, the instance's latest snapshot, against the applications. It decides at least
// one, and mends the boxes that it proves to be offset. It closes menus, raises windows and clicks, so the instance
// is of no use afterwards, and must not be on a borrowed display.
func (s *Instance) Confirm(ctx context.Context, now *Snapshot, claims []*Claim) error {
	// From the top down, so that a menu is checked before it is closed.
	claims = slices.Clone(claims)
	depth := func(c *Claim) int { return len(now.Windows.Above(c.Widget.Window)) }
	slices.SortStableFunc(claims, func(a, b *Claim) int { return cmp.Compare(depth(a), depth(b)) })
	p := probe{Instance: s, now: now, quiet: quickReaction}
	for _, check := range []func(context.Context, *Claim) error{p.checkByHover, p.checkByClick} {
		for _, c := range claims {
			if c.Decided {
				continue
			}
			if err := check(ctx, c); err != nil {
				return fmt.Errorf("checking %v: %w", c.Target, err)
			}
		}
	}
	return nil
}

func (p probe) checkByHover(ctx context.Context, c *Claim) error {
	if c.Target.Box != nil {
		return nil
	}
	w, err := p.expose(ctx, c.Widget)
	if err != nil {
		return err
	}
	var proof Proof
	for _, quiet := range []time.Duration{quickReaction, slowReaction} {
		p.quiet = quiet
		if proof, c.stray, err = p.hoverProof(ctx, w); err != nil {
			return err
		}
		if proof.Evidence != Unconfirmed || selectedByClick(w) {
			break
		}
	}
	// A click in a menu would close it.
	if proof.Evidence != Unconfirmed || w.Window.Type == screen.Menu {
		p.decide(c, proof)
	}
	return nil
}

func (p probe) hoverProof(ctx context.Context, w Widget) (proof Proof, stray geom.ScreenBox, err error) {
	if w.Window.Type == screen.Menu {
		proof, err = p.stateProof(ctx, w, HoverState)
		if proof.Evidence != Unconfirmed || err != nil {
			return proof, stray, err
		}
	}
	proof.Evidence, err = p.hoverAt(ctx, w, Offset{})
	if proof.Evidence != Unconfirmed || selectedByClick(w) || err != nil {
		return proof, stray, err
	}
	return p.hoverNear(ctx, w)
}

func (p probe) checkByClick(ctx context.Context, c *Claim) error {
	fresh := !p.used
	p.used = true
	p.quiet = 2 * quickReaction
	w, err := p.expose(ctx, c.Widget)
	if err != nil {
		return err
	}
	var proof Proof
	if c.Target.Box != nil {
		proof, err = p.expectProof(ctx, w, c.Target)
	} else {
		proof, err = p.stateProof(ctx, w, Click)
	}
	switch {
	case err != nil && !IsUnmet(err):
		return err
	case proof.Evidence == Unconfirmed && !fresh:
		return nil
	case err != nil:
		c.Decided = true
		c.Fault = fmt.Errorf("%v is not confirmed: %w", c.Target, err)
		return nil
	}
	p.decide(c, proof)
	return nil
}

// decide ends a claim with a proof, whose offset is from the claim's box.
func (p probe) decide(c *Claim, proof Proof) {
	c.Decided = true
	if proof.Evidence == Unconfirmed && !c.stray.Empty() {
		c.Fault = fmt.Errorf("%v is not at %v: the pointer there lights up %v, and no offset could be proven",
			c.Target, c.Widget.Box, c.stray)
	}
	if proof.Offset != (Offset{}) {
		p.now.mend(c.Widget.ID, c.Widget.Offset.plus(proof.Offset))
		c.Widget = p.now.widget(c.Widget.ID)
	}
	c.Proof = Proof{Evidence: proof.Evidence, Offset: c.Widget.Offset}
	if c.Widget.Box.Empty() {
		c.Fault = fmt.Errorf("%v is hidden: it is drawn %v from where it is reported", c.Target, c.Widget.Offset)
	}
}

// mend gives a node an offset, whatever it had, and cuts the boxes anew.
func (s *Snapshot) mend(id string, offset Offset) {
	had := s.widget(id).Offset
	s.layout.offsets[id] = s.layout.offsets[id].plus(Offset{X: offset.X - had.X, Y: offset.Y - had.Y})
	s.place()
}

// widget returns the widget with the given ID, or the zero widget.
func (s *Snapshot) widget(id string) Widget {
	i := slices.IndexFunc(s.Widgets, func(w Widget) bool { return w.ID == id })
	if i < 0 {
		return Widget{}
	}
	return s.Widgets[i]
}

// expose lets the pointer reach a widget, by closing menus and raising its window unless it is in a menu.
// It returns the widget with the box that is then uncovered, which is empty if its window has moved or closed.
func (p probe) expose(ctx context.Context, w Widget) (Widget, error) {
	if w.Window.Type == screen.Menu {
		return w, nil
	}
	if err := p.closeMenus(ctx); err != nil {
		return w, err
	}
	if err := p.Desktop.Display.Activate(w.Window.ID); err != nil {
		return w, err
	}
	if _, err := p.Desktop.SettleArea(ctx, w.Box.Rect(), p.quiet); err != nil {
		return w, err
	}
	windows, err := p.Desktop.Display.Windows()
	above := slices.DeleteFunc(slices.Clone(windows.Above(w.Window)), func(o desktop.Window) bool { return o.Unlisted })
	w.Box = uncovered(w.drawn, above)
	if now, _ := windows.ByID(w.Window.ID); now.Frame != w.Window.Frame {
		w.Box = geom.ScreenBox{}
	}
	return w, err
}

// closeMenus presses Escape while a menu is open, since a menu keeps the pointer from all other windows.
func (s *Instance) closeMenus(ctx context.Context) error {
	const deepest = 5
	for range deepest {
		windows, err := s.Desktop.Display.Windows()
		open := slices.ContainsFunc(windows, func(w desktop.Window) bool { return w.Type == screen.Menu && !w.Unlisted })
		if !open || err != nil {
			return err
		}
		if err := s.sendKeys(desktop.Press{Keys: []desktop.Key{desktop.KeyEscape}}); err != nil {
			return err
		}
		if err := s.Desktop.AwaitIdle(ctx); err != nil {
			return err
		}
	}
	return nil
}
