package models

import (
	"context"
	"path/filepath"
	"strings"

	"github.com/focusbench/focusbench/runner/models/chat"
	"github.com/focusbench/focusbench/runner/models/internal/files"
)

const folderPrefix = "files:"

// A Desk takes the requests of models that answer later. It is a runner.Desk, which says how it is used.
type Desk interface {
	Begin(dir string, limit float64) error
	Await(ctx context.Context) error
}

// Desks returns the desks of the models that have been opened.
func (p *Pool) Desks() []Desk { return p.desks }

// IsFolder reports whether the model is a folder, in which anything may answer.
func (s Spec) IsFolder() bool { return strings.HasPrefix(s.Model, folderPrefix) }

func (p *Pool) newProvider(spec Spec) (chat.Provider, error) {
	dir, isFolder := strings.CutPrefix(spec.Model, folderPrefix)
	if !isFolder {
		return spec.Connect(p.log)
	}
	if !filepath.IsAbs(dir) {
		dir = filepath.Join(spec.Dir, dir)
	}
	folder, err := files.Open(dir, p.log)
	if err != nil {
		return nil, err
	}
	if spec.Waits {
		return folder.Waiting(), nil
	}
	p.desks = append(p.desks, folder)
	return folder, nil
}
