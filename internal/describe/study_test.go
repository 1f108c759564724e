package describe

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/figure"
	"sluice/internal/lists"
)

func values(texts ...string) []json.RawMessage {
	return lists.Map(texts, func(text string) json.RawMessage { return json.RawMessage(text) })
}

func desks(count string) map[string]json.RawMessage {
	return map[string]json.RawMessage{"desk.capacity": json.RawMessage(count)}
}

func taking(time float64) *result.Result {
	return &result.Result{Replications: 30, System: result.Figures{result.TimeInSystem: about(time, 1), result.Wait: about(time, 1), result.Exited: about(166, 3)}}
}

func TestScenariosInWords(t *testing.T) {
	m, _ := desk()
	m.Run.Start = "06:00"
	base := taking(200)
	base.Nodes = map[string]result.Figures{"line": {result.Wait: about(50, 5)}, "desk": {result.Wait: about(5, 1)}}
	scenario := func(label string, exited, time result.Figure) result.Trial {
		r := taking(200 + float64(time.Mean))
		r.System[result.Exited] = about(166+float64(exited.Mean), 3)
		return result.Trial{ID: label, Set: desks("2"), Result: r, Difference: &result.Difference{
			System: result.Figures{result.Exited: exited, result.TimeInSystem: time, result.Wait: time},
		}}
	}
	moved := scenario("A bay", about(0.4, 0.5), about(-1, 3))
	moved.Difference.Nodes = map[string]result.Figures{"line": {result.Wait: about(-30, 8)}, "desk": {result.Wait: about(25, 7)}}
	s := NewStudy(m).Comparison(&result.Comparison{Scenarios: []result.Trial{
		{ID: "base", Result: base},
		moved, scenario("A second cubicle", about(33, 3), about(-41, 5)), scenario("The same", about(0, 0), about(1e-13, 1e-14)),
		{ID: "Gone", Error: "nurse.units: no such node"}, {ID: "Late"},
	}}, nil)
	expect(t, append([]string{s.Lead}, s.Notes...),
		"With “A second cubicle”, 33 ± 3 more get through each day (166 → 199); time in system falls by 41 ± 5 min (200 → 159 min).",
		"With “A bay”, there is no clear difference. The wait moves: down 30 ± 8 min in Line, up 25 ± 7 min in Desk.",
		"With “The same”, there is no difference.",
		"“Gone” cannot run. nurse.units: no such node.",
		"“Late” is not compared, because it or the base has no result.")
	rows := s.Charts[1].Bars.Rows
	expect(t, lists.Map(rows, func(r chart.Row) string { return r.Text }), "−41 ± 5 min", "−1 ± 3 min", "0", "–", "–")
	expect(t, lists.Map(rows[:2], func(r chart.Row) bool { return chart.Known(r.Parts[better].Value) }), true, false)
	expect(t, s.Tables[3].Rows[0], "A second cubicle", "Desk capacity", "1", "2")
}

func TestAComparisonLeadsWithTheBestByTheTarget(t *testing.T) {
	m, _ := desk()
	m.Node("line").Target = new(5.0)
	trial := func(id string, time, within, lost float64) result.Trial {
		figures := func(time, within, lost float64) (result.Figures, map[string]result.Figures) {
			return result.Figures{result.TimeInSystem: about(time, 1), result.Lost: about(lost, 1.4)},
				map[string]result.Figures{"line": {result.WithinTarget: about(within, 0.02)}}
		}
		made := result.Trial{ID: id, Result: &result.Result{Replications: 30}, Difference: &result.Difference{}}
		made.Result.System, made.Result.Nodes = figures(20+time, 0.78+within, 30+lost)
		made.Difference.System, made.Difference.Nodes = figures(time, within, lost)
		return made
	}
	s := NewStudy(m).Comparison(&result.Comparison{Scenarios: []result.Trial{
		trial("base", 0, 0, 0), trial("Fewer", 40, -0.5, 0), trial("Quicker", -9, 0.04, 0), trial("More", -5, 0.08, -19.6),
	}}, nil)
	expect(t, []string{s.Lead}, "With “More”, share within target (Line) rises by 8.0 ± 2.0 points (78% → 86%); "+
		"19.6 ± 1.4 fewer are lost in each run (30 → 10.4); time in system falls by 5.0 ± 1.0 min (20 → 15 min).")
	bars := s.Charts[0].Bars
	expect(t, lists.Map(bars.Rows, func(r chart.Row) string {
		return r.Name + " " + bars.Keys[slices.IndexFunc(r.Parts, func(p chart.Part) bool { return chart.Known(p.Value) })].Name
	}), "More Better", "Quicker Better", "Fewer Worse")
}

