package diagram

import "math"

// Grid is the spacing to which the centres of nodes snap.
const Grid = 10

// Point is a position or an offset.
type Point struct{ X, Y float64 }

// The four directions of a link.
var (
	rightwards = Point{1, 0}
	leftwards  = Point{-1, 0}
	upwards    = Point{0, -1}
	downwards  = Point{0, 1}
)

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p − q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }

func (p Point) step(direction Point, length float64) Point { return p.Add(direction.times(length)) }

// distance is measured at right angles, as links run.
func (p Point) distance(q Point) float64 { return math.Abs(p.X-q.X) + math.Abs(p.Y-q.Y) }

// heading is the direction to a point that is level with p or straight above or below it.
func (p Point) heading(q Point) Point { return Point{sign(q.X - p.X), sign(q.Y - p.Y)} }

// Snapped is the nearest point of the grid.
func (p Point) Snapped() Point {
	return Point{math.Round(p.X/Grid) * Grid, math.Round(p.Y/Grid) * Grid}
}

func sign(v float64) float64 {
	switch {
	case v > 0:
		return 1
	case v < 0:
		return -1
	}
	return 0
}

// Rect is a rectangle from its top left corner to its bottom right.
type Rect struct{ Min, Max Point }

// RectOf is the rectangle with these opposite corners, in any order.
func RectOf(a, b Point) Rect {
	return Rect{Point{min(a.X, b.X), min(a.Y, b.Y)}, Point{max(a.X, b.X), max(a.Y, b.Y)}}
}

func rectAt(x, y, width, height float64) Rect { return Rect{Point{x, y}, Point{x + width, y + height}} }

func rectAround(centre Point, width, height float64) Rect {
	return rectAt(centre.X-width/2, centre.Y-height/2, width, height)
}

// Centre is the middle of the rectangle.
func (r Rect) Centre() Point { return r.Min.Add(r.Max).times(0.5) }

// Width is the extent along x.
func (r Rect) Width() float64 { return r.Max.X - r.Min.X }

// Height is the extent along y.
func (r Rect) Height() float64 { return r.Max.Y - r.Min.Y }

// Contains reports whether the point is inside or on the edge.
func (r Rect) Contains(p Point) bool {
	return r.Min.X <= p.X && p.X <= r.Max.X && r.Min.Y <= p.Y && p.Y <= r.Max.Y
}

// Overlaps reports whether more than an edge is common to both. One of them may be
// a line or a point.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X < s.Max.X && s.Min.X < r.Max.X && r.Min.Y < s.Max.Y && s.Min.Y < r.Max.Y
}

// Grow moves every edge outwards.
func (r Rect) Grow(by float64) Rect { return Rect{r.Min.Sub(Point{by, by}), r.Max.Add(Point{by, by})} }

// Union is the least rectangle that holds both.
func (r Rect) Union(s Rect) Rect {
	return Rect{Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)}, Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)}}
}

// Enclosing is the least rectangle that holds them all. With none it is the zero Rect.
func Enclosing(rects []Rect) (all Rect) {
	for i, r := range rects {
		if i == 0 {
			all = r
		}
		all = all.Union(r)
	}
	return all
}

func (r Rect) moved(by Point) Rect { return Rect{r.Min.Add(by), r.Max.Add(by)} }

// lengthIn is how much of r, a line that overlaps s, lies in s.
func (r Rect) lengthIn(s Rect) float64 {
	return min(r.Max.X, s.Max.X) - max(r.Min.X, s.Min.X) + min(r.Max.Y, s.Max.Y) - max(r.Min.Y, s.Min.Y)
}
