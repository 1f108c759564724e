package diagram

import (
	"cmp"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/typeface"
)

const (
	rowPitch    = 140
	columnGap   = 50
	blockGap    = 30
	leastWidth  = 900 // at which a small diagram wraps
	screenShape = 1.9 // the width of a usual view over its height
)

// Tidy lays out the whole model from left to right, wrapping a long flow as
// text wraps, and sets its notes in a row above.
func Tidy(m *model.Model) {
	top, left := 0.0, 0.0
	for i := range m.Notes {
		m.Notes[i].X, m.Notes[i].Y = left, 0
		box := noteOf(m.Notes[i]).box
		left, top = roundUp(box.Max.X+blockGap), max(top, roundUp(box.Max.Y+blockGap))
	}
	arrange(m, slices.Repeat([]bool{true}, len(m.Nodes)), Point{0, top})
}

// arrange lays out the chosen nodes below and to the right of a corner.
func arrange(m *model.Model, chosen []bool, corner Point) {
	links := linksOf(m, positionsByID(m))
	a := arranger{flow: newFlow(m, links, chosen), centres: make([]Point, len(m.Nodes)), labelRoom: make([]float64, len(m.Nodes))}
	for _, k := range links {
		if k.text != "" && k.to != noOwner && k.role == model.Ordinary {
			a.labelRoom[k.to] = max(a.labelRoom[k.to], pillWidth(typeface.Shorten(k.text, smallStyle, widestLabel)))
		}
	}
	components, area := a.components(), 0.0
	for _, columns := range components {
		for _, column := range columns {
			area += (a.widthOf(column) + a.gapBefore(column)) * (float64(len(column))*rowPitch + blockGap)
		}
	}
	a.width = max(leastWidth, math.Sqrt(area*screenShape))

	at, bottom := corner, corner.Y
	for _, columns := range components {
		size := a.wrap(columns)
		if at.X > corner.X && at.X+size.X > corner.X+a.width {
			at = Point{corner.X, bottom}
		}
		for _, node := range slices.Concat(columns...) {
			moveTo(&m.Nodes[node], a.centres[node].Add(at))
		}
		at.X, bottom = at.X+size.X+2*columnGap, max(bottom, at.Y+size.Y)
	}
}

// arranger turns a flow's columns and rows into positions.
type arranger struct {
	*flow
	width     float64 // at which a flow wraps
	centres   []Point // within each node's component
	labelRoom []float64
}

// wrap positions one component in bands of columns, and returns its size.
func (a *arranger) wrap(columns [][]int) (size Point) {
	for cuts := a.cuts(columns); len(columns) > 0; {
		count, x := a.bandLength(columns, cuts), 0.0
		for i, column := range columns[:count] {
			if i > 0 {
				x += a.gapBefore(column)
			}
			width := a.widthOf(column)
			for _, node := range column {
				a.centres[node].X = x + width/2
			}
			x += width
		}
		size = Point{max(size.X, x), a.stack(slices.Concat(columns[:count]...), size.Y) + blockGap}
		columns, cuts = columns[count:], cuts[count:]
	}
	return size
}

// cuts counts the links that would be cut by wrapping after each column.
func (a *arranger) cuts(columns [][]int) []int {
	cuts, open := make([]int, len(columns)), 0
	for i, column := range columns {
		for _, node := range column {
			for _, other := range slices.Concat(a.next[node], a.before[node]) {
				open += cmp.Compare(a.column[other], a.column[node])
			}
		}
		cuts[i] = open
	}
	return cuts
}

// bandLength is how many columns go in the next band: about the full width,
// but rather more or less than that if it cuts fewer links.
func (a *arranger) bandLength(columns [][]int, cuts []int) int {
	best, least, x := 1, math.Inf(1), 0.0
	for i, column := range columns {
		x += a.gapBefore(column) + a.widthOf(column)
		if x > a.width+leastWidth && i > 0 {
			break
		}
		cost := math.Abs(x-a.width)/leastWidth + 0.2*float64(cuts[i])
		switch len(columns) - i {
		case 1:
			cost = max(0, x-a.width) / leastWidth
		case 2: // A last column alone would look lost.
			cost++
		}
		if cost < least && (x > a.width/2 || i == len(columns)-1) {
			best, least = i+1, cost
		}
	}
	return best
}

// stack closes up the rows that a band uses, and returns its bottom.
func (a *arranger) stack(band []int, top float64) float64 {
	rows := make([]int, len(band))
	for i, node := range band {
		rows[i] = a.row[node]
	}
	slices.Sort(rows)
	rows = slices.Compact(rows)
	for _, node := range band {
		row, _ := slices.BinarySearch(rows, a.row[node])
		a.centres[node].Y = top + rowPitch/2 + float64(row)*rowPitch
	}
	return top + float64(len(rows))*rowPitch
}

func (a *arranger) widthOf(column []int) float64 {
	width := 0.0
	for _, node := range column {
		s := shapeOf(&a.nodes[node], Point{})
		width = max(width, 2*roundUp(s.extent().Width()/2))
	}
	return width
}

// gapBefore leaves room for the labels of the links into a column, and for the
// forks and joins of several rows.
func (a *arranger) gapBefore(column []int) float64 {
	gap := columnGap - Grid*1.0
	for _, node := range column {
		if len(column) > 1 || len(a.before[node]) > 1 {
			gap = max(gap, columnGap+2*Grid)
		}
		if a.labelRoom[node] > 0 {
			gap = max(gap, roundUp(columnGap+a.labelRoom[node]))
		}
	}
	return gap
}

func roundUp(length float64) float64 { return math.Ceil(length/Grid) * Grid }

func moveTo(n *model.Node, centre Point) { n.X, n.Y = &centre.X, &centre.Y }
