package blocks

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"sluice/assets"
)

func TestABadFileIsNamedAndStopsNothing(t *testing.T) {
	good := []byte(`{"nodes": [{"id": "a", "kind": "queue"}]}`)
	blocks, faults := Read(fstest.MapFS{
		"broken.json": {Data: []byte(`{"nodes": [`)}, "empty.json": {Data: []byte(`{}`)}, "huge.json": {Data: make([]byte, largestBlock+1)},
		"Cell.JSON": {Data: good}, "notes.txt": {}, ".draft.json": {}, "old.json/a.json": {Data: good},
	})
	if len(blocks) != 1 || blocks[0].Name != "Cell" || len(faults) != 3 {
		t.Fatal(blocks, faults)
	}
	for i, want := range []string{"broken.json: ", "empty.json: the model has no nodes", "huge.json: a block has at most 4 MB"} {
		if !strings.HasPrefix(faults[i].Error(), want) {
			t.Errorf("%v, want %s", faults[i], want)
		}
	}
	if _, faults := Read(os.DirFS(filepath.Join(t.TempDir(), "none"))); !strings.Contains(fmt.Sprint(faults), "the folder cannot be read") {
		t.Error(faults)
	}
}

func TestABlockIsSavedInItsFolderWhateverItsName(t *testing.T) {
	shipped, faults := Read(assets.Blocks())
	if len(shipped) != 3 || faults != nil {
		t.Fatal(shipped, faults)
	}
	folder, block := filepath.Join(t.TempDir(), "team", "blocks"), shipped[0]
	block.Name = `../Cell: A/B`
	if err := Save(folder, block); err != nil {
		t.Fatal(err)
	}
	if read, faults := Read(os.DirFS(folder)); len(read) != 1 || read[0].Name != block.Name || len(read[0].Nodes) != len(block.Nodes) {
		t.Error(read, faults)
	}
}
