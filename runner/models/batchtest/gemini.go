package batchtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
)

func (s *Server) routeGemini(mux *http.ServeMux) {
	mux.Handle("POST /upload/v1beta/files", s.serve(Upload, s.startUpload))
	mux.Handle("POST /upload/{name}", s.serve(Upload, s.continueUpload))
	mux.HandleFunc("GET /v1beta/files/{name}", func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, "/download/"+strings.TrimSuffix(r.PathValue("name"), ":download"), http.StatusFound)
	})
	mux.Handle("GET /download/{name}", s.serve(Download, s.downloadGemini))
	mux.Handle("DELETE /v1beta/files/{name}", s.serve(Delete, s.deleteFile))
	mux.Handle("POST /v1beta/models/{call}", s.serve(Create, s.createGemini))
	mux.Handle("GET /v1beta/batches", s.serve(List, s.listGemini))
	mux.Handle("GET /v1beta/batches/{name}", s.poll(describeGemini))
}

func (s *Server) startUpload(w http.ResponseWriter, _ *http.Request) (any, error) {
	w.Header().Set("X-Goog-Upload-Url", s.URL+"/upload/"+s.newName("file"))
	return object{}, nil
}

func (s *Server) continueUpload(w http.ResponseWriter, r *http.Request) (any, error) {
	name := r.PathValue("name")
	chunk, err := io.ReadAll(r.Body)
	s.files[name] = append(s.files[name], chunk...)
	w.Header().Set("X-Goog-Upload-Status", "active")
	if strings.Contains(r.Header.Get("X-Goog-Upload-Command"), "finalize") {
		w.Header().Set("X-Goog-Upload-Status", "final")
	}
	return object{"file": object{"name": "files/" + name}}, err
}

func (s *Server) createGemini(_ http.ResponseWriter, r *http.Request) (any, error) {
	model, isBatch := strings.CutSuffix(r.PathValue("call"), ":batchGenerateContent")
	if !isBatch {
		return nil, refusal(http.StatusNotFound)
	}
	var body struct {
		Batch struct {
			DisplayName string
			InputConfig struct{ FileName string }
		}
	}
	if err := decode(r.Body, &body); err != nil {
		return nil, err
	}
	b := &batch{name: s.newName("job"), tag: body.Batch.DisplayName}
	for text := range bytes.Lines(s.files[strings.TrimPrefix(body.Batch.InputConfig.FileName, "files/")]) {
		var line struct {
			Key     string
			Request json.RawMessage
		}
		if err := decode(bytes.NewReader(text), &line); err != nil {
			return nil, err
		}
		path := "/v1beta/models/" + model + ":generateContent"
		b.items = append(b.items, &item{id: line.Key, path: path, body: line.Request})
	}
	if !s.hasRoom(len(b.items)) {
		return nil, refusal(http.StatusTooManyRequests)
	}
	err := s.accept(b, r.Header)
	return describeGemini(b), err
}

func describeGemini(b *batch) object {
	metadata := object{"displayName": b.tag}
	switch {
	case !b.hasEnded():
		metadata["state"] = "BATCH_STATE_RUNNING"
	case b.hasExpired():
		metadata["state"] = "BATCH_STATE_EXPIRED"
	default:
		metadata["state"] = "BATCH_STATE_SUCCEEDED"
		metadata["output"] = object{"responsesFile": "files/" + b.name}
	}
	return object{"name": "batches/" + b.name, "metadata": metadata}
}

func (s *Server) listGemini(_ http.ResponseWriter, r *http.Request) (any, error) {
	listed, next := s.page(r.FormValue("pageToken"), describeGemini)
	return object{"operations": listed, "nextPageToken": next}, nil
}

func (s *Server) downloadGemini(_ http.ResponseWriter, r *http.Request) (any, error) {
	b, err := s.find(r.PathValue("name"))
	if err != nil {
		return nil, err
	}
	if !b.hasEnded() || b.hasExpired() {
		return nil, errors.New("the batch has no results")
	}
	return b.lines(func(it *item) object {
		if it.status == http.StatusOK {
			return object{"key": it.id, "response": it.response}
		}
		line := object{}
		_ = json.Unmarshal(it.response, &line) // it holds the error
		line["key"] = it.id
		return line
	}), nil
}
