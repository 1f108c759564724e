package describe

import (
	"fmt"
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/lists"
	"sluice/internal/phrase"
	"sluice/internal/reality"
)

// Reality says how closely the model reproduces a log, and where it does not.
func (s *Study) Reality(c *reality.Comparison) chart.Section {
	const mostMisfits = 3
	w := realityWords{c, readableUnit(c)}
	misfits := lists.Keep(c.Checks, func(k reality.Check) bool { return !k.Verdict.Fits() })
	section := chart.Section{Title: "Reality", Lead: w.lead(len(misfits)), Notes: s.calibrated(c.Calibration), Charts: w.charts()}
	for i, k := range lists.First(misfits, mostMisfits) {
		opening := "Next"
		if i == 0 {
			opening = "Largest misfit"
		}
		section.Notes = append(section.Notes, fmt.Sprintf("%s: %s, %s in the model and %s in the log. %s",
			opening, k.Name, w.amount(k.Figure, k.Simulated, result.Null()), w.amount(k.Figure, k.Observed, result.Null()), k.Explanation))
	}
	section.Findings = len(section.Notes)
	section.Notes = append(section.Notes, c.Notes...)
	section.Tables = []chart.Table{shortened(w.table())}
	if c.Calibration != nil {
		section.Tables = append(section.Tables, s.closest(c.Calibration))
	}
	return section
}

// realityWords writes the times of a comparison in one unit.
type realityWords struct {
	*reality.Comparison
	unit model.TimeUnit
}

// readableUnit is the model's, unless a case lasts thousands of those.
func readableUnit(c *reality.Comparison) model.TimeUnit {
	unit := c.TimeUnit
	for _, longer := range []model.TimeUnit{model.Minute, model.Hour, model.Day} {
		if longer.Seconds() > unit.Seconds() && float64(c.TimeInSystem.Observed)*c.TimeUnit.Seconds() >= 1000*unit.Seconds() {
			unit = longer
		}
	}
	return unit
}

func (w realityWords) scale(f reality.Figure) float64 {
	if f.IsTime() {
		return w.TimeUnit.Seconds() / w.unit.Seconds()
	}
	return 1
}

func (w realityWords) amount(f reality.Figure, mean, halfWidth result.Number) string {
	unit := ""
	if f.IsTime() {
		unit = phrase.Unit(w.unit)
	}
	return phrase.Amount(float64(mean)*w.scale(f), float64(halfWidth)*w.scale(f), unit)
}

func (w realityWords) lead(misfits int) string {
	t := w.TimeInSystem
	chance := len(lists.Keep(w.Checks, func(k reality.Check) bool { return k.Verdict == reality.WithinChance }))
	verdict := fmt.Sprintf("The model is close to the log in all %d figures.", len(w.Checks))
	switch {
	case misfits > 0:
		verdict = "The model differs from the log in " + phrase.OutOf(misfits, len(w.Checks)) + " figures."
	case t.Verdict == reality.WithinChance:
		verdict = "Single runs of the model differ so much that this log can neither confirm nor refute it."
	case chance > 0:
		verdict = "The model is close to the log in " + phrase.OutOf(len(w.Checks)-chance, len(w.Checks)) + " figures, and within chance in the rest."
	}
	return fmt.Sprintf("%s A case takes %s in the log and %s in the model, which is %s.",
		verdict, w.amount(t.Figure, t.Observed, t.ObservedHalfWidth), w.amount(t.Figure, t.Simulated, t.SimulatedHalfWidth), t.Verdict)
}

func (w realityWords) table() chart.Table {
	t := chart.Table{
		Title: "The log beside the model", Header: []string{"Figure", "Observed", "Simulated", "Verdict"},
		Note: fmt.Sprintf("%s beside %s; ± is the 95%% interval. Close is within 10%%, or under 1%% of a case. Within chance is no further than single runs differ.",
			phrase.Count(w.Cases, "case", "cases"), phrase.Count(w.Replications, "simulated log", "simulated logs")),
	}
	for _, k := range w.Checks {
		t.Rows = append(t.Rows, []string{
			k.Name, w.amount(k.Figure, k.Observed, k.ObservedHalfWidth), w.amount(k.Figure, k.Simulated, k.SimulatedHalfWidth), string(k.Verdict),
		})
	}
	d := w.Distance
	at := slices.IndexFunc(w.Checks, func(k reality.Check) bool { return k.Figure == reality.MeanTime })
	t.Rows = slices.Insert(t.Rows, at+1, []string{"Earth mover's distance", "", w.amount(reality.MeanTime, d.Mean, d.HalfWidth), string(d.Verdict)})
	return t
}

func (s *Study) calibrated(c *reality.Calibration) []string {
	if c == nil {
		return nil
	}
	note := fmt.Sprintf("Of %s tried, the closest to the log is %s, and the figures are for that. The misfit is %s, and was %s.",
		phrase.Count(c.Tried, "combination", "combinations"), s.writer.Combination(c.Best.Set), phrase.Number(float64(c.Best.Misfit)), phrase.Number(float64(c.Before)))
	if c.Before < c.Best.Misfit {
		note += " So the present values fit better."
	}
	notes := []string{note}
	for _, path := range c.AtEdge {
		notes = append(notes, "The best value for "+s.writer.Setting(path).Name+" is at an end of those tried, so try further.")
	}
	return notes
}

func (s *Study) closest(c *reality.Calibration) chart.Table {
	return chart.Table{
		Title: "The closest combinations", Header: []string{"Values", "Misfit"},
		Rows: lists.Map(append([]reality.Candidate{c.Best}, c.Others...), func(one reality.Candidate) []string {
			return []string{s.writer.Combination(one.Set), phrase.Number(float64(one.Misfit))}
		}),
		Note: "The misfit sums up the differences from the log: chance alone gives up to about 1. The log cannot choose between combinations whose misfits are much the same.",
	}
}
