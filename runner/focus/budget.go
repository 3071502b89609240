package focus

import (
	"cmp"

	"github.com/focusbench/focusbench/runner/models/tokens"
	"github.com/focusbench/focusbench/scenarios/geom"
)

// A Budget says how large and how faithful an agent's pictures are. The zero value sends them as they are.
type Budget struct {
	// Tokens caps each picture, or is 0 for no cap. Nothing is enlarged.
	Tokens int
	// FirstLook, if not 0, replaces Tokens for a picture that only decides where to look next.
	FirstLook int
	// JPEG is the quality, from 1 to 100, at which pictures are compressed, or 0 to lose nothing.
	JPEG int
}

// A Sizer is a model with its own way of counting a picture's tokens. For any other, a token is 32×32 pixels.
type Sizer interface {
	// SizeFor returns the size at which the model is to be given a picture that may cost so many tokens.
	SizeFor(picture geom.Size, tokens int) geom.Size
}

func (b Budget) firstLook() int { return cmp.Or(b.FirstLook, b.Tokens) }

// capped returns view at the size that keeps to most tokens for model. 0 is no cap.
func capped(view geom.View, model any, most int) geom.View {
	if most == 0 {
		return view
	}
	return view.Scaled(SizeFor(model, view.Size, most))
}

// SizeFor is [Sizer.SizeFor] for any model.
func SizeFor(model any, picture geom.Size, most int) geom.Size {
	if sizer, ok := model.(Sizer); ok {
		return sizer.SizeFor(picture, most)
	}
	return tokens.Within(tokens.Plain, picture, most)
}
