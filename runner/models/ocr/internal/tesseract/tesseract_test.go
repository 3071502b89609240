package tesseract

import (
	"bytes"
	"image"
	"reflect"
	"testing"

	"golang.org/x/image/tiff"
)

func TestFirstPageDecodes(t *testing.T) {
	page := &image.Gray{Pix: []uint8{0, 100, 255}, Stride: 3, Rect: image.Rect(0, 0, 3, 1)}
	got, err := tiff.Decode(bytes.NewReader(encodePages([]*image.Gray{page, image.NewGray(image.Rect(0, 0, 2, 2))})))
	if err != nil || !reflect.DeepEqual(got, page) {
		t.Errorf("got %+v, %v; want %+v", got, err, page)
	}
}

func TestParseTable(t *testing.T) {
	const table = "level\tpage_num\tblock_num\tpar_num\tline_num\tword_num\tleft\ttop\twidth\theight\tconf\ttext\r\n" +
		"4\t2\t1\t1\t1\t0\t0\t0\t90\t36\t-1\t\r\n" +
		"5\t2\t1\t1\t1\t1\t4\t7\t50\t22\t75.0\t\"Save\r\n"
	got, err := parseTable(table, 2)
	if want := [][]Word{nil, {{`"Save`, 4, 54, 0.75}}}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
	if _, err := parseTable(table, 1); err == nil {
		t.Error("a word on a page that was not sent gave no error")
	}
}
