package loopback

import (
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"time"
)

const (
	writeTimeout   = 10 * time.Second
	discardTimeout = 2 * time.Second
)

// Reply answers with value as a line of JSON. A client that has gone, or does not read, gets nothing.
func Reply(w http.ResponseWriter, status int, value any) {
	text, err := json.Marshal(value)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	text = append(text, '\n')
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(text)))
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(writeTimeout))
	w.WriteHeader(status)
	_, _ = w.Write(text)
}

// Refuse answers at once with {"error": message}, and ends the connection. It first discards what
// is still being sent, since many clients read no answer until they have sent everything.
func Refuse(w http.ResponseWriter, r *http.Request, status int, message string) {
	connection := http.NewResponseController(w)
	_ = connection.EnableFullDuplex()
	w.Header().Set("Connection", "close")
	Reply(w, status, map[string]string{"error": message})
	_ = connection.Flush()
	_ = connection.SetReadDeadline(time.Now().Add(discardTimeout))
	_, _ = io.Copy(io.Discard, r.Body)
}
