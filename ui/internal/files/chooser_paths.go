package files

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"sluice/internal/atomicfile"
)

// folderEntry is a file or folder on offer.
type folderEntry struct {
	name   string
	folder bool
}

// listFolder gives the visible folders in a folder, and then its files with these extensions.
func listFolder(folder string, extensions []string) ([]folderEntry, error) {
	found, err := os.ReadDir(folder)
	if err != nil {
		return nil, fmt.Errorf("cannot read the folder %s: %w", folder, errors.Unwrap(err))
	}
	var folders, files []folderEntry
	for _, f := range found {
		switch name := f.Name(); {
		case strings.HasPrefix(name, "."):
		case leadsToFolder(folder, f):
			folders = append(folders, folderEntry{name, true})
		case hasExtension(name, extensions):
			files = append(files, folderEntry{name, false})
		}
	}
	byName := func(a, b folderEntry) int { return cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) }
	slices.SortFunc(folders, byName)
	slices.SortFunc(files, byName)
	return append(folders, files...), nil
}

// leadsToFolder follows links, and the junctions that Windows lists as irregular.
func leadsToFolder(parent string, f fs.DirEntry) bool {
	return f.IsDir() || !f.Type().IsRegular() && isFolder(filepath.Join(parent, f.Name()))
}

// resolve turns what was typed or pasted into a whole path.
func resolve(folder, typed string) string {
	typed = strings.Trim(strings.TrimSpace(typed), `"`)
	if first, rest, _ := strings.Cut(filepath.ToSlash(typed), "/"); first == "~" {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if filepath.IsAbs(typed) {
		return filepath.Clean(typed)
	}
	return filepath.Join(folder, typed)
}

// complete adds the first of the extensions to a path that has none of them.
func complete(path string, extensions []string) string {
	if hasExtension(path, extensions) {
		return path
	}
	return path + extensions[0]
}

// fileName makes a name that every system accepts from any text.
func fileName(text string) string {
	const longest = 80
	words := strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`/\:*?"<>|`, r) })
	name := []rune(strings.Join(words, " "))
	short := cmp.Or(strings.Trim(string(name[:min(len(name), longest)]), ". ~"), "Untitled")
	if atomicfile.IsReserved(short) {
		return "_" + short
	}
	return short
}

func hasExtension(name string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// place is a folder that one click reaches.
type place struct{ label, folder string }

func places() []place {
	var found []place
	if home, err := os.UserHomeDir(); err == nil {
		found = append(found, place{"Home", home})
		for _, name := range []string{"Desktop", "Documents", "Downloads"} {
			found = append(found, place{name, filepath.Join(home, name)})
		}
	}
	if here, err := os.Getwd(); err == nil {
		found = append(found, place{"Working folder", here})
	}
	return slices.DeleteFunc(found, func(p place) bool { return !isFolder(p.folder) })
}
