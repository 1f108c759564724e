package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/phrase"
	"sluice/internal/table"
)

type runCommand struct {
	in                                 modelFlags
	outs                               outputs
	json, html, results, visits, trace *output
}

func newRunCommand() *cobra.Command {
	var c runCommand
	cmd := &cobra.Command{
		Use:   "run FILE",
		Short: "Run a model and print its figures",
		Long: `Run a model and print its figures. FILE is not changed.

With - for OUT, that output goes to standard output in place of the table.`,
		Example: `  sluice run bank.json
  sluice run bank.json --set tellers.capacity=4 --replications 200
  sluice run clinic.sluice --html report.html --results results.xlsx
  sluice run clinic.sluice --json - | jq .system.wait.mean`,
		Args: oneFile("FILE"),
		RunE: c.run,
	}
	c.in.register(cmd)
	c.json = c.outs.flag(cmd, "json", "the result as JSON")
	c.html = c.outs.flag(cmd, "html", "the report")
	c.results = c.outs.flag(cmd, "results", "the figures as a spreadsheet (.csv or .xlsx)")
	c.visits = c.outs.flag(cmd, "visits", "the visit log (.csv or .xlsx)")
	c.trace = c.outs.flag(cmd, "trace", "every change of an entity's state as CSV")
	return cmd
}

func (c *runCommand) run(cmd *cobra.Command, args []string) error {
	m, err := c.in.load(cmd, args[0])
	if err != nil {
		return err
	}
	if err := c.outs.open(cmd, args[0]); err != nil {
		return err
	}
	defer c.outs.discard()
	r, err := c.simulate(cmd, m)
	if err != nil {
		return err
	}
	if err := c.write(m, r); err != nil {
		return err
	}
	return showResult(cmd, c.outs.terminal(cmd), m, r)
}

// simulate runs the model, and streams the logs as it goes.
func (c *runCommand) simulate(cmd *cobra.Command, m *model.Model) (*result.Result, error) {
	bar := newProgress(cmd)
	defer bar.close()
	options := study.Options{
		Workers:  c.in.workers,
		Progress: func(p study.Progress) { bar.show(p.Done, p.Total, p.Fraction) },
	}
	if c.trace.wanted() {
		options.Trace = traceTo(c.trace.Writer)
	}
	if !c.visits.wanted() {
		return study.Run(cmd.Context(), m, options)
	}
	log := table.NewVisitLog(c.visits, table.FormatOf(c.visits.path))
	options.Visits = log.Write
	r, err := study.Run(cmd.Context(), m, options)
	return r, cmp.Or(err, log.Close())
}

func (c *runCommand) write(m *model.Model, r *result.Result) error {
	if err := c.json.write(asJSON(r)); err != nil {
		return err
	}
	if err := c.html.write(func(w io.Writer) error { return charts.Report(w, m, r) }); err != nil {
		return err
	}
	spreadsheet := func(w io.Writer) error { return table.WriteResults(w, table.FormatOf(c.results.path), m, r) }
	if err := c.results.write(spreadsheet); err != nil {
		return err
	}
	return c.outs.commit()
}

// showResult prints the figures to w with their warnings, which go to standard
// error if w is io.Discard. It returns errDeadlock if there was one.
func showResult(cmd *cobra.Command, w io.Writer, m *model.Model, r *result.Result) error {
	if w == io.Discard {
		printWarnings(cmd.ErrOrStderr(), m, r)
	} else {
		printFigures(w, m, r)
	}
	if len(r.Deadlocks) > 0 {
		return errDeadlock
	}
	return nil
}

// printFigures writes once, so that a reader such as head has not yet gone.
func printFigures(w io.Writer, m *model.Model, r *result.Result) {
	var text strings.Builder
	fmt.Fprintln(&text, printable(phrase.Headline(m, r)))
	printWarnings(&text, m, r)
	for _, t := range charts.Tables(m, r) {
		printTable(&text, t)
	}
	fmt.Fprintf(w, "%s\n%s\n", &text, charts.Summary(m, r))
}

func printWarnings(w io.Writer, m *model.Model, r *result.Result) {
	for _, warning := range charts.Warnings(m, r) {
		fmt.Fprintln(w, "warning:", printable(warning))
	}
}
