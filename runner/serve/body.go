package serve

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"github.com/focusbench/focusbench/runner/serve/loopback"
)

var errTooLarge = tooLarge("the request is over the limit of %d MB", MaxBytes>>20)

// readBody waits for room for r's body, and reads it. The caller releases its length from heldBytes.
func (h *Handler) readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	if r.ContentLength > MaxBytes {
		return nil, errTooLarge
	}
	room := r.ContentLength
	if room < 0 {
		room = MaxBytes
	}
	if err := h.heldBytes.Acquire(r.Context(), room); err != nil {
		return nil, err
	}
	// The wait for room is not the client's fault, so its time starts again.
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(loopback.ReadTimeout))
	body, err := readAll(r)
	h.heldBytes.Release(room - int64(len(body)))
	return body, err
}

// readAll returns no bytes with an error.
func readAll(r *http.Request) ([]byte, error) {
	body := bytes.NewBuffer(make([]byte, 0, max(r.ContentLength, 0)+bytes.MinRead))
	_, err := body.ReadFrom(io.LimitReader(r.Body, MaxBytes+1))
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, refuse(http.StatusRequestTimeout, "the request did not arrive within %v", loopback.ReadTimeout)
	case err != nil:
		return nil, badRequest("reading the request: %w", err)
	case body.Len() > MaxBytes:
		return nil, errTooLarge
	}
	return body.Bytes(), nil
}
