package batchtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"path"
)

func (s *Server) routeOpenAI(mux *http.ServeMux) {
	mux.Handle("POST /files", s.serve(Upload, s.uploadOpenAI))
	mux.Handle("GET /files/{name}/content", s.serve(Download, s.downloadOpenAI))
	mux.Handle("DELETE /files/{name}", s.serve(Delete, s.deleteFile))
	mux.Handle("POST /batches", s.serve(Create, s.createOpenAI))
	mux.Handle("GET /batches", s.serve(List, s.listOpenAI))
	mux.Handle("GET /batches/{name}", s.poll(s.describeOpenAI))
}

func (s *Server) uploadOpenAI(_ http.ResponseWriter, r *http.Request) (any, error) {
	file, header, err := r.FormFile("file")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if r.FormValue("purpose") != "batch" || path.Ext(header.Filename) != ".jsonl" || header.Size > 200e6 {
		return nil, errors.New("a batch's file is .jsonl, of up to 200 MB, with the purpose batch")
	}
	name := s.newName("file-")
	s.files[name], err = io.ReadAll(file)
	return object{"id": name}, err
}

func (s *Server) downloadOpenAI(_ http.ResponseWriter, r *http.Request) (any, error) {
	data := s.files[r.PathValue("name")]
	if data == nil {
		return nil, refusal(http.StatusNotFound)
	}
	return data, nil
}

func (s *Server) createOpenAI(_ http.ResponseWriter, r *http.Request) (any, error) {
	var body struct {
		Input    string `json:"input_file_id"`
		Window   string `json:"completion_window"`
		Endpoint string
		Metadata map[string]string
	}
	if err := decode(r.Body, &body); err != nil {
		return nil, err
	}
	items, err := readOpenAI(s.files[body.Input], body.Endpoint)
	if err != nil {
		return nil, err
	}
	if body.Window != "24h" || len(items) > 50_000 {
		return nil, errors.New("a batch has 24h, and up to 50,000 requests")
	}
	b := &batch{name: s.newName("batch_"), input: body.Input, items: items, refused: !s.hasRoom(len(items))}
	err = s.accept(b, r.Header)
	s.writeOpenAI(b)
	return s.describeOpenAI(b), err
}

func readOpenAI(file []byte, endpoint string) (items []*item, err error) {
	models := map[string]bool{}
	for text := range bytes.Lines(file) {
		var line struct {
			ID          string `json:"custom_id"`
			Method, URL string
			Body        json.RawMessage
		}
		var call struct{ Model string }
		if err := errors.Join(decode(bytes.NewReader(text), &line), json.Unmarshal(line.Body, &call)); err != nil {
			return nil, err
		}
		models[call.Model] = true
		if line.Method != http.MethodPost || line.URL != endpoint || len(models) > 1 || len(line.ID) > 64 {
			return nil, errors.New("every line is a POST to the batch's endpoint, for one model, with a short id")
		}
		items = append(items, &item{id: line.ID, path: line.URL, body: line.Body})
	}
	return items, nil
}

// writeOpenAI makes the file of a batch's answers and that of its failures, unless they would be empty.
func (s *Server) writeOpenAI(b *batch) {
	for suffix, holdsAnswers := range map[string]bool{"-output": true, "-error": false} {
		lines := b.lines(func(it *item) object {
			if (it.status == http.StatusOK) != holdsAnswers {
				return nil
			}
			if it.fate == Expired {
				expiry := object{"code": "batch_expired", "message": "too late"}
				return object{"custom_id": it.id, "response": nil, "error": expiry}
			}
			response := object{"status_code": it.status, "body": it.response}
			return object{"custom_id": it.id, "response": response, "error": nil}
		})
		if len(lines) > 0 && !b.refused {
			s.files[b.name+suffix] = lines
		}
	}
}

func (s *Server) describeOpenAI(b *batch) object {
	described := object{"id": b.name, "input_file_id": b.input, "status": "completed"}
	switch {
	case !b.hasEnded():
		described["status"] = "validating"
		return described
	case b.refused:
		described["status"] = "failed"
		described["errors"] = object{"data": []object{{"code": "token_limit_exceeded", "message": "too many are enqueued"}}}
	case b.hasExpired():
		described["status"] = "expired"
	}
	for _, kind := range []string{"output", "error"} {
		if file := b.name + "-" + kind; s.files[file] != nil {
			described[kind+"_file_id"] = file
		}
	}
	return described
}

func (s *Server) listOpenAI(_ http.ResponseWriter, r *http.Request) (any, error) {
	listed, next := s.page(r.FormValue("after"), s.describeOpenAI)
	return object{"data": listed, "has_more": next != ""}, nil
}
