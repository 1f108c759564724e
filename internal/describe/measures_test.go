package describe

import (
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/lists"
)

// depot is the desk with two types, a measure that may be negative, a score, a variable and a stock.
func depot() (*model.Model, *result.Result) {
	m, r := desk()
	m.Types = []model.Type{{ID: "a", Label: "Axle"}, {ID: "b", Label: "Bracket"}}
	m.Measures = []model.Measure{{ID: "late", Label: "Lateness", To: []string{"desk"}, Value: "now - due", Target: new(0.0)}}
	m.Scores = []model.Score{{ID: "profit", Label: "Profit", Value: "1"}}
	m.Variables = []model.Variable{{ID: "cash", Label: "Cash"}}
	m.Resources = append(m.Resources, model.Resource{ID: "fuel", Label: "Fuel", Stock: &model.Stock{}})
	r.Measures = map[string]result.Figures{"late": {
		result.Average: about(-2.5, 0), result.P50: about(-4, 0), result.P90: about(8.7, 4), result.P95: about(10, 0), result.WithinTarget: about(0.75, 0),
		result.Counted.ForType("a"): about(3, 0), result.Average.ForType("a"): about(-7, 0), result.Counted.ForType("b"): about(1, 0),
	}}
	r.Scores = map[string]result.Figure{"profit": about(-120, 0)}
	r.Variables = map[string]result.Figures{"cash": {result.Average: about(-30, 0)}}
	r.Resources["fuel"] = result.Figures{result.Level: about(20, 0), result.FilledAtOnce: about(0.9, 0), result.Wait: about(2, 0)}
	r.Detail.Measures = map[string]result.Histogram{"late": {Zero: 1, Bins: []result.Bin{{Low: -20.2, High: -19.9, Count: 2}, {Low: 9.9, High: 10.1, Count: 1}}}}
	r.Detail.Timeline = result.Profile{
		Step: 10, System: result.Curves{Population: series(1, 1)},
		Variables: map[string]result.Curves{"cash": {Level: series(-50, -10)}}, Resources: map[string]result.Curves{"fuel": {Level: series(30, 10), Owed: series(0, 2)}},
	}
	return m, r
}

func rowsOf(tables []chart.Table, title string) []string {
	at := slices.IndexFunc(tables, func(t chart.Table) bool { return t.Title == title })
	if at < 0 {
		return nil
	}
	return lists.Map(tables[at].Rows, func(row []string) string { return strings.Trim(strings.Join(row, "|"), "|") })
}

func TestScoresMeasuresAndStockAreHeadlineFigures(t *testing.T) {
	expect(t, lists.Map(New(depot()).Highlights(), func(h chart.Highlight) string { return h.Label + " = " + h.Value }),
		"Profit = -120", "Lateness: average = -2.5", "Lateness: median / 90th / 95th = -4 / 9 / 10", "Lateness: at most 0 = 75%",
		"Arrived = 100.0 ± 2.0", "Still inside at the end = 6.5 ± 1.2", "Average in stock: Fuel = 20", "Filled at once: Fuel = 90%")
}

func TestAMeasureIsATimeUnlessItRecordsAFormula(t *testing.T) {
	m, r := depot()
	expect(t, rowsOf(New(m, r).Tables(), "Measures"), "Lateness|-2.5|-4|9 ± 4|10|75%", "Lateness (Axle)|-7|||||3", "Lateness (Bracket)||||||1")
	expect(t, rowsOf(New(m, r).Settings(), "Measures"), "Lateness|late|From: arrival\nTo: Desk\nRecords: now - due\nTarget: 0")
	m.Measures[0].Value = ""
	expect(t, rowsOf(New(m, r).Tables(), "Measures")[1:2], "Lateness (Axle)|-7 min|||||3")
}

