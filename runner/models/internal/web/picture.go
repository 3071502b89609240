package web

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io"
	"slices"

	"github.com/focusbench/focusbench/scenarios/screen"
)

// An attachment is a picture, and the base64 of the random bytes that take its place inside an SDK.
type attachment struct {
	picture []byte
	standIn string
}

// Attach returns a few bytes to give an SDK in place of picture. Every later request of the
// call must hold their base64, and is sent with the picture's in its place. The SDKs copy a
// request at each level of its JSON, which with a picture inside is most of a trial's work.
func (c *Call) Attach(picture screen.File) []byte {
	standIn := []byte(rand.Text())
	c.attachments = append(c.attachments, attachment{picture.Data, base64.StdEncoding.EncodeToString(standIn)})
	return standIn
}

// AttachBase64 is [Call.Attach] for an SDK that takes base64.
func (c *Call) AttachBase64(picture screen.File) string {
	return base64.StdEncoding.EncodeToString(c.Attach(picture))
}

// A body is a request's JSON, in pieces that have a picture between each two.
type body struct {
	pieces   [][]byte
	pictures []attachment
}

// cutAtStandIns cuts draft at every stand-in, in whatever order and however often they appear.
func cutAtStandIns(draft []byte, attachments []attachment) body {
	var b body
	for {
		at, next := firstStandIn(draft, attachments)
		b.pieces = append(b.pieces, draft[:at])
		if at == len(draft) {
			return b
		}
		b.pictures = append(b.pictures, next)
		draft = draft[at+len(next.standIn):]
	}
}

// firstStandIn returns the place of the first stand-in, or the length of draft if it has none.
func firstStandIn(draft []byte, attachments []attachment) (at int, first attachment) {
	at = len(draft)
	for _, a := range attachments {
		if i := bytes.Index(draft[:at], []byte(a.standIn)); i >= 0 {
			at = i
			first = a
		}
	}
	return at, first
}

func (b body) holds(attachments []attachment) bool {
	for _, a := range attachments {
		if !slices.ContainsFunc(b.pictures, func(held attachment) bool { return held.standIn == a.standIn }) {
			return false
		}
	}
	return true
}

func (b body) size() int64 {
	size := len(b.pieces[0])
	for i, a := range b.pictures {
		size += base64.StdEncoding.EncodedLen(len(a.picture)) + len(b.pieces[i+1])
	}
	return int64(size)
}

// open returns the whole body. It encodes as it is read, so a request
// that waits for its answer holds no second copy of a picture.
func (b body) open() io.ReadCloser {
	readers := []io.Reader{bytes.NewReader(b.pieces[0])}
	for i, a := range b.pictures {
		readers = append(readers, &base64Reader{rest: a.picture}, bytes.NewReader(b.pieces[i+1]))
	}
	return io.NopCloser(io.MultiReader(readers...))
}

func (b body) abridged() []byte {
	text := slices.Clone(b.pieces[0])
	for i, a := range b.pictures {
		text = fmt.Appendf(text, "[a picture of %d bytes, SHA-256 %.12x]", len(a.picture), sha256.Sum256(a.picture))
		text = append(text, b.pieces[i+1]...)
	}
	return text
}

// A base64Reader gives its bytes in padded base64.
type base64Reader struct {
	rest []byte
	// pending is what is left of a group that did not fit into a read.
	pending []byte
}

func (r *base64Reader) Read(p []byte) (int, error) {
	if len(r.pending) == 0 {
		if len(r.rest) == 0 {
			return 0, io.EOF
		}
		if len(p) >= 4 {
			return len(base64.StdEncoding.AppendEncode(p[:0], r.take(len(p)/4))), nil
		}
		r.pending = base64.StdEncoding.AppendEncode(nil, r.take(1))
	}
	n := copy(p, r.pending)
	r.pending = r.pending[n:]
	return n, nil
}

// take removes up to so many groups of three bytes.
func (r *base64Reader) take(groups int) []byte {
	taken := r.rest[:min(3*groups, len(r.rest))]
	r.rest = r.rest[len(taken):]
	return taken
}
