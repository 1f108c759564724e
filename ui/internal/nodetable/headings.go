package nodetable

import (
	"slices"
	"strings"

	"sluice/internal/cells"
)

// headings is the row of a paste that names its columns.
type headings struct {
	row     int
	columns []column // nil if there is no such row
	unknown string
}

// skipped stands for a pasted column that is not read.
var skipped = column{measure: measures[0]}

func headingsIn(rows [][]string) headings {
	known := map[string]column{"": skipped, "node": nameColumn, cells.Fold(groupColumn.title()): skipped}
	for title, f := range cells.Headings(settings) {
		known[title] = column{field: f}
	}
	for _, m := range measures {
		known[cells.Fold(column{measure: m}.title())] = skipped
	}
	var best headings
	most := 0
	for i, row := range rows[:max(0, min(len(rows)-1, mostTitles))] {
		h, count := headings{row: i}, 0
		for _, title := range row {
			c, is := known[cells.Fold(title)]
			switch {
			case strings.HasPrefix(title, "#"):
				c = skipped
			case !is:
				h.unknown = title
			case c != skipped:
				count++
			}
			h.columns = append(h.columns, c)
		}
		// One known word, such as a node called Speed, makes a heading only at the top and with nothing unknown beside it.
		if count > most && (count > 1 || i == 0 && (h.unknown == "" || h.key() >= 0)) {
			best, most = h, count
		}
	}
	return best
}

// key is the position of the column that says which node a row is, or -1.
func (h headings) key() int {
	if at := slices.Index(h.columns, idColumn); at >= 0 {
		return at
	}
	return slices.Index(h.columns, nameColumn)
}
