package describe

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/lists"
)

func about(mean, halfWidth float64) result.Figure {
	return result.Figure{Mean: result.Number(mean), HalfWidth: result.Number(halfWidth)}
}

func series(means ...float64) result.Series {
	var s result.Series
	for _, mean := range means {
		s = append(s, result.Estimate{Mean: result.Number(mean), HalfWidth: result.Number(mean / 10)})
	}
	return s
}

// desk is a line and a desk with a clerk, with figures that can be checked by eye.
func desk() (*model.Model, *result.Result) {
	m := model.New()
	m.Nodes = []model.Node{{ID: "line", Kind: model.Queue, Label: "Line"}, {ID: "desk", Kind: model.Process, Label: "Desk"}}
	m.Resources = []model.Resource{{ID: "clerk", Label: "Clerk", Units: model.Capacity{Count: 1}}}
	return m, &result.Result{
		TimeUnit: model.Minute, Replications: 30,
		System: result.Figures{result.Created: about(100, 2), result.Lost: about(0, 0), result.PresentAtEnd: about(6.5, 1.2)},
		Nodes: map[string]result.Figures{
			"line": {result.Wait: about(14.2, 1.1), result.Left: about(100, 2)},
			"desk": {
				result.Utilization: about(0.6, 0.02), result.Blocked: about(0.25, 0.01), result.Down: about(0, 0), result.Idle: about(0.15, 0.01),
				result.Wait: about(math.NaN(), math.NaN()),
			},
		},
		Resources: map[string]result.Figures{"clerk": {result.Utilization: about(0.7, 0.02)}},
	}
}

func expect[T comparable](t *testing.T, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got  %#v\nwant %#v", got, want)
	}
}

func rowName(r chart.Row) string    { return r.Name }
func keyName(k chart.Key) string    { return k.Name }
func titleOf(c chart.Chart) string  { return c.Title }
func heightOf(p chart.Point) string { return fmt.Sprintf("%.4g", p.Y) }

func TestServerTimeFillsEveryBar(t *testing.T) {
	bars := New(desk()).serverTime()[0].Bars
	expect(t, lists.Map(bars.Keys, keyName), "Busy", "Blocked", "Idle")
	expect(t, lists.Map(bars.Rows, rowName), "Clerk", "Desk")
	expect(t, lists.Map(bars.Rows, func(r chart.Row) string { return fmt.Sprintf("%.6f", r.End()) }), "1.000000", "1.000000")
	expect(t, lists.Map(bars.Rows[1].Parts, func(p chart.Part) string { return p.Text }), "60%", "25%", "")
}

func TestALargeModelShowsItsTopRowsAndSaysSo(t *testing.T) {
	m, r := desk()
	for i := range 500 {
		id := fmt.Sprint("q", i)
		m.Nodes = append(m.Nodes, model.Node{ID: id, Kind: model.Queue, Label: " Same\nname"})
		r.Nodes[id] = result.Figures{result.Wait: about(float64(100+i), 1)}
	}
	bars := New(m, r).meanWaits()[0].Bars
	expect(t, lists.Map(bars.Rows[:2], rowName), "Same name (q499)", "Same name (q498)")
	expect(t, []string{bars.Shortfall(len(bars.Rows))}, "The top 24 of 501.")
}

func TestHistogramAccountsForEveryVisit(t *testing.T) {
	m, r := desk()
	r.Detail.Waits = map[string]result.Histogram{"line": {Zero: 500, Bins: []result.Bin{
		{Low: 0.99, High: 1.01, Count: 400}, {Low: 29.8, High: 30.2, Count: 98}, {Low: 900, High: 910, Count: 2},
	}}}
	r.Nodes["line"][result.WaitP95] = about(22, 4) // The pooled waits would give 30.
	c := New(m, r).histograms(1)[0]
	columns := lists.Map(c.Plot.Series[0].Points, heightOf)
	expect(t, slices.Concat(columns[:3], columns[29:]), "0.2", "0.2", "0", "0.049", "0.049")
	expect(t, lists.Map(c.Plot.Marks, func(m chart.Mark) string { return m.Text }), "mean 14.2 ± 1.1", "95th percentile 22 ± 4")
	expect(t, []string{c.Note}, "Share of all visits. Not drawn: 50% with no wait, 0.2% over 31 min.")
}

func TestATargetSaysThatGivingUpIsAMiss(t *testing.T) {
	m, r := desk()
	r.Nodes["line"][result.WithinTarget], r.Nodes["line"][result.Reneged] = about(0.78, 0.02), about(9, 1)
	waits := lists.Keep(New(m, r).Tables(), func(t chart.Table) bool { return t.Title == "Waits" })[0]
	highlights := New(m, r).Highlights()
	expect(t, []string{waits.Note, highlights[len(highlights)-1].Label},
		"Percentiles and the longest wait are taken in each replication and then averaged. Those who gave up count as missing the target.",
		"Within target: Line (giving up is a miss)")
}

func TestCausesAreSplitByReason(t *testing.T) {
	m, r := desk()
	r.Causes = []result.Cause{
		{ID: "desk", Waiting: 3, Share: 0.75, Why: map[result.Reason]float64{result.Busy: 2, result.Broken: 1}, In: map[string]float64{"line": 3}},
		{ID: "clerk", Waiting: 1, Share: 0.25, Why: map[result.Reason]float64{result.Busy: 1}, In: map[string]float64{"line": 0.4, "desk": 0.6}},
	}
	run := New(m, r)
	bars := run.causes()[0].Bars
	expect(t, lists.Map(bars.Keys, keyName), "While busy", "While broken down")
	expect(t, lists.Map(bars.Rows, chart.Row.End), 3, 1)
	expect(t, run.causeTable().Rows[1], "Clerk", "25%", "1", "Desk")
}

