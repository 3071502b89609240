package main

import (
	"fmt"
	"os"
	"runtime"
	"time"

	"github.com/focusbench/focusbench/scenarios/geom"
	"github.com/focusbench/focusbench/scenarios/screen"
)

// A cost is what the steps took for some pictures, and the bytes of the results.
type cost struct {
	decode, resize, encode time.Duration
	bytes                  int
}

// resize prints the mean milliseconds to decode, resize and encode a file, and the mean bytes of the result.
func resize(paths []string) error {
	const rounds = 3
	runtime.GOMAXPROCS(1) // so the collector's work is timed too
	var total cost
	for range rounds {
		for _, path := range paths {
			if err := total.add(path); err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
		}
	}
	count := rounds * len(paths)
	mean := func(d time.Duration) float64 { return 1000 * d.Seconds() / float64(count) }
	fmt.Println(mean(total.decode), mean(total.resize), mean(total.encode), total.bytes/count)
	return nil
}

func (c *cost) add(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	start := time.Now()
	s, err := screen.FromFile(data, nil)
	if err != nil {
		return err
	}
	pixels, err := s.Pixels()
	if err != nil {
		return err
	}
	c.decode += time.Since(start)

	start = time.Now()
	small := screen.Resize(pixels, geom.Size{W: 960, H: 540})
	c.resize += time.Since(start)

	start = time.Now()
	file, err := screen.Encode(small)
	c.encode += time.Since(start)
	c.bytes += len(file.Data)
	return err
}
