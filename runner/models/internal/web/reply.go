package web

import (
	"encoding/json"
	"fmt"
)

// Count returns a token count, or nil if the provider left it out.
func Count(n int64, reported bool) *int {
	if !reported {
		return nil
	}
	return new(int(n))
}

// AppendCall adds a tool call to a reply's text, as a line that keeps the
// tool's name: the same arguments can mean a click or a scroll.
func AppendCall(text, name string, arguments []byte) string {
	if text != "" {
		text += "\n"
	}
	if len(arguments) == 0 {
		arguments = []byte("{}")
	}
	quoted, _ := json.Marshal(name) // a string always encodes
	return fmt.Sprintf(`%s{"name":%s,"arguments":%s}`, text, quoted, arguments)
}
