package main

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

var (
	red  = color.RGBA{R: 255, A: 255}
	blue = color.RGBA{B: 255, A: 255}
)

// writeShapes makes a dataset of screens that each show a red target in a blue
// window, with an "easy" and a "hard" command about it.
func writeShapes(dir string, screens int) error {
	for i := range screens {
		img := image.NewRGBA(image.Rect(0, 0, 400, 300))
		window := image.Rect(0, 0, 160, 120).Add(image.Pt(100+i%100, 100+i/100))
		target := image.Rect(40, 40, 70, 60).Add(window.Min)
		draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(img, window, image.NewUniform(blue), image.Point{}, draw.Src)
		draw.Draw(img, target, image.NewUniform(red), image.Point{}, draw.Src)
		file, err := screen.Encode(img)
		if err != nil {
			return err
		}
		frame := geom.BoxOf[geom.Screen](window)
		targets := []scenarios.Target{{Box: geom.BoxOf[geom.Screen](target), Window: frame}}
		err = datasets.Add(dir, fmt.Sprintf("s%02d", i), file, screen.Windows{{ID: 1, Title: "Shapes", Type: screen.Normal, Frame: frame, Focused: true}},
			[]scenarios.Scenario{{Command: "easy", Targets: targets, Category: scenarios.SingleApp}, {Command: "hard", Targets: targets, Category: scenarios.Dialog}})
		if err != nil {
			return err
		}
	}
	return nil
}

// A seer is an OpenAI-compatible server that finds the shapes in the picture
// that it is sent. A prompt that says "sloppy" makes it miss hard commands, and
// the model "per-mille" answers in thousandths whatever it is asked.
type seer struct {
	URL string
	// refuse, if set, may answer the nth request with an HTTP status instead.
	refuse func(n int) int

	mu                       sync.Mutex
	requests, served, tokens int
}

func newSeer(t interface{ Cleanup(func()) }, refuse func(n int) int) *seer {
	s := &seer{refuse: refuse}
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

func (s *seer) counts() (served, tokens int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.served, s.tokens
}

func (s *seer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Model    string
		Messages [1]struct {
			Content [2]struct {
				Text  string
				Image struct{ URL string } `json:"image_url"`
			}
		}
	}
	if json.NewDecoder(r.Body).Decode(&request) != nil {
		return
	}
	content := request.Messages[0].Content
	if content[0].Text != "" { // no picture: a choice of window
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprint(w, `{"choices":[{"message":{"content":"{\"window\": 1}"}}],"usage":{"prompt_tokens":8}}`)
		return
	}
	_, encoded, _ := strings.Cut(content[0].Image.URL, ",")
	data, _ := base64.StdEncoding.DecodeString(encoded)
	img, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.requests++; s.refuse != nil {
		if status := s.refuse(s.requests); status != 0 {
			http.Error(w, `{"error":{"message":"refused `+r.Header.Get("Authorization")+`"}}`, status)
			return
		}
	}
	tokens := img.Bounds().Dx() * img.Bounds().Dy() / 100
	s.served, s.tokens = s.served+1, s.tokens+tokens
	w.Header().Set("Content-Type", "application/json")
	fmt.Fprintf(w, `{"model":"seer-1","choices":[{"message":{"content":%q}}],"usage":{"prompt_tokens":%d,"completion_tokens":10}}`,
		answer(request.Model, content[1].Text, img), tokens)
}

func answer(model, prompt string, img image.Image) string {
	if strings.Contains(prompt, "found_target_application") {
		w := find(img, blue)
		return fmt.Sprintf(`{"bounding_box":{"x":%v,"y":%v,"width":%v,"height":%v},"confidence":0.9}`, w.X, w.Y, w.W, w.H)
	}
	at := find(img, red).Centre()
	if isTooSmallFor(model, img, at) {
		return `{"x":1,"y":1}`
	}
	if strings.Contains(prompt, "sloppy") && strings.Contains(prompt, "hard") {
		at.X += 40
	}
	if size := img.Bounds().Size(); model == "per-mille" {
		at.X, at.Y = 1000*at.X/float64(size.X), 1000*at.Y/float64(size.Y)
	}
	return fmt.Sprintf(`{"x":%v,"y":%v}`, at.X, at.Y)
}

func find(img image.Image, colour color.RGBA) geom.PictureBox {
	var found image.Rectangle
	pixels := img.(*image.RGBA)
	for at := 0; ; at += 4 {
		next := bytes.Index(pixels.Pix[at:], []byte{colour.R, colour.G, colour.B, colour.A})
		if next < 0 {
			return geom.BoxOf[geom.Picture](found)
		}
		if at += next; at%4 != 0 {
			at -= at % 4
			continue
		}
		x, y := at%pixels.Stride/4, at/pixels.Stride
		found = found.Union(image.Rect(x, y, x+1, y+1))
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
