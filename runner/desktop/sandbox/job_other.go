//go:build !windows

package sandbox

import (
	"errors"

	"github.com/focusbench/focusbench/scenarios/geom"
)

func (d *Desktop) borrowOwn() error { return errors.ErrUnsupported }
func ownSize() (geom.Size, error)   { return geom.Size{}, errors.ErrUnsupported }
func newJob() (place, error)        { return nil, errors.ErrUnsupported }
