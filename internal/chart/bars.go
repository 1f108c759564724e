package chart

import "sluice/internal/phrase"

// Bars is a ranking: one horizontal bar in each row, the most important first.
type Bars struct {
	Keys    []Key // of the parts of each bar
	Rows    []Row
	Omitted int  // rows that follow these
	Axis    Axis // it is drawn only if it has a label
}

// Row is one bar: its parts stacked from 0, in the order of the keys.
type Row struct {
	ID     string // of its node, resource or group, if it has one
	Name   string
	Parts  []Part
	Spread float64 // the half-width of an interval about the end of the bar
	Text   string  // stands beside the bar
}

// Part is one stretch of a bar.
type Part struct {
	Value float64
	Text  string // stands inside it, where there is room
	Tip   string
}

// End is where the bar ends.
func (r Row) End() float64 {
	end := 0.0
	for _, p := range r.Parts {
		if Known(p.Value) {
			end += p.Value
		}
	}
	return end
}

// Interval is the row's interval within the axis, and whether it has one.
func (r Row) Interval(within Axis) (low, high float64, ok bool) {
	return within.Clamp(r.End() - r.Spread), within.Clamp(r.End() + r.Spread), r.Spread > 0
}

// Shortfall says what is left out when only the first rows are shown.
func (b *Bars) Shortfall(shown int) string {
	if all := len(b.Rows) + b.Omitted; shown < all {
		return "The top " + phrase.OutOf(shown, all) + "."
	}
	return ""
}
