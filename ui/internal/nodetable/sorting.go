package nodetable

import (
	"cmp"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// compare leaves the empty cells last, either way.
func (s *sheet) compare(a, b string) int {
	c := *s.sortedBy
	first, second := s.text(a, c), s.text(b, c)
	if first == "" || second == "" {
		return cmp.Compare(len(second), len(first))
	}
	order := cmp.Or(cmp.Compare(s.amount(a, c), s.amount(b, c)), byName.CompareString(first, second))
	if s.descending {
		return -order
	}
	return order
}

// byName puts "Saw 2" before "Saw 10". It is for the main goroutine.
var byName = collate.New(language.Und, collate.Numeric, collate.IgnoreCase)

// sortBy goes from one way to the other, and then back to the model's order. Figures begin with the greatest.
func (s *sheet) sortBy(c column) {
	switch {
	case s.sortedBy == nil || *s.sortedBy != c:
		s.sortedBy, s.descending = &c, c.isFigure()
	case s.descending == c.isFigure():
		s.descending = !s.descending
	default:
		s.sortedBy = nil
	}
	s.arrange()
}
