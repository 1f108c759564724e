package describe

import (
	"cmp"
	"fmt"
	"slices"

	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/lists"
	"sluice/internal/phrase"
)

// rosterView is a roster with the words for its periods.
type rosterView struct {
	*Study
	*result.Roster
	clock timeAxis
}

// side is the roster that was found, or today's.
type side struct {
	chart.Key
	dashed bool
	in     func(result.RosterPeriod) result.Staffing
}

var (
	foundSide = side{chart.Key{Name: "Roster found", Ink: busyInk}, false, func(p result.RosterPeriod) result.Staffing { return p.Found }}
	todaySide = side{chart.Key{Name: "Today", Ink: mutedInk}, true, func(p result.RosterPeriod) result.Staffing { return p.Today }}
)

// Roster shows the staff found for each period beside today's.
func (s *Study) Roster(r *result.Roster) chart.Section {
	var span chart.Extent
	span.Add(r.Periods[0].From, r.Periods[len(r.Periods)-1].To)
	v := rosterView{s, r, clockAxis(s.model, span)}
	findings := append([]string{v.todaysRecord()}, v.closeCalls()...)
	return chart.Section{
		Title: "Roster", Lead: v.lead(), Findings: len(findings),
		Notes: append(findings, "No period can clearly spare one. Each entity counts in the period in which it comes, "+
			"and as a miss if it gives up, is turned away or is left waiting."),
		Charts: []chart.Chart{v.staffChart(), v.shareChart()},
		Tables: []chart.Table{v.table()},
	}
}

func (v rosterView) within() string {
	return "within " + phrase.Duration(*v.Goal.Target, v.model.TimeUnit)
}

func (v rosterView) name(p result.RosterPeriod) string { return v.clock.slice(p.From, p.To) }

func (v rosterView) share(s result.Staffing) string {
	return phrase.Figure(result.WithinTarget, result.Figure{Mean: s.WithinTarget.Mean, HalfWidth: s.WithinTarget.HalfWidth}, v.model.TimeUnit)
}

func (v rosterView) goalShare() string { return phrase.Number(100*v.Goal.Share) + "%" }

func staffWords(staff result.Number) string {
	if !staff.Known() {
		return "unlimited"
	}
	return phrase.Number(float64(staff))
}

func (v rosterView) lead() string {
	today := ""
	switch more := float64(v.StaffHours - v.StaffHoursToday); {
	case !v.StaffHoursToday.Known():
	case staffWords(v.StaffHours) == staffWords(v.StaffHoursToday):
		today = ", as many as today"
	case more > 0:
		today = ", " + phrase.Number(more) + " more than today"
	default:
		today = ", " + phrase.Number(-more) + " fewer than today"
	}
	return fmt.Sprintf("To serve %s %s in every period takes %s staff-hours of %s%s.",
		v.goalShare(), v.within(), staffWords(v.StaffHours), v.writer.Names.Of(v.Goal.Staff), today)
}

// below lists the periods in which a side's share is under the goal, by more than so many half-widths.
func (v rosterView) below(s side, doubt result.Number) []result.RosterPeriod {
	return lists.Keep(v.Periods, func(p result.RosterPeriod) bool {
		share := s.in(p).WithinTarget
		return float64(share.Mean+doubt*share.HalfWidth) < v.Goal.Share
	})
}

func (v rosterView) worst(s side, periods []result.RosterPeriod) string {
	p := slices.MinFunc(periods, func(a, b result.RosterPeriod) int {
		return cmp.Compare(s.in(a).WithinTarget.Mean, s.in(b).WithinTarget.Mean)
	})
	return fmt.Sprintf("%s of the %s; the lowest is %s, %s",
		phrase.Number(float64(len(periods))), phrase.Count(len(v.Periods), "period", "periods"), v.share(s.in(p)), v.name(p))
}

func (v rosterView) todaysRecord() string {
	if missed := v.below(todaySide, 1); len(missed) > 0 {
		return "Today's staff fall short in " + v.worst(todaySide, missed) + "."
	}
	return "Today's staff do not clearly fall short in any period."
}

