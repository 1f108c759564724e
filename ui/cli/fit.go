package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/spf13/cobra"

	"sluice/engine/model"
	"sluice/internal/fit"
	"sluice/internal/phrase"
	"sluice/internal/table"
)

type fitCommand struct {
	sheet, column, end, start string
	by, only                  string
	with                      []string
	alwaysOpen                bool
	use                       fit.Use
	timeUnit                  model.TimeUnit
	options                   table.Options
	outs                      outputs
	json                      *output
}

func newFitCommand() *cobra.Command {
	var c fitCommand
	cmd := &cobra.Command{
		Use:   "fit DATA",
		Short: "Fit distributions or arrival rates to a column of CSV, TSV or xlsx",
		Long: `Fit distributions to a column of durations, and rank them by AIC.

A column of timestamps is taken as arrivals: --as says whether to fit the gaps
between them, replay them, or find their rate by hour of the day or the week.
With --as orders, a replay keeps each row's type and its other columns.
With - for DATA, it is read from standard input.`,
		Example: `  sluice fit visits.csv --column service
  sluice fit visits.xlsx --column seen --end done --json -
  sluice fit visits.csv --column service --by type
  sluice fit visits.csv --column arrived --as daily --start 08:00
  sluice fit orders.xlsx --as orders --by product --with quantity --with due --json -`,
		Args: oneFile("DATA"),
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&c.column, "column", "", "the column's heading, letter or number, as `NAME`")
	flags.StringVar(&c.end, "end", "", "fit the times from --column to this `NAME`")
	flags.StringVar(&c.sheet, "sheet", "", "the `NAME` of a workbook's sheet (default: the first in view with data)")
	flags.StringVar(&c.by, "by", "", "the column `NAME` has the types; fit each one's rows apart, or with --as orders, replay them")
	flags.StringArrayVar(&c.with, "with", nil, "with --as orders, make an attribute of the column `NAME`; repeatable (default: every likely one)")
	flags.StringVar(&c.only, "type", "", "use only the rows of the type with this `NAME`")
	flags.BoolVar(&c.alwaysOpen, "always-open", false, "take no silence between arrivals as closed or not observed")
	keywordFlag(cmd, "as", "what to make of the column", valuesOf(fit.Uses), func(u fit.Use) { c.use = u })
	keywordFlag(cmd, "unit", "of plain numbers, if the heading names none", valuesOf(model.TimeUnits),
		func(u model.TimeUnit) { c.options.Unit = u })
	keywordFlag(cmd, "time-unit", "of the results, if not that of the data", valuesOf(model.TimeUnits),
		func(u model.TimeUnit) { c.timeUnit = u })
	flags.StringVar(&c.start, "start", "", "the model's `CLOCK` at time 0, such as \"Mon 06:00\"")
	tableFlags(cmd, &c.options)
	c.json = c.outs.flag(cmd, "json", "the fits or the arrivals as JSON")
	return cmd
}

// tableFlags adds the flags that settle what a table leaves open.
func tableFlags(cmd *cobra.Command, o *table.Options) {
	o.Answers = table.Answers{}
	for topic, help := range map[table.Topic]string{
		table.Decimal: "the decimal mark in 1,234", table.Dates: "the order in 03/04/2026", table.Colon: "what 1:30 means",
		table.Digits: "what a moment such as 845 or 8.45 is", table.Hidden: "what to do with hidden or filtered rows",
	} {
		choices := topic.Choices()
		keywordFlag(cmd, string(topic), help, choices[:], func(a table.Answer) { o.Answers[topic] = a })
	}
	cmd.Flags().BoolVar(&o.SkipBad, "skip-bad", false, "leave out the cells that cannot be read, and list their rows")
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
	report := c.reportOne
	if c.by != "" && c.only == "" && c.use != fit.AsOrders {
		report = c.reportByType
	}
	if err := report(cmd, args[0], request); err != nil {
		return err
	}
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
	if r.Types, err = c.typeColumn(sheet); err != nil {
		return r, err
	}
	if c.options.Unit != "" && c.options.Answers[table.Digits] == "" {
		c.options.Answers[table.Digits] = table.AsNumber // a clock time has no unit
	}
	r.Use, r.Options, r.Type, r.AlwaysOpen = cmp.Or(c.use, fit.AsDurations), c.options, c.only, c.alwaysOpen
	switch {
	case c.end != "" && r.Use != fit.AsDurations:
		return r, fmt.Errorf("--end gives durations, so it does not go with --as %s", r.Use)
	case c.with != nil && r.Use != fit.AsOrders:
		return r, errors.New("--with goes only with --as orders")
	case c.only != "" && r.Use == fit.AsOrders:
		return r, errors.New("--as orders replays every type, so it does not go with --type")
	case r.Use == fit.AsOrders:
		r.Extras, err = c.extras(sheet, r)
	case c.end != "":
		r.End, err = sheet.Column(c.end)
	case c.use != "":
	case r.Column.HoldsMoments(), c.options.Answers[table.Digits] == table.AsClock:
		r.Use = fit.AsGaps
	case r.Column.MayHoldMoments() && c.options.Answers[table.Colon] == "":
		return r, fmt.Errorf("column %q, with %q in row %d, could hold times of day or durations: say which with --as gaps, or with --as durations or --colon",
			r.Column.Name, r.Column.Cell(0), sheet.RowNumber(0))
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
	if c.use == fit.AsOrders && slices.ContainsFunc(sheet.Columns, (*table.Column).TimesOrders) {
		likely = slices.DeleteFunc(slices.Clone(sheet.Columns), func(column *table.Column) bool { return !column.TimesOrders() })
	}
	if types, _ := c.typeColumn(sheet); len(likely) > 1 { // its error is given later
		likely = slices.DeleteFunc(likely, func(column *table.Column) bool { return column == types })
	}
	if len(likely) > 1 {
		return nil, fmt.Errorf("say with --column which to fit: %s", table.Names(likely))
	}
	return likely[0], nil
}

func (c *fitCommand) typeColumn(sheet *table.Sheet) (*table.Column, error) {
	switch {
	case c.by != "":
		return sheet.Column(c.by)
	case c.only == "":
		return nil, nil
	}
	if types := sheet.TypeColumn([]string{c.only}); types != nil {
		return types, nil
	}
	return nil, fmt.Errorf("no column seems to have the type %q: name one with --by", c.only)
}

func (c *fitCommand) extras(sheet *table.Sheet, r fit.Request) (table.Extras, error) {
	e := r.Column.UsualExtras(nil)
	if c.with != nil {
		e.Values = nil
	}
	for _, name := range c.with {
		column, err := sheet.Column(name)
		if err != nil {
			return e, err
		}
		if column == e.Types {
			e.Types = nil
		}
		e.Values = append(e.Values, column)
	}
	e.Types = cmp.Or(r.Types, e.Types)
	e.Values = slices.DeleteFunc(e.Values, func(column *table.Column) bool { return column == e.Types })
	return e, nil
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
