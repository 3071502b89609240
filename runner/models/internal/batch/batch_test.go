package batch

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/focusbench/focusbench/runner/models/chat"
)

type smallService struct{ Service }

func (smallService) Traits() Traits { return Traits{Requests: 3, Bytes: 1000 + 2*mostLayout} }

func TestBatchesKeepToTheirLimitsAndToOneKind(t *testing.T) {
	completions := kind{model: &Model{Service: smallService{}}}
	responses := kind{model: completions.model, api: chat.Responses}
	var items []*item
	for _, size := range []int64{1, 1, 1, 500, 500, 500, 501, 9000, 1} {
		items = append(items, &item{kind: completions, body: io.NewSectionReader(nil, 0, size)})
	}
	items = slices.Insert(items, 1, &item{kind: responses, body: items[0].body})
	var sizes []int
	for _, g := range split(items) {
		sizes = append(sizes, len(g.items))
	}
	if want := []int{3, 1, 2, 1, 1, 1, 1}; !slices.Equal(sizes, want) {
		t.Errorf("got %v, want %v", sizes, want)
	}
}

func FuzzABodyBecomesOneLineOfTheSameJSON(f *testing.F) {
	f.Add("{\"a\":\r\n [1, \"b\\n{id}\"]}\n")
	s, err := openSpool(filepath.Join(f.TempDir(), "spool"))
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(s.close)
	f.Fuzz(func(t *testing.T, body string) {
		var want, got bytes.Buffer
		if json.Compact(&want, []byte("["+body+"]")) != nil {
			return
		}
		stored, err := s.add([]byte(body))
		if err != nil {
			t.Fatal(err)
		}
		reader, size := Input{items: []*item{{body: stored}}}.Open(Layout{Before: "[", After: "]"})
		line, _ := io.ReadAll(reader)
		if json.Compact(&got, line) != nil || got.String() != want.String() || int64(len(line)) != size ||
			bytes.ContainsAny(line, "\r\n") {
			t.Errorf("%q became %q, of %d bytes", body, line, size)
		}
	})
}

type idLine struct{ ID string }

func (l idLine) Result() Result { return Result{ID: l.ID} }

func TestResultsThatAreCutOffOrAreAnErrorPageAreNotTaken(t *testing.T) {
	for _, text := range []string{"{\"id\":\"a\"}\n{\"id\":", `{"error":{"code":503}}`, "<html>"} {
		if results, err := ReadResults[idLine](strings.NewReader(text)); err == nil {
			t.Errorf("%q gave %v", text, results)
		}
	}
}

func TestADamagedRecordIsNamed(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, tagPrefix+"a.json")
	for _, text := range []string{"", "null", `{"tag":"a","requests":2,"entries":[{}]}`} {
		if err := os.WriteFile(path, []byte(text), privateFile); err != nil {
			t.Fatal(err)
		}
		if _, err := readRecords(dir); err == nil || !strings.Contains(err.Error(), path+" is damaged") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}
