package diagram

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

const (
	rowPitch   = 140
	columnGap  = 50
	blockGap   = 30
	leastWidth = 900 // at which a small diagram wraps
)

// wrap positions one component in bands of columns, and returns its size.
func (l *level) wrap(columns [][]int, limit float64) (size Point) {
	for cuts := l.cuts(columns); len(columns) > 0; {
		count, x := l.bandLength(columns, cuts, limit), 0.0
		for i, column := range columns[:count] {
			if i > 0 {
				x += l.gapBefore(column)
			}
			width := l.widthOf(column)
			for _, node := range column {
				l.pieces[node].centre.X = x + cmp.Or(l.pieces[node].left, roundUp(width/2))
			}
			x += width
		}
		size = Point{max(size.X, x), l.stack(slices.Concat(columns[:count]...), size.Y) + blockGap}
		columns, cuts = columns[count:], cuts[count:]
	}
	return size
}

// cuts counts the links that would be cut by wrapping after each column.
func (l *level) cuts(columns [][]int) []int {
	cuts, open := make([]int, len(columns)), 0
	for i, column := range columns {
		for _, node := range column {
			for _, other := range slices.Concat(l.next[node], l.before[node]) {
				open += cmp.Compare(l.column[other], l.column[node])
			}
		}
		cuts[i] = open
	}
	return cuts
}

// bandLength is how many columns go in the next band: about the full width,
// but rather more or less than that if it cuts fewer links.
func (l *level) bandLength(columns [][]int, cuts []int, width float64) int {
	best, least, x := 1, math.Inf(1), 0.0
	for i, column := range columns {
		x += l.gapBefore(column) + l.widthOf(column)
		if x > width+leastWidth && i > 0 {
			break
		}
		cost := math.Abs(x-width)/leastWidth + 0.2*float64(cuts[i])
		switch len(columns) - i {
		case 1:
			cost = max(0, x-width) / leastWidth
		case 2: // A last column alone would look lost.
			cost++
		}
		if cost < least && (x > width/2 || i == len(columns)-1) {
			best, least = i+1, cost
		}
	}
	return best
}

// stack closes up the rows that a band uses, and returns its bottom.
func (l *level) stack(band []int, top float64) float64 {
	heights := map[int]float64{}
	for _, node := range band {
		heights[l.row[node]] = max(heights[l.row[node]], l.pieces[node].size.Y)
	}
	middles := map[int]float64{}
	for _, row := range slices.Sorted(maps.Keys(heights)) {
		middles[row], top = top+heights[row]/2, top+heights[row]
	}
	for _, node := range band {
		l.pieces[node].centre.Y = middles[l.row[node]]
	}
	return top
}

func (l *level) widthOf(column []int) float64 {
	width := 0.0
	for _, node := range column {
		width = max(width, l.pieces[node].size.X)
	}
	return width
}

// gapBefore leaves room for the labels of the links into a column, and for the
// forks and joins of several rows.
func (l *level) gapBefore(column []int) float64 {
	gap := columnGap - Grid*1.0
	for _, node := range column {
		if len(column) > 1 || len(l.before[node]) > 1 {
			gap = max(gap, columnGap+2*Grid)
		}
		if l.pieces[node].labelRoom > 0 {
			gap = max(gap, roundUp(columnGap+l.pieces[node].labelRoom))
		}
	}
	return gap
}
