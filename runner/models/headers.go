package models

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"
)

// Headers are sent with each of a model's requests. A value may name ${VARIABLES}, which are taken to hold secrets.
type Headers map[string]string

var (
	secretHeader = regexp.MustCompile(`(?i)auth|key|token|secret|passw|cookie|signature|credential`)
	// framingHeaders are written by the HTTP client.
	framingHeaders = []string{"host", "content-length", "transfer-encoding", "accept-encoding", "connection"}
)

// ParseHeaders reads lines such as "Name: value". It returns nil for none.
func ParseHeaders(lines []string) (Headers, error) {
	var all Headers
	for _, line := range lines {
		name, value, ok := strings.Cut(line, ":")
		if !ok {
			return nil, errors.New("write a header as 'Name: value'")
		}
		all = Headers{strings.TrimSpace(name): strings.TrimSpace(value)}.over(all)
	}
	return all, nil
}

func (h Headers) over(base Headers) Headers {
	if len(h) == 0 {
		return base
	}
	both := Headers{}
	for _, layer := range []Headers{base, h} {
		for name, value := range layer {
			both[http.CanonicalHeaderKey(name)] = value
		}
	}
	return both
}

// check leaves values out of its messages, and bad names too, which may be values.
func (h Headers) check() error {
	seen := map[string]bool{}
	for name, value := range h {
		lower := strings.ToLower(name)
		switch {
		case !httpguts.ValidHeaderFieldName(name):
			return errors.New("a header's name is one word, such as X-Team")
		case seen[lower]:
			return fmt.Errorf("the header %s is given twice", lower)
		case slices.Contains(framingHeaders, lower):
			return fmt.Errorf("the header %s cannot be set", name)
		case !httpguts.ValidHeaderFieldValue(value):
			return fmt.Errorf("the header %s has a line break or a control character", name)
		case strings.Contains(variableName.ReplaceAllString(value, ""), "${") || bareVariable.MatchString(value):
			return fmt.Errorf("the header %s names a variable wrongly; write ${NAME}", name)
		}
		seen[lower] = true
	}
	return nil
}

// bareVariable matches a variable as a shell or Windows would have it.
var bareVariable = regexp.MustCompile(`(^|\s)(\$[A-Z_][A-Z0-9_]*|%[A-Z_][A-Z0-9_]*%)$`)

// expand returns the headers with the values of their variables.
func (h Headers) expand() http.Header {
	if len(h) == 0 {
		return nil
	}
	header := http.Header{}
	for name, value := range h {
		header.Set(name, expand(value, func(secret string) string { return secret }))
	}
	return header
}

// Credentials returns the headers that hold a secret. They say who calls a model, and not how.
func (h Headers) Credentials() Headers {
	h = maps.Clone(h)
	maps.DeleteFunc(h, func(name, value string) bool { return !isCredential(name, value) && !variableName.MatchString(value) })
	return h
}

func isCredential(name, value string) bool {
	return secretHeader.MatchString(name) || len(shapedLikeSecrets(value)) > 0
}

// writtenSecrets returns the secrets that the headers spell out.
func (h Headers) writtenSecrets() []string {
	var found []string
	for name, value := range h {
		if variableName.MatchString(value) {
			continue
		}
		found = append(found, shapedLikeSecrets(value)...)
		if secretHeader.MatchString(name) {
			found = append(found, value)
		}
	}
	return found
}

// identity returns the headers' names and a digest of their values, or "" if there are none.
// A secret changes no answer, so a new one leaves the digest as it was.
func (h Headers) identity() string {
	if len(h) == 0 {
		return ""
	}
	values := map[string]string{}
	for name, value := range h {
		if isCredential(name, value) {
			value = ""
		}
		values[strings.ToLower(name)] = value
	}
	return fmt.Sprintf("%s (%s)", strings.Join(slices.Sorted(maps.Keys(values)), ", "), shortDigest(fmt.Sprintf("%q", values)))
}
