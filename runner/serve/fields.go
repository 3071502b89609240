package serve

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"strings"

	fastjson "github.com/goccy/go-json"
)

const expectedFields = `"command", "image" and optionally "windows", as JSON with the image in base64 or as a multipart form`

// fields are the parts of a request, whichever form it came in.
type fields struct {
	command        string
	image, windows []byte
}

// readFields takes any body but a multipart form for JSON, since many clients name no type or the wrong one.
func readFields(contentType string, body []byte) (fields, error) {
	if kind, parameters, _ := mime.ParseMediaType(contentType); kind == "multipart/form-data" {
		return readForm(multipart.NewReader(bytes.NewReader(body), parameters["boundary"]))
	}
	return readJSON(body)
}

func readForm(form *multipart.Reader) (fields, error) {
	parts := map[string][]byte{}
	for {
		part, err := form.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a form that was cut off
			return fields{command: string(parts["command"]), image: parts["image"], windows: parts["windows"]}, nil
		}
		if err != nil {
			return fields{}, err
		}
		name := part.FormName()
		if err := checkName(name); err != nil {
			return fields{}, err
		}
		if _, repeated := parts[name]; repeated {
			return fields{}, fmt.Errorf("the field %q is given twice", name)
		}
		if parts[name], err = io.ReadAll(part); err != nil {
			return fields{}, fmt.Errorf("the field %q: %w", name, err)
		}
	}
}

// readJSON uses a decoder that is several times faster on a large image than the standard one.
func readJSON(body []byte) (fields, error) {
	if !bytes.HasPrefix(bytes.TrimSpace(body), []byte("{")) {
		return fields{}, errors.New("the request is not a JSON object")
	}
	var members map[string]fastjson.RawMessage
	if err := fastjson.Unmarshal(body, &members); err != nil {
		return fields{}, fmt.Errorf("not valid JSON: %w", err)
	}
	for name := range members {
		if err := checkName(name); err != nil {
			return fields{}, err
		}
	}
	command, err := stringIn(members, "command")
	if err != nil {
		return fields{}, err
	}
	encoded, err := stringIn(members, "image")
	if err != nil {
		return fields{}, err
	}
	if strings.HasPrefix(encoded, "data:") {
		_, encoded, _ = strings.Cut(encoded, ",")
	}
	image, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return fields{}, fmt.Errorf("the image is not in base64: %w", err)
	}
	return fields{command: command, image: image, windows: members["windows"]}, nil
}

// stringIn returns "" for a member that is missing.
func stringIn(members map[string]fastjson.RawMessage, name string) (string, error) {
	var text string
	if written, ok := members[name]; ok && fastjson.Unmarshal(written, &text) != nil {
		return "", fmt.Errorf("the %s is not a JSON string", name)
	}
	return text, nil
}

// checkName keeps a misspelt field from being taken for one that was left out.
func checkName(name string) error {
	if name != "command" && name != "image" && name != "windows" {
		return fmt.Errorf("unknown field %q", name)
	}
	return nil
}
