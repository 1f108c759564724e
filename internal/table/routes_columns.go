package table

import (
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/phrase"
)

// routeColumns has the position of each column of a table of routes, or -1.
type routeColumns struct {
	product, step, station, time int
	unit                         model.TimeUnit // of times that name none
}

func (routeColumns) in(r row, column int) string {
	if column < 0 {
		return ""
	}
	return r.cell(column)
}

// routeColumnsOf finds the columns, and the rows below any title and headings.
func routeColumnsOf(rows []row, unit model.TimeUnit) (routeColumns, []row) {
	const mostTitles = 5
	for i, r := range rows[:min(len(rows), mostTitles)] {
		if c, found := headedColumns(r, rows[i+1:], unit); found {
			return c, rows[i+1:]
		}
	}
	if len(rows) > 1 && !slices.ContainsFunc(rows[0].cells, isValue) && slices.ContainsFunc(rows[1].cells, isValue) && rows[0].filled() >= rows[1].filled() {
		c := columnsByPosition(rows[1:], unit) // The headings are in other words, or another language.
		if own, named := unitIn(c.in(rows[0], c.time)); named {
			c.unit = own
		}
		return c, rows[1:]
	}
	return columnsByPosition(rows, unit), rows
}

// headedColumns reads a row of headings. In each list the likelier words come first.
func headedColumns(heading row, body []row, unit model.TimeUnit) (c routeColumns, found bool) {
	if slices.ContainsFunc(heading.cells, isValue) {
		return c, false
	}
	taken := map[int]bool{}
	take := func(known string, fits func(column int) bool) int {
		for word := range strings.FieldsSeq(known) {
			for i, cell := range heading.cells {
				if !taken[i] && slices.Contains(words(cell), word) && fits(i) {
					taken[i] = true
					return i
				}
			}
		}
		return -1
	}
	always := func(int) bool { return true }
	c.time = take("time duration minutes min hours seconds", func(i int) bool { return !slices.Contains(words(heading.cells[i]), "setup") })
	c.station = take("station workstation machine workcenter workcentre center centre resource node", always)
	c.product = take("product type part job item family", always)
	c.step = take("step sequence seq operation op order no", func(i int) bool { return formOf(body, i) == Numbers })
	if c.station < 0 && len(taken) > 0 {
		c.station = take("process operation step activity", always)
	}
	if c.unit = unit; c.time >= 0 {
		if own, named := unitIn(heading.cell(c.time)); named {
			c.unit = own
		}
	}
	enough := len(taken) >= min(3, max(1, heading.filled()-1))
	return c, c.station >= 0 && enough && !isNumberedName(heading.cell(c.station)) && !isNumberedName(c.in(heading, c.product))
}

// isNumberedName tells "Machine 1" and "Part A" from the headings "Machine" and "Part".
func isNumberedName(cell string) bool {
	all := words(cell)
	return len(all) > 0 && (len(all[len(all)-1]) == 1 || strings.ContainsAny(cell, "0123456789"))
}

// columnsByPosition takes them in their usual order, and tells from the numbers which are left out.
func columnsByPosition(rows []row, unit model.TimeUnit) routeColumns {
	c, width := routeColumns{-1, -1, -1, -1, unit}, 0
	for _, r := range rows {
		for i, cell := range r.cells {
			if cell != "" {
				width = max(width, i+1)
			}
		}
	}
	isTime := func(r row) bool {
		return isValue(r.cell(width-1)) || strings.HasSuffix(r.cell(width-1), ")") && strings.ContainsAny(r.cell(width-1), "0123456789")
	}
	if width > 3 || width > 1 && slices.ContainsFunc(rows, isTime) {
		width--
		c.time = width
	}
	switch c.station = width - 1; {
	case width > 3:
		c.station = -1
	case width == 3:
		c.product, c.step = 0, 1
	case width == 2 && countsSteps(rows):
		c.step = 0
	case width == 2:
		c.product = 0
	}
	return c
}

// countsSteps reports whether the first column has a different number in each row, as no list of products would.
func countsSteps(rows []row) bool {
	seen := map[float64]bool{}
	for _, r := range rows {
		v, err := phrase.ParseNumber(r.cell(0))
		if err != nil || seen[v] {
			return false
		}
		seen[v] = true
	}
	return true
}
