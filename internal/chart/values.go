package chart

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sluice/internal/phrase"
)

// mostValueRows holds two weeks by the hour.
const mostValueRows = 400

// Values is all that the chart shows, as a table, for those who cannot see it
// or point at it. Of too many rows it keeps some, evenly spaced.
func (c Chart) Values() Table {
	var t Table
	switch {
	case c.Bars != nil:
		t = c.Bars.values()
	case c.Plot != nil:
		t = c.Plot.values()
	case c.Grid != nil:
		t = c.Grid.values()
	}
	t.Title = c.Title
	return thinned(t)
}

// TipOf is the tip of a part of a row or, if it has none, its value.
func (b *Bars) TipOf(row Row, part Part) Tip {
	if part.Tip == "" && Known(part.Value) && part.Value != 0 {
		part.Tip = b.Axis.words(part.Value, 0)
	}
	return Tip{row.Name, part.Tip}
}

// TipOf is the tip of a point or, if it has none, its place.
func (p *Plot) TipOf(point Point) Tip {
	if point.Tip.Text == "" {
		return Tip{p.X.words(point.X, 0), p.Y.words(point.Y, point.Spread)}
	}
	return point.Tip
}

// TipOf is the tip of a cell or, if it has none, its place and text.
func (g *Grid) TipOf(cell Cell) Tip {
	if cell.Tip.Text == "" {
		return Tip{g.Rows[cell.Row] + ", " + g.Columns[cell.Column], cell.Text}
	}
	return cell.Tip
}

func (a Axis) words(v, spread float64) string {
	if a.Percent {
		return phrase.Percent(v)
	}
	return phrase.Estimate(v, spread)
}

func (b *Bars) values() Table {
	var s sheet
	for i, key := range b.Keys {
		for at, row := range b.Rows {
			s.put(float64(at), key.Name, b.TipOf(row, row.Parts[i]))
		}
	}
	for at, row := range b.Rows {
		if !slices.ContainsFunc(row.Parts, func(p Part) bool { return p.Tip == row.Text }) {
			s.put(float64(at), "Overall", Tip{row.Name, row.Text})
		}
	}
	return s.table("Name")
}

func (p *Plot) values() Table {
	var s sheet
	for _, series := range p.Series {
		for _, point := range series.Points {
			if Known(point.Y) {
				s.put(point.X, series.Name, p.TipOf(point))
			}
		}
	}
	t := s.table(cmp.Or(p.X.Label, "When"))
	var marks []string
	for _, m := range p.Marks {
		marks = append(marks, m.Text)
	}
	if len(marks) > 0 {
		t.Note = "Marked: " + strings.Join(marks, "; ") + "."
	}
	return t
}

func (g *Grid) values() Table {
	var s sheet
	for at, cell := range g.Cells {
		s.put(float64(at), "", g.TipOf(cell))
	}
	return s.table("Combination")
}

// sheet gathers tips into a row for each place and heading, and a column for each name.
type sheet struct {
	columns []string
	rows    []place
	cells   map[place]map[string]string
}

type place struct {
	at      float64
	heading string
}

func (s *sheet) put(at float64, name string, tip Tip) {
	if tip.Text == "" {
		return
	}
	if s.cells == nil {
		s.cells = map[place]map[string]string{}
	}
	row, column := place{at, tip.Heading}, cmp.Or(name, "Value")
	if s.cells[row] == nil {
		s.rows, s.cells[row] = append(s.rows, row), map[string]string{}
	}
	if !slices.Contains(s.columns, column) {
		s.columns = append(s.columns, column)
	}
	s.cells[row][column] = strings.TrimPrefix(tip.Text, name+": ")
}

func (s *sheet) table(corner string) Table {
	t := Table{Header: append([]string{corner}, s.columns...)}
	slices.SortStableFunc(s.rows, func(a, b place) int { return cmp.Compare(a.at, b.at) })
	for _, row := range s.rows {
		cells := []string{row.heading}
		for _, column := range s.columns {
			cells = append(cells, s.cells[row][column])
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}

func thinned(t Table) Table {
	all := t.Rows
	if len(all) <= mostValueRows {
		return t
	}
	t.Rows = make([][]string, mostValueRows)
	for i := range t.Rows {
		t.Rows[i] = all[i*(len(all)-1)/(mostValueRows-1)]
	}
	t.Note = strings.TrimSpace(fmt.Sprintf("%s rows, evenly spaced. %s", phrase.OutOf(mostValueRows, len(all)), t.Note))
	return t
}
