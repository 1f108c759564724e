package charts_test

import (
	"slices"
	"strings"
	"testing"

	"sluice/charts"
	"sluice/engine/model"
)

func TestEveryChartInAReportHasItsValuesInATable(t *testing.T) {
	for _, o := range []outcome{run(t, awkward(t)), studies(t)} {
		page := o.report(t)
		if figures, tables := strings.Count(page, "<figure"), strings.Count(page, `<details class="values">`); figures == 0 || tables != figures {
			t.Errorf("%d charts have %d tables", figures, tables)
		}
	}
}

func TestAPictureSetsARightToLeftLabelApart(t *testing.T) {
	m := line(1, random(2), random(1))
	m.Node("line0").Label = "חדר 2"
	o := run(t, m)
	if words := texts(t, charts.Waiting(m, o.result).Charts[2], small); !slices.Contains(words, "Wait in \u2068חדר 2\u2069") {
		t.Errorf("got %q", words)
	}
}

func TestGrowthIsNotShownAsADailyPattern(t *testing.T) {
	const day = 1440.0
	shifts := &model.Capacity{Schedule: &model.Schedule{Steps: []model.Step{{Value: 1}, {At: 600, Value: 2}}, Repeat: new(day)}}
	for name, c := range map[string]struct {
		service, length float64
		capacity        *model.Capacity
		charts          int
		says            string
	}{
		"overloaded":              {service: 15, length: 3*day + 480, says: "no daily pattern"},
		"overloaded, for one day": {service: 15, length: 600, charts: 4},
		"overloaded, with shifts": {service: 25, length: 3*day + 480, capacity: shifts, charts: 2, says: "grows through the run"},
		"coping, with shifts":     {service: 5, length: 3*day + 480, capacity: shifts, charts: 4},
	} {
		m := line(1, random(10), random(c.service))
		m.Run.Start, m.Run.Warmup, m.Run.Length, m.Run.Replications = "06:00", 480, &c.length, 10
		m.Node("desk0").Capacity = c.capacity
		s := charts.ByTimeOfDay(m, run(t, m).result)
		said := s.Lead + strings.Join(s.Notes, " ")
		if len(s.Charts) != c.charts || !strings.Contains(said, c.says) || c.says == "" && said != "" {
			t.Errorf("%s: %d charts, and %q", name, len(s.Charts), said)
		}
	}
}

func TestADrainDoesNotThinTheArrivalsByTimeOfDay(t *testing.T) {
	m := line(1, model.Time{Dist: model.Constant, Value: 10}, model.Time{Dist: model.Constant, Value: 15})
	m.Run.Start, m.Run.Warmup, m.Run.Length, m.Run.Drain = "06:00", 0, new(2*1440.0), true
	for hour, e := range run(t, m).result.Detail.Cycle.System.Arrivals {
		if perHour := 60 * e.Mean; !(perHour > 5.4 && perHour < 6.6) {
			t.Errorf("%g arrive in hour %d, and not 6", perHour, hour)
		}
	}
}
