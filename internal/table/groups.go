package table

import (
	"fmt"
	"slices"
	"strings"
)

// mostLabels is how many different texts a column that sorts rows into groups may have.
const mostLabels = 100

// Group is the values of the rows that have one label.
type Group struct {
	Label   string
	Numbers []float64
}

// SameLabel reports whether two texts differ only in letter case and in what is between their words.
func SameLabel(a, b string) bool { return labelKey(a) == labelKey(b) }

func labelKey(text string) string {
	between := func(r rune) bool { return strings.ContainsRune(" \u00a0_", r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), between), " ")
}

// Labels lists the different texts of a column, in the order in which they
// first come. It is nil if there are too many for them to be labels.
func (c *Column) Labels() []string {
	labels, _ := c.labelled()
	return labels
}

// labelled also gives each row's position among the labels, or -1.
func (c *Column) labelled() (labels []string, ofRow []int8) {
	known := map[string]int8{"": -1}
	for i := range c.sheet.Len() {
		text := c.Cell(i)
		at, ok := known[text]
		switch {
		case ok:
		case isDitto(text) && i > 0:
			at = ofRow[i-1]
		default:
			if at = int8(slices.IndexFunc(labels, func(label string) bool { return SameLabel(label, text) })); at < 0 {
				at, labels = int8(len(labels)), append(labels, text)
			}
			if known[text] = at; len(labels) > mostLabels {
				return nil, nil
			}
		}
		ofRow = append(ofRow, at)
	}
	return labels, ofRow
}

// Group divides values from the same sheet by this column's labels. It gives
// the values' notes, with one on any rows that have no label.
func (c *Column) Group(v Values) ([]Group, []string, error) {
	labels, ofRow := c.labelled()
	if labels == nil {
		return nil, nil, c.errNoLabels()
	}
	groups := make([]Group, len(labels))
	var blank []int
	for i, row := range v.rows {
		switch at := ofRow[row]; {
		case at < 0:
			blank = append(blank, c.sheet.RowNumber(row))
		case labels[at] == unsaved:
			return nil, nil, c.errUnsaved(row)
		default:
			groups[at] = Group{labels[at], append(groups[at].Numbers, v.Numbers[i])}
		}
	}
	groups = slices.DeleteFunc(groups, func(g Group) bool { return g.Numbers == nil })
	if len(groups) == 0 {
		return nil, nil, fmt.Errorf("no row with a value has anything under %q", c.Name)
	}
	return groups, slices.Concat(v.Notes, c.notes(), leftOut(fmt.Sprintf("empty under %q", c.Name), blank)), nil
}

func (c *Column) errNoLabels() error {
	return fmt.Errorf("%q must have from 1 to %d different values to be the rows' types", c.Name, mostLabels)
}

// among gives the test of whether a label is one of some names.
func among(names []string) func(label string) bool {
	return func(label string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return SameLabel(name, label) })
	}
}

// TypeColumn is the column that says of what type each row is, or nil: the one
// with most of these names in it, or else one whose heading says so.
func (s *Sheet) TypeColumn(names []string) *Column {
	var best *Column
	most := 0
	for _, c := range s.Columns {
		score := 0
		if c.Mentions("type", "class", "categor", "priority", "acuity") {
			score = 1
		} else if c.Form != Text {
			continue
		}
		labels := c.Labels()
		score += 2 * count(labels, among(names))
		if score > most && labels != nil && (c.Form == Text || score > 1 || 4*len(labels) <= s.Len()) {
			best, most = c, score
		}
	}
	return best
}
