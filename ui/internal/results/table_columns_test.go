package results

import (
	"slices"
	"testing"
)

func TestTheWidestColumnGivesWayAndWraps(t *testing.T) {
	for _, c := range []struct {
		needs, want []float32
		whole       float32
		lines       int
	}{
		{[]float32{100, 50}, []float32{usualNames, usualColumn}, 1000, 1},
		{[]float32{300, 50}, []float32{300, 100}, 400, 1},
		{[]float32{400, 50, 80}, []float32{270, 50, 80}, 400, 2},
		{[]float32{9000, 50}, []float32{350, 50}, 400, 1},
	} {
		if widths, lines := fitColumns(c.needs, c.whole); !slices.Equal(widths, c.want) || lines != c.lines {
			t.Errorf("%v in %v gives %v on %d lines, want %v on %d", c.needs, c.whole, widths, lines, c.want, c.lines)
		}
	}
}
