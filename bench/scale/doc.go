// Package scale measures focusbench's own time and memory, and prints the tables of docs/speed.md.
// Run it with make speed. To time something new, add a row to the list in timings_test.go.
package scale
