package diagram

// Camera is a view of the diagram. Origin is the point at its top left.
type Camera struct {
	Origin Point
	Zoom   float64
}

// Fit centres a rectangle in a view of this size, at no more than 100%.
func Fit(r Rect, width, height float64) Camera {
	r = r.Grow(margin)
	zoom := min(1, max(1, width)/r.Width(), max(1, height)/r.Height())
	return Camera{Origin: r.Centre().Sub(Point{width, height}.times(0.5 / zoom)), Zoom: zoom}
}

// ToWorld converts a position in the view.
func (c Camera) ToWorld(p Point) Point { return c.Origin.step(p, 1/c.Zoom) }

// ToScreen converts a position on the diagram.
func (c Camera) ToScreen(p Point) Point { return p.Sub(c.Origin).times(c.Zoom) }

// margin is the empty space round a whole diagram.
const margin = 16
