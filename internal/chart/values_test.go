package chart

import (
	"math"
	"reflect"
	"testing"
)

func TestValuesFollowFromTheDescription(t *testing.T) {
	nan := math.NaN()
	line := Series{Points: []Point{{X: 2, Y: 5, Tip: Tip{"2 desks", "5 min"}}, {X: 1, Y: nan, Tip: Tip{"1 desk", "stuck"}}, {X: 3, Y: 1.5, Spread: 0.4}}}
	stuck := Series{Key: Key{Name: "Deadlocked"}, Shape: Crosses, Points: []Point{{X: 1, Tip: Tip{"1 desk", "Deadlocked: stuck"}}}}
	for _, c := range []struct {
		chart Chart
		want  Table
	}{{
		Chart{Bars: &Bars{Keys: []Key{{Name: "Busy"}, {Name: "Down"}, {Name: "Idle"}}, Axis: Axis{Percent: true}, Rows: []Row{
			{Name: "Desk", Parts: []Part{{Value: 0.7, Tip: "Busy: 70 ± 2%"}, {}, {Value: 0.3}}, Text: "first"},
			{Name: "Door", Parts: []Part{{Value: nan}, {}, {Value: 1, Tip: "all"}}, Text: "all"},
		}}},
		Table{Header: []string{"Name", "Busy", "Idle", "Overall"}, Rows: [][]string{{"Desk", "70 ± 2%", "30%", "first"}, {"Door", "", "all", ""}}},
	}, {
		Chart{Plot: &Plot{X: Axis{Label: "Desks"}, Series: []Series{line, line, stuck}, Marks: []Mark{{Text: "at most 3 min"}}}},
		Table{
			Header: []string{"Desks", "Value", "Deadlocked"}, Note: "Marked: at most 3 min.",
			Rows: [][]string{{"1 desk", "", "stuck"}, {"2 desks", "5 min", ""}, {"3", "1.5 ± 0.4", ""}},
		},
	}, {
		Chart{Grid: &Grid{Columns: []string{"a", "b"}, Rows: []string{"1"}, Cells: []Cell{{Tip: Tip{"first", "4 min"}}, {Column: 1, Text: "7"}}}},
		Table{Header: []string{"Combination", "Value"}, Rows: [][]string{{"first", "4 min"}, {"1, b", "7"}}},
	}} {
		if got := c.chart.Values(); !reflect.DeepEqual(got, c.want) {
			t.Errorf("got %+v, want %+v", got, c.want)
		}
	}
}

func TestValuesAreBoundedAndKeepBothEnds(t *testing.T) {
	var line Series
	for i := range 10_000 {
		line.Points = append(line.Points, Point{X: float64(i)})
	}
	got := Chart{Plot: &Plot{Series: []Series{line}}}.Values()
	if len(got.Rows) != 400 || got.Rows[0][0] != "0" || got.Rows[399][0] != "9,999" || got.Note != "400 of 10,000 rows, evenly spaced." {
		t.Errorf("got %d rows, and the note %q", len(got.Rows), got.Note)
	}
}