func TestStockHasATableOfItsOwnAndNoBusyShare(t *testing.T) {
	run := New(depot())
	expect(t, rowsOf(run.Tables(), "Stock"), "Fuel|20|90%|2 min")
	expect(t, rowsOf(run.Tables(), "Resources"), "Clerk|70 ± 2%")
	expect(t, rowsOf(run.Tables(), "Other figures"))
	expect(t, lists.Map(run.serverTime()[0].Bars.Rows, rowName), "Clerk", "Desk")
}

func TestAMeasuresHistogramHasNegativeValuesAndZero(t *testing.T) {
	var columns []string
	for _, p := range New(depot()).Measures().Charts[0].Plot.Series[0].Points {
		if p.Y > 0 {
			columns = append(columns, p.Tip.Heading+": "+heightOf(p))
		}
	}
	expect(t, columns, "-20.5 to -19.5: 0.5", "-0.5 to 0.5: 0.25", "9.5 to 10.5: 0.25")
}

func TestLevelsAreChartedOverTime(t *testing.T) {
	charts := New(depot()).OverTime().Charts
	expect(t, lists.Map(charts, titleOf), "Stock of Fuel", "In the whole system", "Cash")
	expect(t, lists.Map(charts[0].Legend(), keyName), "In stock", "Owed")
	if y := charts[2].Plot.Y; y.Min > -55 || y.Max < 0 {
		t.Errorf("Cash is drawn from %v to %v", y.Min, y.Max)
	}
}

func TestOneTypeHasItsPercentilesInALine(t *testing.T) {
	m, r := desk()
	r.System[result.TimeInSystem] = about(6, 0)
	before := len(New(m, r).Tables())
	r.System[result.TimeInSystemP50], r.System[result.TimeInSystemP90], r.System[result.TimeInSystemP95] = about(5, 0), about(12, 0), about(15, 0)
	tables := New(m, r).Tables()
	expect(t, []any{len(tables), tables[0].Note}, any(before), any("Half are through within 5 min, 90% within 12 min and 95% within 15 min."))
}

func TestTheHeadlineExplainsConditionsAndStock(t *testing.T) {
	m, r := depot()
	m.Links = []model.Link{{From: "line", To: "desk", While: "cash > 10"}}
	r.System[result.Population] = about(4, 0)
	gate := result.Cause{ID: "line", Waiting: 2, Share: 1, Why: map[result.Reason]float64{result.Unmet: 2}}
	stock := result.Cause{ID: "fuel", Waiting: 2, Share: 1, Why: map[result.Reason]float64{result.OutOfStock: 2}}
	headline := func(c result.Cause, bottleneck string) string {
		r.Causes, r.Bottleneck = []result.Cause{c}, bottleneck
		return New(m, r).Overview().Lead
	}
	expect(t, []string{headline(gate, "line"), headline(gate, ""), headline(stock, "fuel")},
		"The bottleneck is the condition on the link from Line to Desk: causing all the waiting. The condition is “Cash over 10”.",
		"No one place is the bottleneck, and 50% of the time in the system is spent waiting. "+
			"Entities wait for the condition on the link from Line to Desk, which causes all the waiting. The condition is “Cash over 10”.",
		"The bottleneck is the stock of Fuel: out of stock for 10% of requests, and causing all the waiting.")
}

func TestARunThatEndsOnExitsSaysSo(t *testing.T) {
	m, r := desk()
	m.Run.Length, m.Run.Exits = nil, new(int64(500))
	expect(t, []string{New(m, r).Summary()}, "30 replications until 500 have left. Each ± is the half-width of a 95% interval.")
}

func TestAFormulaMayFollowTheClock(t *testing.T) {
	for text, want := range map[model.Formula]bool{"hour > 9": true, "mod(now, 60) < 5": true, "now > 100": false} {
		m, _ := desk()
		if m.Links = []model.Link{{From: "line", To: "desk", If: text}}; readsClock(m) != want {
			t.Errorf("%s follows the clock: %v", text, !want)
		}
	}
}
