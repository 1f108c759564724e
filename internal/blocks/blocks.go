// Package blocks keeps parts of models, each as a model file in a folder.
package blocks

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/atomicfile"
)

// The limits of a folder, which may be any that the user names.
const (
	mostBlocks   = 200
	largestBlock = 4 << 20
)

// UsualFolder is where a user's blocks are until they name another.
func UsualFolder() string {
	settings, _ := os.UserConfigDir() // With none, it is under the working folder.
	return filepath.Join(settings, "sluice", "blocks")
}

// Read gives the blocks of a folder in the order of their names, and an error for each
// file that is none. A folder that does not exist is an error too.
func Read(folder fs.FS) (blocks []*model.Model, faults []error) {
	entries, err := fs.ReadDir(folder, ".")
	if err != nil {
		return nil, []error{fmt.Errorf("the folder cannot be read: %w", cause(err))}
	}
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		return e.IsDir() || strings.HasPrefix(e.Name(), ".") || !strings.EqualFold(path.Ext(e.Name()), ".json")
	})
	for _, e := range entries[:min(len(entries), mostBlocks)] {
		if block, err := read(folder, e.Name()); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", e.Name(), cause(err)))
		} else {
			blocks = append(blocks, block)
		}
	}
	if len(entries) > mostBlocks {
		faults = append(faults, fmt.Errorf("the folder has %d model files, and only the first %d are read", len(entries), mostBlocks))
	}
	slices.SortStableFunc(blocks, func(a, b *model.Model) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	return blocks, faults
}

func cause(err error) error {
	if withPath := new(fs.PathError); errors.As(err, &withPath) {
		return withPath.Err
	}
	return err
}

func read(folder fs.FS, name string) (*model.Model, error) {
	switch info, err := fs.Stat(folder, name); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("this is no ordinary file")
	case info.Size() > largestBlock:
		return nil, errTooLarge
	}
	text, err := fs.ReadFile(folder, name)
	if err != nil {
		return nil, err
	}
	block, err := model.Decode(text)
	if err != nil {
		return nil, err
	}
	if len(block.Nodes) == 0 {
		return nil, errors.New("the model has no nodes")
	}
	block.Name = cmp.Or(block.Name, strings.TrimSuffix(name, path.Ext(name)))
	return block, nil
}

var errTooLarge = fmt.Errorf("a block has at most %d MB", largestBlock>>20)

// Path is the file in which a block of this name is saved.
func Path(folder, name string) string {
	return filepath.Join(folder, new(model.Model).FreeID(name)+".json")
}

// Save writes a block to its [Path], and makes the folder if there is none.
func Save(folder string, block *model.Model) error {
	text, err := block.Encode()
	switch {
	case err != nil:
		return err
	case len(text) > largestBlock:
		return errTooLarge
	}
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return atomicfile.Explain(folder, err)
	}
	return atomicfile.Write(Path(folder, block.Name), func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	})
}
