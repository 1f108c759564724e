package table

import (
	"regexp"
	"slices"
	"strings"
)

var summaryWord = regexp.MustCompile(`^(?i)(grand )?(totals?|sum|average|mean|median|count):?$`)

// dropSummaries leaves out the totals and averages below the data, and the subtotals within it.
func (s *Sheet) dropSummaries() {
	end := len(s.rows)
	for end > 1 && (s.rows[end-1].total || summaryWord.MatchString(s.rows[end-1].label())) {
		end--
	}
	var dropped []int
	for _, r := range s.rows[:end] {
		if r.isSubtotal() {
			dropped = append(dropped, r.number)
		}
	}
	if 3*len(dropped) > end { // so many are data: a running total, or a type with such a name
		dropped = nil
	}
	s.Notes = append(s.Notes, leftOut("a summary", slices.Concat(dropped, rowNumbers(s.rows[end:])))...)
	if s.rows = s.rows[:end]; dropped != nil {
		s.rows = slices.DeleteFunc(s.rows, row.isSubtotal)
	}
}

// label is the first cell that is not empty.
func (r row) label() string {
	return r.cells[slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })]
}

// isSubtotal recognises rows such as "Monday total".
func (r row) isSubtotal() bool { return r.total || namesTotal(r.label()) }

func namesTotal(label string) bool {
	label = strings.TrimRight(label, "s:")
	return strings.EqualFold(label[max(0, len(label)-len("total")):], "total")
}
