package geom

// A View ties a picture to the part of the screen that it shows.
type View struct {
	// Crop is the part of the screen, in whole pixels.
	Crop ScreenBox `json:"crop"`
	// Size is the picture's size. It differs from the crop's when the picture is scaled.
	Size Size `json:"size"`
}

// ViewOf returns an unscaled view of box, rounded to whole pixels.
func ViewOf(box ScreenBox) View {
	r := box.Rect()
	return View{Crop: BoxOf[Screen](r), Size: Size{r.Dx(), r.Dy()}}
}

// Scaled returns a view of the same crop as a picture of the given size.
func (v View) Scaled(size Size) View { return View{Crop: v.Crop, Size: size} }

// ToCrop undoes the picture's scaling.
func (v View) ToCrop(p PicturePoint) CropPoint {
	return CropPoint{p.X * (v.Crop.W / float64(v.Size.W)), p.Y * (v.Crop.H / float64(v.Size.H))}
}

// ToScreen adds the crop's offset. It does not clamp p to the crop.
func (v View) ToScreen(p CropPoint) ScreenPoint {
	return ScreenPoint{p.X + v.Crop.X, p.Y + v.Crop.Y}
}

// ToPicture returns where the picture shows p.
func (v View) ToPicture(p ScreenPoint) PicturePoint {
	return PicturePoint{
		X: (p.X - v.Crop.X) * (float64(v.Size.W) / v.Crop.W),
		Y: (p.Y - v.Crop.Y) * (float64(v.Size.H) / v.Crop.H),
	}
}

// Translate returns the screen position of p, or false if p is not in the
// picture. A point on the picture's edge lands on the crop's outermost pixel,
// never on the pixel beyond.
func (v View) Translate(p PicturePoint) (ScreenPoint, bool) {
	if !PictureBox(v.Size.Box()).Contains(p) {
		return ScreenPoint{}, false
	}
	c := v.ToCrop(p)
	return v.ToScreen(CropPoint{within(c.X, v.Crop.W), within(c.Y, v.Crop.H)}), true
}

func within(at, length float64) float64 {
	if at >= length-slack {
		return length - 0.5
	}
	return max(at, 0)
}

// TranslateBox returns the screen area of b. It does not clip b to the crop,
// and a negative side stays negative.
func (v View) TranslateBox(b PictureBox) ScreenBox {
	corner := v.ToScreen(v.ToCrop(b.Min()))
	sides := v.ToCrop(PicturePoint{b.W, b.H})
	return ScreenBox{X: corner.X, Y: corner.Y, W: sides.X, H: sides.Y}
}

// ToPictureBox returns where the picture shows b.
func (v View) ToPictureBox(b ScreenBox) PictureBox {
	return Between(v.ToPicture(b.Min()), v.ToPicture(b.Max()))
}
