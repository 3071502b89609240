package formats

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strings"
)

// Pictures holds the pictures that were inside files, each once. They are kept in a temporary
// file without a name, which goes when the program does. The zero value is empty.
type Pictures struct {
	file   *os.File
	size   int64
	names  map[[sha256.Size]byte]string
	places map[string]place
}

type place struct{ offset, length int64 }

// add keeps a picture, and returns its name: the one that it had before, or the last element of wanted if that is free.
func (p *Pictures) add(wanted string, data []byte) (string, error) {
	digest := sha256.Sum256(data)
	if name, seen := p.names[digest]; seen {
		return name, nil
	}
	if err := p.write(data); err != nil {
		return "", fmt.Errorf("unpacking its pictures (TMPDIR says where): %w", err)
	}
	name := path.Base(strings.ReplaceAll(wanted, `\`, "/"))
	if p.Has(name) || name == "." || !fs.ValidPath(name) {
		name = fmt.Sprintf("%x", digest[:8])
	}
	p.names[digest] = name
	p.places[name] = place{p.size, int64(len(data))}
	p.size += int64(len(data))
	return name, nil
}

func (p *Pictures) write(data []byte) error {
	if p.file == nil {
		if err := p.create(); err != nil {
			return err
		}
	}
	_, err := p.file.Write(data)
	return err
}

func (p *Pictures) create() error {
	temporary, err := os.OpenRoot(os.TempDir()) // through a root, every system can remove an open file
	if err != nil {
		return err
	}
	defer temporary.Close()
	name := "focusbench-" + rand.Text()
	if p.file, err = temporary.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600); err != nil {
		return err
	}
	p.names = map[[sha256.Size]byte]string{}
	p.places = map[string]place{}
	return temporary.Remove(name)
}

// Has reports whether there is a picture of that name.
func (p *Pictures) Has(name string) bool {
	_, ok := p.places[name]
	return ok
}

// Open implements [fs.FS].
func (p *Pictures) Open(name string) (fs.File, error) {
	at, ok := p.places[name]
	if !ok {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return picture{io.NewSectionReader(p.file, at.offset, at.length)}, nil
}

type picture struct{ *io.SectionReader }

func (picture) Stat() (fs.FileInfo, error) { return nil, fs.ErrInvalid }
func (picture) Close() error               { return nil }
