package diagram

import (
	"iter"
	"math"
)

// index finds rectangles by place. Its zero value is empty.
type index struct {
	items []item
	cells map[cell][]int32
}

// item is a rectangle and the position in the model of what it belongs to.
type item struct {
	Rect
	owner int
}

type cell struct{ x, y int32 }

const cellSize = 256

func cellAt(p Point) cell {
	return cell{int32(math.Floor(p.X / cellSize)), int32(math.Floor(p.Y / cellSize))}
}

func (x *index) add(r Rect, owner int) {
	if x.cells == nil {
		x.cells = map[cell][]int32{}
	}
	first, last := cellAt(r.Min), cellAt(r.Max)
	for c := first; c.y <= last.y; c.y++ {
		for c.x = first.x; c.x <= last.x; c.x++ {
			x.cells[c] = append(x.cells[c], int32(len(x.items)))
		}
	}
	x.items = append(x.items, item{r, owner})
}

// overlapping yields each item that overlaps the rectangle, once.
func (x *index) overlapping(r Rect) iter.Seq[item] {
	return func(yield func(item) bool) { x.search(r, yield) }
}

func (x *index) search(r Rect, yield func(item) bool) {
	if cells := (r.Width()/cellSize + 1) * (r.Height()/cellSize + 1); cells*8 > float64(len(x.items)) {
		for _, it := range x.items {
			if it.Overlaps(r) && !yield(it) {
				return
			}
		}
		return
	}
	first, last := cellAt(r.Min), cellAt(r.Max)
	for c := first; c.y <= last.y; c.y++ {
		for c.x = first.x; c.x <= last.x; c.x++ {
			for _, i := range x.cells[c] {
				// An item in several cells counts in the one where the overlap begins.
				it := x.items[i]
				if it.Overlaps(r) && c == cellAt(Point{max(it.Min.X, r.Min.X), max(it.Min.Y, r.Min.Y)}) && !yield(it) {
					return
				}
			}
		}
	}
}

func (x *index) isFree(r Rect) bool {
	for range x.overlapping(r) {
		return false
	}
	return true
}
