package cells

import (
	"slices"

	"sluice/internal/fields"
)

// Heading is what stands over the column of one among some fields: its label,
// and its name too if another has that label.
func Heading(f *fields.Field, among []*fields.Field) string {
	if slices.ContainsFunc(among, func(other *fields.Field) bool { return other != f && Fold(other.Label) == Fold(f.Label) }) {
		return f.Label + " (" + f.Name + ")"
	}
	return f.Label
}

// Headings finds fields by what may stand over their columns, once that is put through [Fold].
func Headings(all []*fields.Field) map[string]*fields.Field {
	found := map[string]*fields.Field{}
	for _, f := range all {
		found[Fold(f.Name)] = f
	}
	if label := fields.Named(all, "label"); label != nil {
		found["name"] = label
	}
	for _, f := range all {
		found[Fold(Heading(f, all))] = f
	}
	return found
}