func TestTimelineMarksTheWarmup(t *testing.T) {
	m, r := desk()
	m.Run.Warmup = 60
	r.Detail.Timeline = result.Profile{
		Step: 180, System: result.Curves{Population: series(2, 3, 4)},
		Nodes: map[string]result.Curves{"line": {Population: series(1, 2, 3)}, "desk": {Population: series(0, 0, 0)}},
	}
	charts := New(m, r).OverTime().Charts
	expect(t, lists.Map(charts, titleOf), "Queue length", "In the whole system")
	expect(t, charts[0].Plot.Marks, chart.Mark{At: 60, Text: "warm-up ends", Shaded: true})
	expect(t, []float64{charts[0].Plot.X.Min, charts[0].Plot.X.Max}, 0, 540)
}

func TestTimeOfDayFollowsTheClock(t *testing.T) {
	m, r := desk()
	m.Run.Start = "06:30"
	nan := math.NaN()
	r.Detail.Cycle = &result.Profile{
		Step: 120, System: result.Curves{Arrivals: series(0.1, 0.5, nan), Population: series(1, 2, nan)},
		Nodes: map[string]result.Curves{"desk": {Busy: series(0.5, 1.5, nan), Capacity: series(1, 2, nan)}},
	}
	charts := New(m, r).ByTimeOfDay().Charts
	expect(t, lists.Map(charts, titleOf), "Arrivals", "Desk: busy against available")
	expect(t, lists.Map(charts[0].Plot.Series[0].Points, heightOf), "6", "30")
	expect(t, charts[0].Plot.X.Ticks(4), chart.Tick{At: 30, Text: "07:00"}, chart.Tick{At: 90, Text: "08:00"},
		chart.Tick{At: 150, Text: "09:00"}, chart.Tick{At: 210, Text: "10:00"})
	if tip := charts[1].Plot.Series[0].Points[1].Tip; tip.Heading != "08:30 to 10:30" || !strings.Contains(tip.Text, "75% of those available") {
		t.Errorf("got the tip %+v", tip)
	}
}

func TestASliceThatOneReplicationReachedIsLeftOut(t *testing.T) {
	m, r := desk()
	r.Detail.Cycle = &result.Profile{
		Step: 60, System: result.Curves{Population: series(1, 1)},
		Nodes: map[string]result.Curves{"line": {Wait: append(series(2), result.Estimate{Mean: 50, HalfWidth: result.Null()})}},
	}
	waits := func() []string { return lists.Map(New(m, r).ByTimeOfDay().Charts[1].Plot.Series[0].Points, heightOf) }
	expect(t, waits(), "2", "NaN")
	r.Replications = 1
	expect(t, waits(), "2", "50")
}

func TestTablesHaveUnitsAndThoseStillInside(t *testing.T) {
	tables := map[string]chart.Table{}
	for _, table := range New(desk()).Tables() {
		tables[table.Title] = table
	}
	expect(t, tables["Arrivals and departures"].Header, "Type", "Arrived", "Still inside at the end")
	expect(t, slices.Concat(tables["Waits"].Rows...), "Line", "14.2 ± 1.1 min", "Desk", "–")
}

func TestDeadlocksAreGroupedByRing(t *testing.T) {
	m, r := desk()
	r.Deadlocks = []result.Deadlock{
		{Replication: 3, Time: 212, Nodes: []string{"line", "desk"}}, {Replication: 7, Time: 20, Nodes: []string{"desk", "line"}},
	}
	r.Warnings = []string{"Line is still growing."}
	expect(t, New(m, r).Warnings(),
		"Deadlock among Desk, Line in 2 of 30 replications; in replication 3 it closes at 212 min. The figures include the time for which it lasted.",
		"Line is still growing.")
}

func TestAnEmptySectionSaysWhy(t *testing.T) {
	m, _ := desk()
	run := New(m, &result.Result{})
	for _, s := range []chart.Section{run.Utilization(), run.Waiting(), run.OverTime(), run.ByTimeOfDay()} {
		if s.Lead == "" || len(s.Charts) > 0 {
			t.Errorf("%s has the lead %q and %d charts", s.Title, s.Lead, len(s.Charts))
		}
	}
}

func TestSettingsAreExact(t *testing.T) {
	m, r := desk()
	m.Nodes[1].Time = &model.Time{Dist: model.Triangular, Min: 2, Mode: 4.125, Max: 9}
	m.Nodes[1].Capacity = &model.Capacity{Schedule: &model.Schedule{Steps: []model.Step{{Value: 2}, {At: 480}}, Repeat: new(1440.0)}}
	m.Nodes[1].Needs = []model.Need{{Resource: "clerk", Units: 1}}
	expect(t, New(m, r).Settings()[1].Rows[1], "Desk", "Process", "Capacity: by the timetable below\n"+
		"Time: Triangular (min 2 min, most likely 4.125 min, max 9 min)\nNeeds: 1 × Clerk")
}

func TestADeclaredFigureThatNoTableListsIsStillShown(t *testing.T) {
	declared := result.Measures
	t.Cleanup(func() { result.Measures = declared })
	result.Measures = append(slices.Clone(declared), result.Description{Measure: "spills"})
	m, r := desk()
	r.Nodes["desk"]["spills"] = about(12, 0)
	tables := New(m, r).Tables()
	last := tables[len(tables)-1]
	expect(t, slices.Concat([]string{last.Title}, last.Header, slices.Concat(last.Rows...)), "Other figures", "Of", "spills", "Desk", "12")
}