func (v rosterView) closeCalls() []string {
	if near := v.below(foundSide, 0); len(near) > 0 {
		return []string{"On fresh random numbers the roster is under the goal in " + v.worst(foundSide, near) + ". Add one there to be safe."}
	}
	return nil
}

// series draws a side. A period may be cut short, so each point stands in the middle of a whole one.
func (v rosterView) series(s side, height func(result.Staffing) (y, spread float64)) chart.Series {
	series := chart.Series{Key: s.Key, Shape: chart.Steps, Dashed: s.dashed, Width: min(v.Goal.Period, v.clock.Max-v.clock.Min)}
	for _, p := range v.Periods {
		y, spread := height(s.in(p))
		text := staffWords(s.in(p).Staff) + " on duty"
		if s.in(p).WithinTarget.Mean.Known() {
			text += ", " + v.share(s.in(p)) + " " + v.within()
		}
		series.Points = append(series.Points, chart.Point{X: v.middle(p), Y: y, Spread: spread, Tip: chart.Tip{Heading: v.name(p), Text: text}})
	}
	return series
}

func (v rosterView) middle(p result.RosterPeriod) float64 {
	switch {
	case len(v.Periods) == 1:
		return (p.From + p.To) / 2
	case p.From == v.clock.Min:
		return p.To - v.Goal.Period/2
	}
	return p.From + v.Goal.Period/2
}

func (v rosterView) plot(y chart.Axis, height func(result.Staffing) (y, spread float64)) *chart.Plot {
	plot := &chart.Plot{X: v.clock.Axis, Y: y, Series: []chart.Series{v.series(todaySide, height), v.series(foundSide, height)}}
	steps := plot.Series[0]
	plot.X.Min, plot.X.Max = steps.Points[0].X-steps.Width/2, steps.Points[len(steps.Points)-1].X+steps.Width/2
	return plot
}

func (v rosterView) staffChart() chart.Chart {
	heights := chart.FromZero()
	for _, p := range v.Periods {
		heights.Add(float64(p.Found.Staff)+1, float64(p.Today.Staff)+1)
	}
	y := heights.Axis("on duty").Rounded()
	y.Whole = true
	plot := v.plot(y, func(s result.Staffing) (float64, float64) { return float64(s.Staff), 0 })
	return chart.Chart{Title: "Staff: " + v.writer.Names.Of(v.Goal.Staff), Plot: plot}
}

func (v rosterView) shareChart() chart.Chart {
	plot := v.plot(chart.Axis{Max: 1, Percent: true}, func(s result.Staffing) (float64, float64) {
		return float64(s.WithinTarget.Mean), float64(s.WithinTarget.HalfWidth)
	})
	plot.Marks = []chart.Mark{{At: v.Goal.Share, Text: "Goal " + v.goalShare(), Level: true}}
	return chart.Chart{
		Title: "Served " + v.within() + ": " + v.writer.Names.Of(v.Goal.Queue), Plot: plot,
		Note: "By the period of arriving. The band is the 95% interval.",
	}
}

func (v rosterView) table() chart.Table {
	t := chart.Table{
		Title:  "Period by period",
		Header: []string{"Period", "Arrivals", "Staff today", "Within target today", "Staff found", "Within target"},
		Note:   "The shares are from " + phrase.Count(v.Replications, "replication", "replications") + " on fresh random numbers.",
	}
	if v.Repeats {
		t.Note += " The roster repeats."
	}
	for _, p := range v.Periods {
		t.Rows = append(t.Rows, []string{
			v.name(p), phrase.Number(p.Arrivals), staffWords(p.Today.Staff), v.share(p.Today), staffWords(p.Found.Staff), v.share(p.Found),
		})
	}
	t.Rows = append(t.Rows, []string{"Staff-hours", "", staffWords(v.StaffHoursToday), "", staffWords(v.StaffHours), ""})
	return t
}
