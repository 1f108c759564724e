package chart

// Plot shows series of points against two axes.
type Plot struct {
	X, Y   Axis
	Series []Series
	Marks  []Mark
}

// Shape is the way in which a series is drawn.
type Shape uint8

// The shapes. A Line or Steps has a band for its intervals.
const (
	Line    Shape = iota
	Steps         // level across the Width about each point
	Columns       // as wide as Width
	Dots
	Crosses
	Rings

	Shapes // how many there are
)

// Series is a run of points, in order of X if it is a Line or Steps.
type Series struct {
	Key
	Shape  Shape
	Dashed bool
	Width  float64 // also of a Line's point that has no neighbour
	Points []Point
}

// Scattered reports whether the points stand each by itself, and not along the X axis.
func (s Series) Scattered() bool { return s.Shape != Line && s.Shape != Steps && s.Shape != Columns }

// Point is one estimate. Spread is the half-width of its interval.
type Point struct {
	X, Y, Spread float64
	Tip          Tip
}

// Mark is a labelled dashed line across a plot.
type Mark struct {
	At     float64
	Text   string
	Level  bool // it is at a height, and not at a place on the X axis
	Shaded bool // all before it is dimmed
}

// Vertex is a corner of an outline, in the units of the axes.
type Vertex struct{ X, Y float64 }

// Stretch is an unbroken piece of a line, and the outline of the band round it.
type Stretch struct{ Line, Band []Vertex }

// Stretches cuts the series wherever a value is missing. Bands stay within y.
func (s Series) Stretches(y Axis) []Stretch {
	var stretches []Stretch
	start := 0
	for i := 0; i <= len(s.Points); i++ {
		if i < len(s.Points) && Known(s.Points[i].Y) {
			continue
		}
		if i > start {
			stretches = append(stretches, s.stretch(s.Points[start:i], y))
		}
		start = i + 1
	}
	return stretches
}

func (s Series) stretch(points []Point, y Axis) Stretch {
	offsets := []float64{0}
	if s.Shape == Steps || len(points) == 1 {
		offsets = []float64{-s.Width / 2, s.Width / 2}
	}
	var line, upper, lower []Vertex
	hasBand := false
	for _, p := range points {
		spread := 0.0
		if p.Spread > 0 {
			spread, hasBand = p.Spread, true
		}
		for _, offset := range offsets {
			line = append(line, Vertex{p.X + offset, p.Y})
			upper = append(upper, Vertex{p.X + offset, y.Clamp(p.Y + spread)})
			lower = append(lower, Vertex{p.X + offset, y.Clamp(p.Y - spread)})
		}
	}
	if !hasBand {
		return Stretch{Line: line}
	}
	for i := range lower {
		upper = append(upper, lower[len(lower)-1-i])
	}
	return Stretch{Line: line, Band: upper}
}
