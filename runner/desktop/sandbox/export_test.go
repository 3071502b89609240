package sandbox

import "os"

// Server returns the desktop's Xvfb process.
func (d *Desktop) Server() *os.Process { return d.place.(*unconfined).leader.Process }

// DisplayNumber returns the number of the desktop's display.
func (d *Desktop) DisplayNumber() string { return d.onX().display() }

// RemedyFor is remedyFor.
var RemedyFor = remedyFor
