package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"sluice/engine/model"
	"sluice/internal/fit"
	"sluice/internal/phrase"
	"sluice/internal/table"
)

type fitCommand struct {
	sheet, column, end, start string
	use                       fit.Use
	timeUnit                  model.TimeUnit
	options                   table.Options
	outs                      outputs
	json                      *output
}

func newFitCommand() *cobra.Command {
	c := fitCommand{options: table.Options{Answers: table.Answers{}}}
	cmd := &cobra.Command{
		Use:   "fit DATA",
		Short: "Fit distributions or arrival rates to a column of CSV, TSV or xlsx",
		Long: `Fit distributions to a column of durations, and rank them by AIC.

A column of timestamps is taken as arrivals: --as says whether to fit the gaps
between them, replay them, or find their rate by hour of the day or the week.
With - for DATA, it is read from standard input.`,
		Example: `  sluice fit visits.csv --column service
  sluice fit visits.xlsx --column seen --end done --json -
  sluice fit visits.csv --column arrived --as daily --start 08:00`,
		Args: oneFile("DATA"),
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&c.column, "column", "", "the column's heading, letter or number, as `NAME`")
	flags.StringVar(&c.end, "end", "", "fit the times from --column to this `NAME`")
	flags.StringVar(&c.sheet, "sheet", "", "the `NAME` of a workbook's sheet (default: the first with data)")
	keywordFlag(cmd, "as", "what to make of the column", valuesOf(fit.Uses), func(u fit.Use) { c.use = u })
	keywordFlag(cmd, "unit", "of plain numbers, if the heading names none", valuesOf(model.TimeUnits),
		func(u model.TimeUnit) { c.options.Unit = u })
	keywordFlag(cmd, "time-unit", "of the results, if not that of the data", valuesOf(model.TimeUnits),
		func(u model.TimeUnit) { c.timeUnit = u })
	flags.StringVar(&c.start, "start", "", "the model's `CLOCK` at time 0, such as \"Mon 06:00\"")
	for topic, help := range map[table.Topic]string{
		table.Decimal: "the decimal mark in 1,234", table.Dates: "the order in 03/04/2026", table.Colon: "what 1:30 means",
	} {
		choices := topic.Choices()
		keywordFlag(cmd, string(topic), help, choices[:], func(a table.Answer) { c.options.Answers[topic] = a })
	}
	flags.BoolVar(&c.options.SkipBad, "skip-bad", false, "leave out the cells that cannot be read, and list their rows")
	c.json = c.outs.flag(cmd, "json", "the fits or the arrivals as JSON")
	return cmd
}

func (c *fitCommand) run(cmd *cobra.Command, args []string) error {
	if at, err := phrase.ParseClock(&model.Model{Run: model.Run{Start: c.start}}, c.start); c.start != "" && (err != nil || at != 0) {
		return usagef("--start %q is not a clock time such as 06:00 or \"Mon 06:00\"", c.start)
	}
	defer c.outs.discard()
	if err := c.outs.open(cmd, args[0]); err != nil {
		return err
	}
	request, err := c.request(cmd, args[0])
	if err != nil {
		return explainData(args[0], err)
	}
	outcome, err := fit.Analyse(request)
	if err != nil {
		return explainData(args[0], err)
	}
	if err := c.json.write(asJSON(fitJSON(outcome, request.Model.TimeUnit))); err != nil {
		return err
	}
	for _, note := range outcome.Notes {
		fmt.Fprintln(cmd.ErrOrStderr(), "note:", printable(note))
	}
	printSection(c.outs.terminal(cmd), fitSection(request, outcome))
	return c.outs.commit()
}

func (c *fitCommand) request(cmd *cobra.Command, path string) (r fit.Request, err error) {
	open := func() (*table.Book, error) { return table.Open(path) }
	if path == "-" {
		open = func() (*table.Book, error) { return table.Read(cmd.InOrStdin()) }
	}
	book, err := open()
	if err != nil {
		return r, err
	}
	sheet, err := book.Sheet(c.sheet, c.options.Answers)
	if err != nil {
		return r, err
	}
	if r.Column, err = c.chooseColumn(sheet); err != nil {
		return r, err
	}
	r.Use, r.Options = cmp.Or(c.use, fit.AsDurations), c.options
	switch {
	case c.end != "" && r.Use != fit.AsDurations:
		return r, fmt.Errorf("--end gives durations, so it does not go with --as %s", r.Use)
	case c.end != "":
		r.End, err = sheet.Column(c.end)
	case c.use == "" && r.Column.HoldsMoments():
		r.Use = fit.AsGaps
	}
	r.Options.Unit = cmp.Or(c.options.Unit, fit.UnitOf(r.Column, c.timeUnit))
	r.Model = &model.Model{TimeUnit: cmp.Or(c.timeUnit, r.Options.Unit), Run: model.Run{Start: c.start}}
	if r.Column.HoldsMoments() {
		r.Model.TimeUnit = cmp.Or(c.timeUnit, c.options.Unit, model.Minute)
	}
	return r, err
}

func (c *fitCommand) chooseColumn(sheet *table.Sheet) (*table.Column, error) {
	if c.column != "" {
		return sheet.Column(c.column)
	}
	likely := sheet.Likely()
	if len(likely) > 1 {
		return nil, fmt.Errorf("say with --column which to fit: %s", table.Names(likely))
	}
	return likely[0], nil
}

// explainData names the file, and the flag that gets past the error.
func explainData(path string, err error) error {
	if q, ok := errors.AsType[*table.Question](err); ok {
		choices := q.Topic.Choices()
		return usagef("%s: %w: say which with --%s %s or --%s %s", path, err, q.Topic, choices[0], q.Topic, choices[1])
	}
	if unread, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot read %s: %w", path, unread.Err)
	}
	if is[table.BadCells](err) {
		return usagef("%s has cells that cannot be read; mend them, or leave them out with --skip-bad:\n%w", path, err)
	}
	return usagef("%s: %w", path, err)
}
