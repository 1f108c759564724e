package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/internal/fit"
	"sluice/internal/phrase"
)

func (c *fitCommand) reportOne(cmd *cobra.Command, path string, r fit.Request) error {
	outcome, err := fit.Analyse(r)
	if err != nil {
		return explainData(path, err)
	}
	if err := c.json.write(asJSON(fitJSON(outcome, r.Model.TimeUnit))); err != nil {
		return err
	}
	c.print(cmd, r, outcome, "")
	return nil
}

func (c *fitCommand) reportByType(cmd *cobra.Command, path string, r fit.Request) error {
	all, err := fit.AnalyseByType(r)
	if err != nil {
		return explainData(path, err)
	}
	var types []fitOutput
	for _, outcome := range all.Outcomes {
		types = append(types, fitJSON(outcome, r.Model.TimeUnit))
	}
	if err := c.json.write(asJSON(map[string][]fitOutput{"types": types})); err != nil {
		return err
	}
	printFitNotes(cmd, "", all.Notes)
	for i, outcome := range all.Outcomes {
		if i > 0 {
			fmt.Fprintln(c.outs.terminal(cmd))
		}
		c.print(cmd, r, outcome, outcome.Type+": ")
	}
	return nil
}

func (c *fitCommand) print(cmd *cobra.Command, r fit.Request, o *fit.Outcome, about string) {
	printFitNotes(cmd, about, o.Notes)
	if o.Closures {
		printFitNotes(cmd, about, []string{"To count that time as open, use --always-open."})
	}
	printSection(c.outs.terminal(cmd), fitSection(r, o))
}

func printFitNotes(cmd *cobra.Command, about string, notes []string) {
	for _, note := range notes {
		fmt.Fprintln(cmd.ErrOrStderr(), "note:", printable(about+note))
	}
}

// fitOutput is the JSON of a report or of arrivals, whose fields it inlines.
type fitOutput struct {
	Type     string         `json:"type,omitempty"`
	Count    int            `json:"count"`
	TimeUnit model.TimeUnit `json:"time_unit"`
	*fit.Report
	*fit.Arrivals
	Empirical *model.Time `json:"empirical,omitempty"` // only if nothing fits well

	// For a table of orders.
	With       *model.Table      `json:"with,omitempty"`
	Types      []model.Type      `json:"types,omitempty"`
	Attributes []model.Attribute `json:"attributes,omitempty"`
}

func fitJSON(o *fit.Outcome, unit model.TimeUnit) fitOutput {
	out := fitOutput{Type: o.Type, TimeUnit: unit, Report: o.Report, Arrivals: o.Arrivals}
	if o.Report == nil {
		var m model.Model
		out.Count, out.With = o.Arrivals.Count, o.Arrivals.Orders.AddTo(&m, "")
		out.Types, out.Attributes = m.Types, m.Attributes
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
