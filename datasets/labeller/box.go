package labeller

import (
	"encoding/json"
	"errors"
	"net/http"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// OneBox returns the handler of a page on which the user drags the target of one command. The channel
// gets that box or, if they cancel, the zero box. The page changes no file.
func OneBox(command string, picture screen.File, size geom.Size) (http.Handler, <-chan geom.ScreenBox) {
	answer := make(chan geom.ScreenBox, 1)
	mux := pageFiles()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) { http.ServeFileFS(w, r, assets, "assets/box.html") })
	mux.HandleFunc("GET /question", func(w http.ResponseWriter, _ *http.Request) {
		reply(w, http.StatusOK, map[string]any{"command": command, "size": size, "picture": picture.Data, "type": picture.MediaType()})
	})
	mux.HandleFunc("POST /answer", func(w http.ResponseWriter, r *http.Request) {
		const longest = 1 << 10
		var box geom.ScreenBox
		err := json.NewDecoder(http.MaxBytesReader(w, r.Body, longest)).Decode(&box)
		if err != nil || box != (geom.ScreenBox{}) && (box.Empty() || !size.Box().Covers(box)) {
			refuse(w, http.StatusBadRequest, errors.New("that is no box on the screenshot"))
			return
		}
		select {
		case answer <- box:
			reply(w, http.StatusOK, box)
		default:
			refuse(w, http.StatusConflict, errors.New("another page has answered"))
		}
	})
	return guarded(mux), answer
}
