package prices_test

import (
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/focusbench/focusbench/runner/focus"
	"github.com/focusbench/focusbench/runner/models/prices"
)

func TestABatchCostsHalfExceptForGeminisCache(t *testing.T) {
	path := filepath.Join(t.TempDir(), "prices.yaml")
	if err := os.WriteFile(path, []byte("prices: [{model: m, input: 4, cached: 1, output: 10}]"), 0o600); err != nil {
		t.Fatal(err)
	}
	list, err := prices.Load(path, time.Now())
	if err != nil {
		t.Fatal(err)
	}
	usage := &focus.Usage{Input: 6e6, Cached: new(int(2e6)), CacheWrites: new(int(1e6)), Output: 1e6}
	// At the full rate, fresh input is $12, cached input $2, the write $5 and the output $10.
	for model, want := range map[string]float64{"openai:m": 14.5, "anthropic:m": 14.5, "gemini:m": 15.5} {
		if got := *list.AtBatchRate().Cost(model, focus.Reply{Usage: usage}); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s costs $%v, want $%v", model, got, want)
		}
	}
}
