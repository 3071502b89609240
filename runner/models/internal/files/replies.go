package files

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/protocol"
	"github.com/focusbench/focusbench/scenarios/textfile"
)

// A reply is a line of the replies file.
type reply struct {
	protocol.Response
	line int
}

// outcome returns what the reply gives a trial. Asking again at once would give the same.
func (r reply) outcome() (focus.Reply, error) {
	r.Reply.Untimed = true
	if fault, failed := errors.AsType[*chat.Fault](r.Err); failed {
		return r.Reply, &chat.Fault{Severity: chat.Rejected, Lost: fault.Lost, Message: fault.Message}
	}
	return r.Reply, nil
}

// readReplies returns the replies at path by their ids. An answer replaces an error, but not another answer.
func readReplies(path string) (map[string]reply, error) {
	replies := map[string]reply{}
	err := eachRow(path, func(row textfile.Row) error {
		id, r, err := parseReply(row)
		if err != nil {
			return err
		}
		earlier, repeated := replies[id]
		switch {
		case !repeated || earlier.Err != nil:
			replies[id] = r
		case r.Err == nil && r.Reply.Text != earlier.Reply.Text:
			return fmt.Errorf("line %d answers %s differently; delete one of the two", earlier.line, r.ID)
		}
		return nil
	})
	return replies, err
}

func parseReply(row textfile.Row) (id string, r reply, err error) {
	var line bytes.Buffer
	if err := json.Compact(&line, row.JSON); err != nil {
		return "", reply{}, fmt.Errorf("not JSON, with one reply to a line: %w", err)
	}
	response, err := protocol.Read(line.String())
	if err != nil {
		return "", reply{}, err
	}
	if json.Unmarshal(response.ID, &id) != nil {
		return "", reply{}, errors.New("the id is not that of a request, which is a string")
	}
	if fault, ok := errors.AsType[*chat.Fault](response.Err); ok && fault.Severity == chat.Rejected {
		return "", reply{}, fault
	}
	return strings.TrimSpace(id), reply{Response: response, line: row.Line}, nil
}
