package model

import (
	"cmp"
	"slices"

	"sluice/internal/fields"
	"sluice/internal/spelling"
)

// checkFields checks each value in a node, link or the like against its
// declaration, and reports whether all are sound. Rules that join several fields
// are checked beside the thing that has them.
func checkFields[T any](r reporter, item *T, kind Kind) bool {
	before := len(r.errors)
	fields.Walk(item, func(s *fields.Spot) bool {
		if s.IsOn(string(kind)) {
			return !s.Looks && r.declared(s)
		}
		if s.IsSet() {
			r.fail("%s; remove it", foreignField(s.Name))
		}
		return false
	})
	return len(r.errors) == before
}

func foreignField(name string) string {
	var labels []string
	for _, kind := range NodeField(name).Kinds {
		labels = append(labels, kind.Label())
	}
	return "cannot have " + name + ", which is only for " + inWords(labels) + " nodes"
}

// declared checks one value, and reports whether its parts are still to be checked.
func (r reporter) declared(s *fields.Spot) bool {
	switch v := s.Pointer().(type) {
	case *Time:
		r.time(s, v)
	case *Capacity:
		r.capacity(s.Path(), *v)
	case *Schedule:
		r.schedule(s.Path(), v, Range(s.Range()))
	case *[]float64:
		r.numbers(s.Path(), *v, Range(s.Range()))
	default:
		if number, ok := s.Number(); ok && s.Range().Check(number) != nil {
			r.number(s.Path(), &number, Range(s.Range()))
		}
		if choices := s.Choices(); choices != nil {
			r.keyword(s.Path(), s.Value.String(), spellings(choices))
		}
		for _, id := range s.IDs() {
			r.reference(s, id)
		}
		return true
	}
	return false
}

func (r reporter) keyword(field, word string, known []string) {
	if word != "" && !slices.Contains(known, word) {
		r.fail("%s cannot be %.40q here%s", field, word, nearestOf(word, known))
	}
}

func (r reporter) reference(s *fields.Spot, id string) {
	if _, ok := r.known[s.Refers][id]; ok {
		return
	}
	if s.Required && r.subject().Link != nil {
		r = r.mend(RemoveLink)
	}
	const mostHints = 20 // Each one compares every known id.
	hint := ""
	if len(r.errors) < mostHints {
		hint = spelling.Suggest(id, sortedKeys(r.known[s.Refers]))
	}
	r.fail("%s names the %s %.80q, which does not exist%s", s.Path(), s.Refers, id, cmp.Or(hint, "; add it, or name another"))
}
