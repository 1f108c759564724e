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
	"sluice/internal/describe"
	"sluice/internal/table"
)

type runCommand struct {
	divisible
	precision             string
	most                  int
	suggestWarmup, theory bool
	visits, trace         *output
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
  sluice run bank.json --precision system.wait=2% --suggest-warmup --theory
  sluice run clinic.sluice --html report.html --results results.xlsx
  sluice run clinic.sluice --json - | jq .system.wait.mean`,
		Args: oneFile("FILE"),
		RunE: c.run,
	}
	c.in.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&c.precision, "precision", "", "add replications until `FIGURE=H` has a half-width of H, as in system.wait=0.1 or system.wait=2%")
	wholeFlag(cmd, &c.most, "max-replications", "with --precision, stop at `N` replications (default 10000)")
	flags.BoolVar(&c.suggestWarmup, "suggest-warmup", false, "also say how long a warm-up the model needs")
	flags.BoolVar(&c.theory, "theory", false, "also show the exact figures of queueing theory, or why there are none")
	c.out.register(cmd)
	c.out.rows.register(cmd)
	c.visits = c.out.flag(cmd, "visits", "the visit log (.csv or .xlsx)")
	c.trace = c.out.flag(cmd, "trace", "every change of an entity's state as CSV")
	c.registerShard(cmd, "precision", "suggest-warmup", "theory", "visits", "trace", "group", "all")
	return cmd
}

func (c *runCommand) run(cmd *cobra.Command, args []string) error {
	m, err := c.in.load(cmd, args[0])
	if err == nil {
		err = c.out.rows.check(m)
	}
	if err != nil {
		return err
	}
	return c.perform(cmd, args[0], func() error { return c.whole(cmd, m) },
		func(s study.Share, w io.Writer, o study.Options) error { return s.Run(cmd.Context(), w, m, o) })
}

func (c *runCommand) whole(cmd *cobra.Command, m *model.Model) error {
	r, err := withProgress(cmd, c.in.workers, func(o study.Options) (*result.Result, error) { return c.simulate(cmd, m, o) })
	if err != nil {
		return err
	}
	if !c.suggestWarmup {
		return c.out.giveRun(cmd, m, r, c.theory, nil)
	}
	warmup, err := withProgress(cmd, c.in.workers, func(o study.Options) (*result.Warmup, error) {
		return study.SuggestWarmup(cmd.Context(), m, o)
	})
	if err != nil {
		return err
	}
	return c.out.giveRun(cmd, m, r, c.theory, warmup)
}

// simulate runs the model, and streams the logs as it goes.
func (c *runCommand) simulate(cmd *cobra.Command, m *model.Model, options study.Options) (*result.Result, error) {
	if c.trace.wanted() {
		options.Trace = logTo(c.out.outputs, c.trace, traceTo(c.trace.Writer))
	}
	if !c.visits.wanted() {
		return c.replicate(cmd, m, options)
	}
	log := table.NewVisitLog(c.visits, table.FormatOf(c.visits.path), m)
	options.Visits = logTo(c.out.outputs, c.visits, log.Write)
	r, err := c.replicate(cmd, m, options)
	if err != nil {
		log.Discard()
		return nil, err
	}
	c.visits.failure = cmp.Or(c.visits.failure, log.Close())
	return r, nil
}

func (c *runCommand) replicate(cmd *cobra.Command, m *model.Model, options study.Options) (*result.Result, error) {
	figure, text, found := strings.Cut(c.precision, "=")
	switch given := cmd.Flags().Changed; {
	case !given("precision") && given("max-replications"):
		return nil, usagef("--max-replications goes only with --precision")
	case !given("precision"):
		return study.Run(cmd.Context(), m, options)
	case !found:
		return nil, usagef("--precision %s: give FIGURE=H, as in system.wait=0.1 or system.wait=2%%", c.precision)
	}
	halfWidth, relative, err := parseAmount(m, strings.TrimSpace(figure), text)
	if err != nil {
		return nil, usagef("--precision %s: %w", c.precision, err)
	}
	precision := study.Precision{Figure: figure, HalfWidth: halfWidth, Relative: relative, Most: c.most}
	return study.RunUntil(cmd.Context(), m, precision, options)
}

// showResult prints the figures to w with their warnings, which go to standard
// error if w is io.Discard. It returns errDeadlock if there was one.
func showResult(cmd *cobra.Command, w io.Writer, m *model.Model, r *result.Result, rows rowFlags) error {
	if w == io.Discard {
		printWarnings(cmd.ErrOrStderr(), m, r)
	} else {
		printFigures(w, m, r, rows)
	}
	if len(r.Deadlocks) > 0 {
		return errDeadlock
	}
	return nil
}

// printFigures writes once, so that a reader such as head has not yet gone.
func printFigures(w io.Writer, m *model.Model, r *result.Result, rows rowFlags) {
	var text strings.Builder
	fmt.Fprintln(&text, printable(charts.Overview(m, r).Lead))
	printWarnings(&text, m, r)
	for _, t := range rows.tables(m, r) {
		printTable(&text, t)
	}
	fmt.Fprintf(w, "%s\n%s\n", &text, charts.Summary(m, r))
}

func printWarnings(w io.Writer, m *model.Model, r *result.Result) {
	for _, warning := range describe.New(m, r).WarningsForFile() {
		fmt.Fprintln(w, "warning:", printable(warning))
	}
}
