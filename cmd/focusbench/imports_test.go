package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/focusbench/focusbench/"

// An importRule forbids some packages to others. A pattern is a package, or with "/..." a whole tree.
type importRule struct {
	name string
	// from matches the packages that the rule binds, but for those in exempt.
	from, exempt []string
	// forbidden matches what they must not import, but for those in allowed.
	forbidden, allowed []string
	// directOnly lets them reach a forbidden package through another.
	directOnly bool
	// breach is an importer and an import that would break the rule.
	breach [2]string
}

var importRules = []importRule{
	{
		name:      "scenarios is the lowest folder",
		from:      []string{"scenarios/..."},
		forbidden: []string{"datasets/...", "runner/...", "reports/...", "bench/...", "cmd/..."},
		breach:    [2]string{"scenarios/geom", "datasets"},
	},
	{
		name:      "datasets is below runner",
		from:      []string{"datasets/..."},
		forbidden: []string{"runner/...", "reports/...", "bench/...", "cmd/..."},
		breach:    [2]string{"datasets/core", "runner/meter"},
	},
	{
		name:      "runner is below reports",
		from:      []string{"runner/..."},
		forbidden: []string{"reports/...", "bench/...", "cmd/..."},
		breach:    [2]string{"runner/experiment", "reports"},
	},
	{
		name:      "reports is below bench",
		from:      []string{"reports/..."},
		forbidden: []string{"bench/...", "cmd/..."},
		breach:    [2]string{"reports/html", "bench"},
	},
	{
		name:      "bench is below cmd",
		from:      []string{"bench/..."},
		forbidden: []string{"cmd/..."},
		breach:    [2]string{"bench", "cmd/internal/cli"},
	},
	{
		name:      "no label can reach a model",
		from:      []string{"runner/focus/...", "runner/agent", "runner/models/..."},
		forbidden: []string{"scenarios/...", "datasets/...", "runner/runs"},
		allowed: []string{
			"scenarios/geom", "scenarios/screen/...", "scenarios/textfile", "scenarios/words", "scenarios/yamlfile",
			"scenarios/atomicfile", "scenarios/action",
		},
		breach: [2]string{"runner/meter", "scenarios"}, // focus imports meter
	},
	{
		name:   "only desktop names a platform",
		from:   []string{"scenarios/...", "datasets/...", "runner/...", "reports/...", "bench/...", "cmd/..."},
		exempt: []string{"runner/desktop/..."},
		forbidden: []string{
			"runner/desktop/internal/...", "github.com/jezek/xgb/...", "github.com/godbus/dbus/...",
			"github.com/kbinani/screenshot", "golang.org/x/sys/...",
		},
		directOnly: true,
		breach:     [2]string{"runner/live", "github.com/jezek/xgb/xproto"},
	},
	{
		name:      "guard needs no back end",
		from:      []string{"runner/desktop/guard"},
		forbidden: []string{"runner/desktop/sandbox", "runner/desktop/host", "github.com/jezek/xgb/..."},
		breach:    [2]string{"runner/desktop/guard", "runner/desktop/sandbox"},
	},
	{
		name:      "reports calls no model",
		from:      []string{"reports/..."},
		forbidden: []string{"runner/models/...", "runner/experiment", "runner/live/...", "runner/fleet"},
		allowed:   []string{"runner/models/replies/...", "runner/models/tokens", "runner/models/prices"},
		breach:    [2]string{"reports", "runner/models/chat"},
	},
	{
		name: "figures and comparisons have no wording",
		from: []string{"reports", "reports/compare"},
		forbidden: []string{
			"reports/render", "reports/document", "reports/html", "reports/plots",
			"github.com/olekukonko/tablewriter/...", "gonum.org/v1/plot/...",
		},
		breach: [2]string{"reports/compare", "reports/render"},
	},
}

func TestImportRules(t *testing.T) {
	graph := readImports(t)
	for _, rule := range importRules {
		t.Run(rule.name, func(t *testing.T) {
			for _, chain := range rule.violations(graph) {
				t.Error(chain)
			}
		})
	}
}

func TestEachImportRuleCanFail(t *testing.T) {
	graph := readImports(t)
	for _, rule := range importRules {
		importer := rule.breach[0]
		imported := rule.breach[1]
		if !graph.has(importer) || !graph.has(imported) {
			t.Errorf("%s: %s or %s is no longer a package", rule.name, importer, imported)
		}
		broken := maps.Clone(graph)
		broken[importer] = append(slices.Clone(graph[importer]), imported)
		namesIt := func(chain string) bool { return strings.HasSuffix(chain, importer+" imports "+imported) }
		if !slices.ContainsFunc(rule.violations(broken), namesIt) {
			t.Errorf("%s: nothing stops %s from importing %s", rule.name, importer, imported)
		}
	}
}

// violations returns the chains of imports that break the rule.
func (r importRule) violations(graph importGraph) []string {
	var chains []string
	for _, start := range slices.Sorted(maps.Keys(graph)) {
		if !matches(r.from, start) || matches(r.exempt, start) {
			continue
		}
		seen := map[string]bool{}
		var visit func(importer, chain string)
		visit = func(importer, chain string) {
			for _, imported := range graph[importer] {
				if seen[imported] {
					continue
				}
				seen[imported] = true
				longer := chain + " imports " + imported
				if matches(r.forbidden, imported) && !matches(r.allowed, imported) {
					chains = append(chains, longer)
				} else if !r.directOnly {
					visit(imported, longer)
				}
			}
		}
		visit(start, start)
	}
	return chains
}

func matches(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		root, isTree := strings.CutSuffix(pattern, "/...")
		return name == root || isTree && strings.HasPrefix(name, root+"/")
	})
}

// An importGraph holds the imports of each of the module's packages, which are named by their folders.
type importGraph map[string][]string

// has reports whether name is one of the module's packages, or is imported by one.
func (g importGraph) has(name string) bool {
	for importer, imports := range g {
		if importer == name || slices.Contains(imports, name) {
			return true
		}
	}
	return false
}

// readImports reads the source of every platform, without the tests.
func readImports(t *testing.T) importGraph {
	graph := importGraph{}
	root := os.DirFS("../..")
	check(t, fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() && (hidden || entry.Name() == "testdata") {
			return fs.SkipDir
		}
		if path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go") {
			folder := path.Dir(name)
			graph[folder] = append(graph[folder], importsOf(t, root, name)...)
		}
		return nil
	}))
	return graph
}

func importsOf(t *testing.T, root fs.FS, name string) []string {
	source, err := fs.ReadFile(root, name)
	check(t, err)
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
	check(t, err)
	var imports []string
	for _, spec := range file.Imports {
		imported, err := strconv.Unquote(spec.Path.Value)
		check(t, err)
		imports = append(imports, strings.TrimPrefix(imported, module))
	}
	return imports
}
