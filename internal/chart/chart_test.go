package chart

import (
	"math"
	"reflect"
	"strings"
	"testing"
)

func TestTicksAreRoundAndDistinct(t *testing.T) {
	for want, axis := range map[string]Axis{
		"0 100 200 300 400":             {Max: 480},
		"0% 20% 40% 60% 80% 100%":       {Max: 1, Percent: true},
		"0 0.1 0.2 0.3":                 {Max: 0.1 + 0.2},
		"−20 −10 0 10":                  {Min: -25, Max: 12},
		"0 5,000 10,000":                {Max: 12000},
		"2 3":                           {Min: 2, Max: 3, Whole: true},
		"100.00 100.01 100.02 100.03":   {Min: 100, Max: 100.03},
		"0 1e-09 2e-09 3e-09 4e-09":     {Max: 4e-9},
		"0 1e+100 2e+100 3e+100 4e+100": {Max: 4e100},
	} {
		var texts []string
		for _, tick := range axis.Ticks(5) {
			texts = append(texts, tick.Text)
		}
		if got := strings.Join(texts, " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnAxisAlwaysHasRoom(t *testing.T) {
	for _, values := range [][]float64{nil, {math.NaN()}, {0}, {7, 7}, {-3}, {1e9, 1e9 + 1e-6}, {2, math.Inf(1)}} {
		var e Extent
		e.Add(values...)
		axis := e.Axis("").Rounded()
		if !Known(axis.Max-axis.Min) || axis.Max <= axis.Min || axis.Min > e.Min || axis.Max < e.Max {
			t.Errorf("%v gave %v to %v", values, axis.Min, axis.Max)
		}
	}
}

func TestLinesBreakAtMissingValuesAndBandsStayOnTheAxis(t *testing.T) {
	nan := math.NaN()
	series := Series{Shape: Steps, Width: 2, Points: []Point{{X: 1, Y: 1, Spread: 3}, {X: 3, Y: nan}, {X: 5, Y: 2, Spread: nan}}}
	want := []Stretch{
		{Line: []Vertex{{0, 1}, {2, 1}}, Band: []Vertex{{0, 3}, {2, 3}, {2, 0}, {0, 0}}},
		{Line: []Vertex{{4, 2}, {6, 2}}},
	}
	if got := series.Stretches(Axis{Max: 3}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
