package result

import (
	"encoding/json"
	"math"
	"strconv"

	"sluice/internal/figure"
)

// Number is a float64 whose NaN is null in JSON.
type Number float64

// Null returns the Number that stands for no value.
func Null() Number { return Number(math.NaN()) }

// Known reports whether the number has a value.
func (n Number) Known() bool { return !math.IsNaN(float64(n)) }

// MarshalJSON writes null for no value.
func (n Number) MarshalJSON() ([]byte, error) {
	if !n.Known() {
		return []byte("null"), nil
	}
	return json.Marshal(float64(n))
}

// UnmarshalJSON reads null as no value.
func (n *Number) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		*n = Null()
		return nil
	}
	value, err := strconv.ParseFloat(string(text), 64)
	*n = Number(value)
	return err
}

// Figure is one measure across the replications.
type Figure struct {
	Mean      Number   `json:"mean"`
	HalfWidth Number   `json:"half_width"` // of the 95% interval; null with fewer than two values
	Values    []Number `json:"values"`     // one for each replication
}

// Figures holds the figures of the system, or of one node or the like. Those that
// it has for one type of entity are under the keys that [Measure.ForType] gives.
type Figures map[Measure]Figure

// Get returns a figure, or one with no value if there is none of that measure.
func (fs Figures) Get(m Measure) Figure {
	if f, ok := fs[m]; ok {
		return f
	}
	return Figure{Mean: Null(), HalfWidth: Null()}
}

// Mean is the mean of a figure, or NaN.
func (fs Figures) Mean(m Measure) float64 { return float64(fs.Get(m).Mean) }

// Find returns the figure at a path such as "system.wait" or "nodes.line.wait".
func (r *Result) Find(path string) (Figure, bool) {
	p, _ := figure.Parse(path) // What is no path has no section, and so no figures.
	if p.Section == figure.Scores {
		f, ok := r.Scores[p.ID]
		return f, ok
	}
	f, ok := r.figuresOf(p)[Measure(p.Measure).ForType(p.Type)]
	return f, ok
}

func (r *Result) figuresOf(owner figure.Path) Figures {
	switch owner.Section {
	case figure.System:
		return r.System
	case figure.Types:
		return r.Types[owner.ID]
	case figure.Nodes:
		return r.Nodes[owner.ID]
	case figure.Resources:
		return r.Resources[owner.ID]
	case figure.Measured:
		return r.Measures[owner.ID]
	case figure.Variables:
		return r.Variables[owner.ID]
	case figure.Groups:
		return r.Groups[owner.ID]
	}
	return nil
}
