// Package scale holds the benchmarks of the focusbench command as a whole:
// beside another harness, under a slow server, and at ten times the size.
// Run them with make speed; docs/speed.md gives the method.
package scale
