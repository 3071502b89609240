// Package labeller is the page on which people label screenshots.
//
// [New] gives its handler, and [OneBox] that of a smaller page. They trust every request, so serve them with package loopback.
package labeller

import (
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"net/http"

	"github.com/focusbench/focusbench/datasets"
	"github.com/focusbench/focusbench/scenarios"
	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/textfile"
	"github.com/focusbench/focusbench/scenarios/viewer"
)

//go:embed assets
var assets embed.FS

// Options say what the page opens on.
type Options struct {
	// Title names the dataset.
	Title string
	// Missed, if it is not nil, has a key for each scenario to look at first, with where models clicked.
	Missed map[string][]geom.ScreenPoint
}

type server struct {
	editor  *datasets.Editor
	options Options
}

// New returns the handler of the page that changes a dataset through editor.
func New(editor *datasets.Editor, options Options) http.Handler {
	s := server{editor, options}
	mux := pageFiles()
	mux.HandleFunc("GET /state", s.state)
	mux.HandleFunc("GET /picture", s.picture)
	mux.HandleFunc("POST /change", s.change)
	return guarded(mux)
}

func pageFiles() *http.ServeMux {
	page, _ := fs.Sub(assets, "assets") // embedded
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.Handle("GET /viewer.js", http.FileServerFS(viewer.Files))
	mux.Handle("GET /viewer.css", http.FileServerFS(viewer.Files))
	return mux
}

// guarded keeps a page from loading anything of another site's, and from being shown inside one.
func guarded(mux http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src blob: data:; frame-ancestors 'none'")
		mux.ServeHTTP(w, r)
	})
}

// state answers with no content if the version that the page has is current.
func (s server) state(w http.ResponseWriter, r *http.Request) {
	if version, err := s.editor.Version(); err == nil && version == r.FormValue("version") {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	state, err := s.editor.State()
	if err != nil {
		refuse(w, http.StatusUnprocessableEntity, err)
		return
	}
	reply(w, http.StatusOK, struct {
		datasets.State
		Title      string                        `json:"title"`
		Notice     string                        `json:"notice"`
		Categories []scenarios.Category          `json:"categories"`
		Missed     map[string][]geom.ScreenPoint `json:"missed"`
	}{state, s.options.Title, s.editor.Notice, scenarios.Categories, s.options.Missed})
}

func (s server) picture(w http.ResponseWriter, r *http.Request) {
	loaded, err := s.editor.Screen(r.FormValue("name"))
	if err != nil {
		refuse(w, http.StatusNotFound, err)
		return
	}
	file, err := viewer.Picture(loaded)
	if err != nil {
		refuse(w, http.StatusNotFound, err)
		return
	}
	w.Header().Set("Content-Type", "image/"+file.Format)
	_, _ = w.Write(file.Data) // the page has moved on
}

func (s server) change(w http.ResponseWriter, r *http.Request) {
	const longest = 8 * textfile.MaxRowBytes // two rows, quoted
	var c datasets.Change
	if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, longest)).Decode(&c); err != nil {
		refuse(w, http.StatusBadRequest, err)
		return
	}
	result, err := s.editor.Apply(c)
	conflict, conflicts := errors.AsType[*datasets.Conflict](err)
	switch {
	case conflicts:
		reply(w, http.StatusConflict, map[string]any{"error": err.Error(), "entry": conflict.Entry})
	case err != nil:
		refuse(w, http.StatusUnprocessableEntity, err)
	default:
		reply(w, http.StatusOK, result)
	}
}

func refuse(w http.ResponseWriter, status int, err error) {
	reply(w, status, map[string]string{"error": err.Error()})
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the page asks again
}