func TestAScenarioDoesNotLeadByLeavingPeopleInside(t *testing.T) {
	m, _ := desk()
	trial := func(id string, time, inside float64) result.Trial {
		r := taking(20 + time)
		r.System[result.Created], r.System[result.PresentAtEnd] = about(200, 3), about(4+inside, 1)
		return result.Trial{ID: id, Result: r, Difference: &result.Difference{
			System: result.Figures{result.TimeInSystem: about(time, 1), result.PresentAtEnd: about(inside, 1)},
		}}
	}
	s := NewStudy(m).Comparison(&result.Comparison{Scenarios: []result.Trial{trial("base", 0, 0), trial("Closed", -9, 90), trial("Faster", -5, 0)}}, nil)
	expect(t, []string{s.Lead, s.Notes[0]}, "With “Faster”, time in system falls by 5.0 ± 1.0 min (20 → 15 min).",
		"With “Closed”, number still inside at the end rises by 90.0 ± 1.0 (4 → 94); time in system falls by 9.0 ± 1.0 min (20 → 11 min).")
}

func TestASearchsRowsAreOnTheSameRandomNumbers(t *testing.T) {
	m, _ := desk()
	const asked, judged = "nodes.line.within_target", "nodes.line.within_target_of_all"
	candidate := func(count string, finalist bool, within float64) result.Candidate {
		return result.Candidate{
			Set: desks(count), Verdict: result.Meets, Replications: 30, Finalist: finalist, Unproven: !finalist,
			Figures:  map[string]result.Figure{asked: about(0.5, 0)},
			Compared: map[string]result.Figure{asked: about(1, 0), judged: about(within, 0)},
		}
	}
	s := NewStudy(m).Search(&result.Search{
		Goal: result.Goal{Figure: asked, Maximize: true}, Factors: []result.Factor{{Path: "desk.capacity"}}, Best: new(candidate("3", true, 0.9)),
		Tried: []result.Candidate{candidate("2", true, 0.8), candidate("3", true, 0.9), candidate("1", false, 0.7)},
	})
	expect(t, []string{s.Lead}, "Best: Desk capacity 3. Within target (Line): 90%.")
	expect(t, lists.Map(slices.Concat(s.Tables[0].Rows, s.Tables[1].Rows), func(row []string) string { return strings.Join(row, "|") }),
		"3 (best)|90%|–|Qualifies", "2|80%|–|Qualifies", "1|70%|–|Seems to qualify")
}

// trials has a deadlock, an invalid combination and one that was not run.
func trials() []result.Trial {
	stuck := taking(1)
	stuck.Deadlocks = []result.Deadlock{{Replication: 1}}
	stuck.Warnings = []string{"Line is still growing."}
	return []result.Trial{
		{Set: desks("6"), Result: taking(10)}, {Set: desks("2"), Result: taking(30)}, {Set: desks("1"), Result: stuck},
		{Set: desks("0"), Error: "too few"}, {Set: desks("4"), Result: taking(20)}, {Set: desks("9")},
	}
}

func TestASweepOfOneValueIsACurveWithItsFailuresMarked(t *testing.T) {
	m, _ := desk()
	factors := []result.Factor{{Path: "desk.capacity", Values: values("6", "2", "1", "0", "4", "9")}}
	s := NewStudy(m).Sweep(&result.Sweep{Factors: factors, Scenarios: trials()}, []string{"system.time_in_system"})
	expect(t, append([]string{s.Lead}, s.Notes...),
		"Time in system: from 10.0 ± 1.0 min (Desk capacity 6) to 30.0 ± 1.0 min (Desk capacity 2).",
		"1 of 6 combinations could not run. With Desk capacity 0: too few.",
		"1 of 6 combinations deadlocked, such as Desk capacity 1.",
		"The sweep was stopped before 1 of 6 combinations.",
		"There are warnings for 1 of 6 combinations. The first, for Desk capacity 1: Line is still growing.")
	expect(t, slices.Concat(s.Tables[0].Header, s.Tables[0].Rows[3]), "Desk capacity", "Time in system", "0 (invalid)", "–")
	series := s.Charts[0].Plot.Series
	expect(t, lists.Map(series[0].Points, heightOf), "NaN", "NaN", "30", "20", "10", "NaN")
	expect(t, lists.Map(series[2:], func(s chart.Series) string { return fmt.Sprint(s.Name, " ", s.Points[0].X) }), "Invalid 0", "Deadlocked 1")
}

