package table

import (
	"math"
	"slices"
	"strings"

	"sluice/internal/phrase"
)

// Instants is a column's moments, row by row.
type Instants struct {
	Seconds []float64 // on the local clock; NaN where a row has none
	Offsets []float64 // seconds ahead of UTC; NaN where a row names none, and nil if none does
	Origin  Origin
	Notes   []string
}

// Instants is like [Column.Moments], for a reader who needs the rest of each
// row, and so says nothing of empty cells.
func (c *Column) Instants(o Options) (Instants, error) {
	moments, origin, err := c.Moments(o)
	if err != nil {
		return Instants{}, err
	}
	unknown := func() []float64 { return slices.Repeat([]float64{math.NaN()}, c.sheet.Len()) }
	found := Instants{Seconds: unknown(), Origin: origin}
	found.Notes = slices.DeleteFunc(moments.Notes, func(note string) bool { return strings.HasPrefix(note, "Left out as empty") })
	for i, row := range moments.rows {
		found.Seconds[row] = moments.Numbers[i]
		if c.Form == Numbers {
			continue
		}
		if s, _ := splitStamp(c.Cell(row)); s.zoned {
			if found.Offsets == nil {
				found.Offsets = unknown()
			}
			found.Offsets[row] = s.offset
		}
	}
	return found, nil
}

// HasOwnDates reports whether a column of times of day takes its dates from a column that another's does not.
func (c *Column) HasOwnDates(other *Column) bool {
	own, theirs := c.dateColumn(), other.dateColumn()
	return own != nil && (theirs == nil || theirs.index != own.index)
}

// Rows words how many rows there are, and lists the first few.
func Rows(numbers []int) string {
	if len(numbers) > listed {
		return phrase.Count(len(numbers), "row", "rows") + ", the first being " + listRows(numbers[:1])
	}
	return listRows(numbers)
}

// Builder makes a sheet from records that were not stored as a table.
type Builder struct{ grid grid }

// Add keeps a row, which messages will know by its number.
func (b *Builder) Add(number int, cells []string) error {
	return b.grid.add(row{number: number, cells: cells})
}

// Sheet puts headings over the rows.
func (b *Builder) Sheet(headings []string) *Sheet {
	s := &Sheet{rows: b.grid.rows, headings: len(headings), epoch: epoch1900}
	for i, heading := range headings {
		s.Columns = append(s.Columns, &Column{Name: heading, Form: formOf(s.sample(), i), sheet: s, index: i})
	}
	return s
}
