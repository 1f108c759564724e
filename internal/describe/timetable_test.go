package describe

import (
	"math"
	"slices"
	"testing"

	"sluice/engine/model"
)

func TestSchedulesAreTablesByTheClockAndPerHour(t *testing.T) {
	m := model.New()
	m.Run.Start = "08:00"
	m.Nodes = []model.Node{
		{ID: "Calls", Kind: model.Arrivals, Rates: &model.Schedule{Steps: []model.Step{{Value: 0.046666667}, {At: 90, Value: 0.5}}, Repeat: new(1440.0)}},
		{ID: "Booked", Kind: model.Arrivals, Counts: &model.Counts{Block: 30, Values: []float64{4, 2}, Even: true}},
	}
	m.Resources = []model.Resource{{ID: "Nurses", Units: model.Capacity{Schedule: &model.Schedule{Steps: []model.Step{{Value: 2}, {At: 1500, Value: math.Inf(1)}}}}}}
	_, r := desk()
	tables := New(m, r).Settings()
	said := func(fromEnd int) []string {
		table := tables[len(tables)-fromEnd]
		return append(slices.Concat(table.Rows...), table.Title, table.Note)
	}
	expect(t, said(3), "08:00 to 09:30", "0 min", "2.8 / hour", "09:30 to 08:00", "90 min", "30 / hour", "Calls: arrival rate", "Repeats every 1440 min.")
	expect(t, said(2), "08:00 to 08:30", "0 min", "4", "08:30 to 09:00", "30 min", "2", "Booked: arrivals per block", "Length of a block: 30 min. Evenly spaced: yes.")
	expect(t, said(1), "Day 1, 08:00 to Day 2, 09:00", "0 min", "2", "Day 2, 09:00 on", "1500 min", "unlimited", "Nurses: units", "")
}