func TestASweepOfTwoValuesHasTheLastAcross(t *testing.T) {
	m, _ := desk()
	factors := []result.Factor{{Path: "clerk.units", Values: values("1", "2")}, {Path: "line.capacity", Values: values("5", "10", `"unlimited"`)}}
	grid := NewStudy(m).Sweep(&result.Sweep{Factors: factors, Scenarios: trials()}, nil).Charts[0].Grid
	expect(t, slices.Concat([]string{grid.XLabel, grid.YLabel}, grid.Columns), "Line capacity", "Clerk units", "5", "10", "unlimited")
	expect(t, lists.Map(grid.Cells, func(c chart.Cell) string { return fmt.Sprint(c.Row, c.Column, " ", c.Text) }),
		"0 0 10", "0 1 30", "0 2 !", "1 0 ×", "1 1 20", "1 2 –")
}

const confirmed = " The figures of the best are from a check on fresh random numbers."

func TestASearchShowsServiceAgainstCost(t *testing.T) {
	m, _ := desk()
	m.Node("line").Target = new(5.0)
	const service = "nodes.line.within_target"
	candidate := func(count string, verdict result.Verdict, cost, within float64) result.Candidate {
		return result.Candidate{Set: desks(count), Verdict: verdict, Figures: map[string]result.Figure{systemCost.String(): about(cost, 0), service: about(within, 0.01)}}
	}
	tried := []result.Candidate{candidate("3", result.Meets, 3, 0.95), candidate("2", result.Misses, 2, 0.5), {Set: desks("0"), Verdict: result.Unusable}}
	s := NewStudy(m).Search(&result.Search{
		Goal: result.Goal{Figure: systemCost.String(), Require: []result.Requirement{{Figure: service, AtLeast: true, Bound: 0.905}}},
		Best: new(candidate("3", result.Meets, 3, 0.96)), Tried: tried, Replications: 90, Factors: []result.Factor{{Path: "desk.capacity"}},
		Notes: []string{"The next is desk.capacity = 4."}, Remarks: []result.Remark{{Before: "The next is ", Set: desks("4"), After: "."}},
	})
	expect(t, append([]string{s.Lead}, s.Notes...), "Best: Desk capacity 3. Cost: 180 / hour. Within target (Line): 96 ± 1%.", "The next is Desk capacity 4.",
		"The search was for the lowest cost, with the share waiting up to 5 min in Line at least 90.5%. It tried 3 combinations in 90 replications."+confirmed)
	plot := s.Charts[0].Plot
	expect(t, lists.Map(plot.Series, func(s chart.Series) string { return fmt.Sprint(s.Name, " ", s.Points[0].X, s.Points[0].Y) }),
		"Misses 120 50", "Qualifies 180 96", "Best 180 96")
	expect(t, plot.Marks, chart.Mark{At: 90.5, Text: "at least 90.5%", Level: true})
}

func TestASearchOfManyValuesNamesOnlyWhatItChanges(t *testing.T) {
	m, _ := desk()
	set := map[string]json.RawMessage{"desk.capacity": json.RawMessage("7"), "run.seed": json.RawMessage(fmt.Sprint(m.Run.Seed)), "run.warmup": json.RawMessage(fmt.Sprint(m.Run.Warmup))}
	best := result.Candidate{Set: set, Figures: map[string]result.Figure{"system.exited": about(200, 3)}}
	s := NewStudy(m).Search(&result.Search{
		Goal: result.Goal{Figure: "system.exited", Maximize: true}, Best: &best, Tried: []result.Candidate{best},
		Factors: []result.Factor{{Path: "run.warmup"}, {Path: "desk.capacity"}, {Path: "run.seed"}},
	})
	expect(t, []string{s.Lead, s.Notes[0], s.Tables[0].Note, s.Tables[0].Rows[0][0]},
		"Best: Desk capacity 7, and the other values as in the model. Left the system: 200 ± 3.",
		"The search was for the highest number leaving the system. It tried 1 combination in 0 replications."+confirmed,
		"The figures are from the same 0 fresh replications. The values, in order: run warmup (min), Desk capacity, run seed.", "0, 7, 1 (best)")
}

func TestASearchWithNoRemarksKeepsItsNotes(t *testing.T) {
	m, _ := desk()
	const note = "The requirements cannot be met with the values tried. The nearest is desk.capacity = 4."
	expect(t, []string{NewStudy(m).Search(&result.Search{Notes: []string{note}}).Lead}, note)
}

