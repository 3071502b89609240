package experiment_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/focusbench/focusbench/runner/experiment"
)

func TestBuiltInNamesDoNotHideYourOwnDatasets(t *testing.T) {
	const own = "your own"
	for _, c := range []struct{ dataset, file, beside, want string }{
		{"hard", "e.yaml", "", "hard"},
		{"hard", "sub/e.yaml", "", "hard"},
		{"hard", "e.yaml", "hard/run.json", "hard"},
		{"hard", "e.yaml", "hard/scenarios.jsonl", own},
		{"hard", "sub/e.yaml", "sub/hard/scenarios.jsonl", own},
		{"core", "e.yaml", "core/scenarios.jsonl", "core"},
		{"./core", "e.yaml", "core/scenarios.jsonl", own},
		{"../core", "sub/e.yaml", "core/scenarios.jsonl", own},
	} {
		t.Run(c.dataset+" beside "+c.beside, func(t *testing.T) {
			t.Chdir(t.TempDir())
			for name, text := range map[string]string{c.file: "dataset: " + c.dataset, c.beside: "{broken"} {
				if name != "" {
					check(t, os.MkdirAll(filepath.Dir(name), 0o700))
					check(t, os.WriteFile(name, []byte(text), 0o600))
				}
			}
			e, err := experiment.Load(c.file)
			check(t, err)
			d, err := e.OpenDataset()
			if c.want == own && !says(err, "scenarios.jsonl") || c.want != own && (err != nil || d.Name != c.want) {
				t.Errorf("want %s; opening %s gave the error %v", c.want, e.Dataset, err)
			}
		})
	}
}
