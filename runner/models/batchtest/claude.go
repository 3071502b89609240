package batchtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
)

var claudeID = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)

func (s *Server) routeClaude(mux *http.ServeMux) {
	mux.Handle("POST /v1/messages/batches", s.serve(Create, s.createClaude))
	mux.Handle("GET /v1/messages/batches", s.serve(List, s.listClaude))
	mux.Handle("GET /v1/messages/batches/{name}", s.poll(describeClaude))
	mux.Handle("GET /v1/messages/batches/{name}/results", s.serve(Download, s.downloadClaude))
}

func (s *Server) createClaude(_ http.ResponseWriter, r *http.Request) (any, error) {
	var body struct {
		Requests []struct {
			ID     string `json:"custom_id"`
			Params json.RawMessage
		}
	}
	if err := decode(r.Body, &body); err != nil {
		return nil, err
	}
	if r.ContentLength < 0 || r.ContentLength > 256e6 || len(body.Requests) > 100_000 {
		return nil, refusal(http.StatusRequestEntityTooLarge)
	}
	b := &batch{name: s.newName("msgbatch_")}
	for _, request := range body.Requests {
		if !claudeID.MatchString(request.ID) {
			return nil, fmt.Errorf("the custom_id %q is not valid", request.ID)
		}
		b.items = append(b.items, &item{id: request.ID, path: "/v1/messages", body: request.Params})
	}
	err := s.accept(b, r.Header)
	return describeClaude(b), err
}

func describeClaude(b *batch) object {
	described := object{"id": b.name, "created_at": b.created}
	described["processing_status"] = "in_progress"
	described["request_counts"] = object{"processing": len(b.items)}
	if b.hasEnded() {
		described["processing_status"] = "ended"
		described["request_counts"] = object{"succeeded": len(b.items)}
	}
	return described
}

func (s *Server) listClaude(_ http.ResponseWriter, r *http.Request) (any, error) {
	listed, next := s.page(r.FormValue("after_id"), describeClaude)
	return object{"data": listed, "has_more": next != "", "last_id": next}, nil
}

func (s *Server) downloadClaude(_ http.ResponseWriter, r *http.Request) (any, error) {
	b, err := s.find(r.PathValue("name"))
	if err != nil {
		return nil, err
	}
	if !b.hasEnded() {
		return nil, errors.New("the batch has not ended")
	}
	return b.lines(func(it *item) object {
		result := object{"type": "succeeded", "message": it.response}
		if it.fate == Expired {
			result = object{"type": "expired"}
		} else if it.status != http.StatusOK {
			result = object{"type": "errored", "error": it.response}
		}
		return object{"custom_id": it.id, "result": result}
	}), nil
}
