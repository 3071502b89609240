package servicetest

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // a format that the services take
	_ "image/png"  // likewise
	"slices"
	"strings"

	_ "golang.org/x/image/webp" // likewise
)

// resultRole is the transcript's role for what answers a call.
const resultRole = "result"

// decode refuses a field that v lacks.
func decode(data []byte, v any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(v)
}

// A content is a list of parts, or a string in their place.
type content[Part any] struct {
	text  string
	parts []Part
}

func (c *content[Part]) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &c.text)
	}
	return decode(data, &c.parts)
}

// note adds a line to the transcript, unless text is empty.
func (r *Request) note(role, text string) {
	if text != "" {
		r.Transcript = append(r.Transcript, role+": "+text)
	}
}

func (r *Request) addText(role, text string) error {
	if text == "" {
		return errors.New("a part of text must not be empty")
	}
	r.note(role, text)
	return nil
}

func (r *Request) addPicture(role, mediaType, encoded string) error {
	data, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return fmt.Errorf("a picture is not base64: %w", err)
	}
	picture, format, err := image.Decode(bytes.NewReader(data))
	switch {
	case err != nil:
		return fmt.Errorf("a picture does not decode: %w", err)
	case mediaType != "image/"+format:
		return fmt.Errorf("a picture in %s is declared as %q", format, mediaType)
	case role != "user" && role != resultRole:
		return fmt.Errorf("the role %s takes no picture", role)
	}
	r.Pictures = append(r.Pictures, data)
	r.note(role, fmt.Sprintf("picture %dx%d", picture.Bounds().Dx(), picture.Bounds().Dy()))
	return nil
}

func (r *Request) addDataURL(role, address string) error {
	mediaType, encoded, _ := strings.Cut(strings.TrimPrefix(address, "data:"), ";base64,")
	return r.addPicture(role, mediaType, encoded)
}

// openCalls are the calls that still lack a result, each by all that its result must repeat.
type openCalls []string

func (c *openCalls) open(identity ...string) { *c = append(*c, strings.Join(identity, " ")) }

func (c *openCalls) answer(identity ...string) error {
	i := slices.Index(*c, strings.Join(identity, " "))
	if i < 0 {
		return fmt.Errorf("the result for %q matches none of the calls %q", identity, *c)
	}
	*c = slices.Delete(*c, i, i+1)
	return nil
}

func (c *openCalls) checkAnswered() error {
	if len(*c) > 0 {
		return fmt.Errorf("the calls %q have no result", *c)
	}
	return nil
}

// A schema is as much of a JSON schema as says whether its objects are closed.
type schema struct {
	Properties           map[string]schema
	Required             []string
	AdditionalProperties any
	Items                *schema
	AnyOf                []schema
	OneOf, AllOf         any
}

// A declaredSchema may have any keywords.
type declaredSchema struct{ *schema }

func (d *declaredSchema) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, &d.schema) }

// checkStrict applies the rules of OpenAI's strict mode.
func (s schema) checkStrict() error {
	if s.OneOf != nil || s.AllOf != nil {
		return errors.New("strict mode has no oneOf or allOf")
	}
	if s.Properties != nil && s.AdditionalProperties != false {
		return errors.New("in strict mode additionalProperties must be false")
	}
	children := slices.Clone(s.AnyOf)
	for name, property := range s.Properties {
		if !slices.Contains(s.Required, name) {
			return fmt.Errorf("in strict mode %q must be required", name)
		}
		children = append(children, property)
	}
	if s.Items != nil {
		children = append(children, *s.Items)
	}
	var errs []error
	for _, child := range children {
		errs = append(errs, child.checkStrict())
	}
	return errors.Join(errs...)
}

// arguments returns the call's arguments, to which a name may be added.
func (c Call) arguments() object {
	arguments := object{}
	if err := json.Unmarshal([]byte(cmp.Or(c.Arguments, "{}")), &arguments); err != nil {
		panic(err)
	}
	return arguments
}

func callID(r Request, i int) string { return fmt.Sprintf("call_%d_%d", len(r.Transcript), i) }