func TestTheBestIsKnownByItsValuesAndNotByTheirWords(t *testing.T) {
	m, _ := desk()
	candidate := func(middle string, time float64) result.Candidate {
		long := strings.Repeat("1,", 40) // Words leave out the middle of so long a value.
		return result.Candidate{
			Set:     map[string]json.RawMessage{"desk.time.values": json.RawMessage("[" + long + middle + "," + long + "1]")},
			Verdict: result.Meets, Figures: map[string]result.Figure{systemTime.String(): about(time, 0)},
		}
	}
	s := NewStudy(m).Search(&result.Search{
		Goal: result.Goal{Figure: systemTime.String()}, Factors: []result.Factor{{Path: "desk.time.values"}},
		Best: new(candidate("2", 6)), Tried: []result.Candidate{candidate("2", 5), candidate("3", 9)},
	})
	expect(t, lists.Map(s.Charts[0].Plot.Series[0].Points, func(p chart.Point) float64 { return p.Y }), 6, 9)
}

func TestATargetNewerThanAStudyIsNotShown(t *testing.T) {
	m, _ := desk()
	m.Node("line").Target = new(5.0)
	expect(t, lists.Map(NewStudy(m).usualFigures(trials()), figure.Path.String), "system.time_in_system", "system.throughput", "system.wait")
}

func TestTheorySaysWhereItAgrees(t *testing.T) {
	m, r := desk()
	theory := &result.Theory{Parts: []result.Solution{
		{WhyNot: "It has shifts."},
		{Node: "line", WhyNot: "It has shifts."},
		{Node: "desk", Formula: "M/M/1", Exact: []result.Exact{{Figure: "nodes.line.wait", Value: 15}, {Figure: "nodes.desk.utilization", Value: 0.75}}},
	}}
	s := NewStudy(m).Theory(theory, r)
	expect(t, append([]string{s.Lead}, s.Notes...),
		"Theory gives 2 exact figures. The simulated 95% interval holds the exact value for 1 of 2.", "The whole system, Line: It has shifts.")
	expect(t, slices.Concat(s.Tables[0].Rows...), "Wait in Line", "M/M/1", "15.0 min", "14.2 ± 1.1 min", "yes", "Busy (Desk)", "M/M/1", "75%", "60 ± 2%", "no")
	expect(t, []string{NewStudy(m).Theory(theory, nil).Lead}, "Theory gives 2 exact figures.")
}

func TestTheWarmupIsMarkedOnlyIfOneIsSuggested(t *testing.T) {
	for time, marks := range map[float64]int{20: 1, math.NaN(): 0} {
		w := &result.Warmup{Time: result.Number(time), Step: 10, Population: series(1, 3, 4, 4), MSER: []result.Number{0.4, 0.1}}
		charts := NewStudy(model.New()).Warmup(w).Charts
		expect(t, lists.Map(charts, func(c chart.Chart) int { return len(c.Plot.Marks) }), marks, marks)
	}
}

func TestAChangeOfShiftsIsInWords(t *testing.T) {
	m, _ := desk()
	m.Run.Start = "08:00"
	shifts := json.RawMessage(`{"steps": [{"at": 0, "value": 2}, {"at": 240, "value": 1}]}`)
	tried := result.Trial{Label: "desk.capacity=" + string(shifts), Set: map[string]json.RawMessage{"desk.capacity": shifts}}
	expect(t, []string{NewStudy(m).labelOf(tried)}, "Desk capacity (2 from 0 min (08:00), 1 from 240 min (12:00))")
}

func TestVariedValuesHaveNamesAndUnits(t *testing.T) {
	m, _ := desk()
	m.Run.Start = "06:00"
	m.Nodes = append(m.Nodes, model.Node{ID: "calls", Kind: model.Arrivals, Label: "Calls", Rates: &model.Schedule{Steps: []model.Step{{}, {At: 120}}}})
	for path, want := range map[string]string{
		"desk.time.mode":            "Desk time most likely 0.1 min",
		"desk.time.shape":           "Desk time shape 0.1",
		"desk.cost":                 "Desk cost 6 / hour",
		"calls.rates.steps.1.value": "Calls rate from 08:00 = 6 / hour",
		"calls.rates.steps.7.value": "Calls rate step 7 = 6 / hour",
		"run.length":                "run length 0.1 min",
		"desk":                      "Desk 0.1",
	} {
		expect(t, []string{NewStudy(m).writer.Setting(path).At(json.RawMessage("0.1"))}, want)
	}
}
