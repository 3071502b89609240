//go:build !linux && !windows && !darwin

package proc

func parents() func(pid int) int { return func(int) int { return 0 } }
