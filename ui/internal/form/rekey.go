package form

import (
	"strings"

	"sluice/internal/newid"
)

// FollowID keeps the controls of a thing whose id has changed, and so the keyboard.
func (f *Form) FollowID(c newid.Change) {
	f.shown, f.earlier, f.visited = Rekeyed(f.shown, c), Rekeyed(f.earlier, c), Rekey(f.visited, c)
	for key, o := range f.shown {
		if e, ok := o.(*Entry); ok {
			e.key = key
		}
	}
}

// Rekey is what a key becomes. A key begins with the id of its owner, perhaps after a word.
func Rekey(key string, c newid.Change) string {
	end := strings.IndexAny(key+".", "./+")
	start := strings.LastIndex(key[:end], " ") + 1
	return key[:start] + c.ID(c.Of, key[start:end]) + key[end:]
}

// Rekeyed is a copy of a map, with what its keys become.
func Rekeyed[V any](byKey map[string]V, c newid.Change) map[string]V {
	own := make(map[string]V, len(byKey))
	for key, v := range byKey {
		own[Rekey(key, c)] = v
	}
	return own
}
