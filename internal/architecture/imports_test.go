// Package architecture holds the test of the project's import directions.
package architecture

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// layers lists the folders from the bottom up. A package belongs to the longest
// that contains it, and may import from its own layer and those below.
var layers = [][]string{
	{"internal/bitmap", "internal/fields", "internal/figure", "internal/formula", "internal/limit", "internal/lists", "internal/pictogram", "internal/relative", "internal/rewind", "internal/spelling", "internal/words"},
	{"engine/internal/digraph", "engine/internal/jsontree", "engine/internal/traffic"},
	{"engine/model", "internal/atomicfile", "internal/fault", "internal/memory", "internal/version"},
	{"engine/result", "internal/trait"},
	{"internal/headcount", "internal/warning"},
	{"engine/internal/grant"},
	{"engine/kernel"},
	{"engine/internal/random", "engine/internal/stats", "internal/condition", "internal/phrase"},
	{"engine/internal"},
	{"engine"},
	{"internal", "assets"},
	{"charts", "persist"},
	{"canvas", "ui/cli"},
	{"ui"},
	{"."},
}

// barred gives the folders that must not link a library, even through others.
var barred = map[string][]string{
	"fyne.io":               {"engine", "internal", "assets", "charts", "persist", "ui/cli"},
	"go.etcd.io/bbolt":      {"engine", "internal", "charts", "canvas"},
	"github.com/go-echarts": {"engine", "internal", "persist", "canvas"},
	"gonum.org/v1/plot":     {"engine", "persist"},
}

func within(pkg, folder string) bool {
	return folder == "." || pkg == folder || strings.HasPrefix(pkg, folder+"/")
}

func layerOf(pkg string) (layer int) {
	longest := 0
	for i, folders := range layers {
		for _, folder := range folders {
			if within(pkg, folder) && len(folder) > longest {
				layer, longest = i, len(folder)
			}
		}
	}
	return layer
}

// imports gives the imports of each folder under all build tags, tests aside.
type imports map[string][]string

func readImports(t *testing.T) imports {
	t.Helper()
	t.Chdir("../..")
	all := imports{}
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (name == "node_modules" || name == ".git" || path.Base(name) == "testdata") {
			return fs.SkipDir
		}
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if pkg := path.Dir(name); !slices.Contains(all[pkg], imported) {
				all[pkg] = append(all[pkg], imported)
			}
		}
		return nil
	})
	if err != nil || all["engine/model"] == nil {
		t.Fatalf("found %d packages: %v", len(all), err)
	}
	return all
}

// route is a chain of imports from a package to a library, or nil.
func (all imports) route(pkg, library string) []string {
	for _, imported := range all[pkg] {
		if within(imported, library) {
			return []string{pkg, imported}
		}
		if own, ok := strings.CutPrefix(imported, "sluice/"); ok {
			if rest := all.route(own, library); rest != nil {
				return append([]string{pkg}, rest...)
			}
		}
	}
	return nil
}

func TestImportsRunDownwards(t *testing.T) {
	for pkg, list := range readImports(t) {
		for _, imported := range list {
			if own, ok := strings.CutPrefix(imported, "sluice/"); ok && layerOf(own) > layerOf(pkg) {
				t.Errorf("%s imports %s, which is above it", pkg, own)
			}
		}
	}
}

func TestLibrariesStayInTheirPlaces(t *testing.T) {
	all := readImports(t)
	for library, folders := range barred {
		for pkg := range all {
			isBarred := slices.ContainsFunc(folders, func(folder string) bool { return within(pkg, folder) })
			if route := all.route(pkg, library); isBarred && route != nil {
				t.Errorf("barred: %s", strings.Join(route, " -> "))
			}
		}
	}
}
