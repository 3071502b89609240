//go:build !linux

package host

func startSweeper() (sweep func(), err error) { return func() {}, nil }
