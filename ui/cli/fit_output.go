package cli

import (
	"fmt"
	"strconv"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/internal/fit"
	"sluice/internal/phrase"
)

// fitOutput is the JSON of a report or of arrivals, whose fields it inlines.
type fitOutput struct {
	Count    int            `json:"count"`
	TimeUnit model.TimeUnit `json:"time_unit"`
	*fit.Report
	*fit.Arrivals
	Empirical *model.Time `json:"empirical,omitempty"` // only if nothing fits well
}

func fitJSON(o *fit.Outcome, unit model.TimeUnit) fitOutput {
	out := fitOutput{TimeUnit: unit, Report: o.Report, Arrivals: o.Arrivals}
	if o.Report == nil {
		out.Count = o.Arrivals.Count
		return out
	}
	out.Count = o.Report.Count
	if !o.Report.Good {
		out.Empirical = &o.Report.Empirical
	}
	return out
}

func fitSection(r fit.Request, o *fit.Outcome) charts.Section {
	if o.Arrivals != nil {
		return arrivalsSection(o.Arrivals.In(r.Model), o)
	}
	fits := charts.Table{
		Header: []string{"Family", "Parameters", "AIC", "KS distance"},
		Note:   "The lower the AIC, the better the fit.",
	}
	for _, f := range o.Report.Fits {
		aic := phrase.Number(float64(f.AIC))
		if f.AIC.Known() {
			aic = strconv.FormatFloat(float64(f.AIC), 'f', 1, 64)
		}
		fits.Rows = append(fits.Rows, []string{
			f.Time.Dist.Family().Label, fit.Parameters(f.Time), aic, strconv.FormatFloat(f.KS, 'f', 3, 64),
		})
	}
	return charts.Section{Lead: o.Summary, Notes: []string{o.Report.Verdict}, Tables: []charts.Table{fits}}
}

func arrivalsSection(m *model.Model, o *fit.Outcome) charts.Section {
	section := charts.Section{Lead: o.Summary}
	if o.Arrivals.Rates == nil {
		section.Notes = []string{"Use --json for their times."}
		return section
	}
	rates := charts.Table{Header: []string{"From", fmt.Sprintf("Time (%s)", phrase.Unit(m.TimeUnit)), "Rate"}}
	for _, step := range o.Arrivals.Rates.Steps {
		rates.Rows = append(rates.Rows, []string{phrase.Clock(m, step.At), phrase.Number(step.At), phrase.Rate(step.Value, m.TimeUnit)})
	}
	section.Tables = []charts.Table{rates}
	return section
}
