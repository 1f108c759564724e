package cli

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
)

type adviseCommand struct {
	in         modelFlags
	out        outputs
	json, html *output
	figure     string
}

func newAdviseCommand() *cobra.Command {
	var c adviseCommand
	cmd := &cobra.Command{
		Use:   "advise FILE",
		Short: "Try the changes that a manager could make, and rank them",
		Long: `Try one more server or unit, a station 10% faster, twice the room in a Queue and
half the downtime, all on the same random numbers, and rank them by what they
gain. It also says where one fewer would cost nothing. FILE is not changed.

The gain is in the model's target if it has one, otherwise in those lost or left
unserved, otherwise in the time in system.`,
		Example: `  sluice advise clinic.sluice
  sluice advise bank.json --figure nodes.line.wait_p95 --json -`,
		Args: oneFile("FILE"),
		RunE: c.run,
	}
	cmd.Flags().StringVar(&c.figure, "figure", "", "rank by the gain in `FIGURE`, such as nodes.line.wait")
	c.in.register(cmd)
	c.json = c.out.flag(cmd, "json", "the advice as JSON")
	c.html = c.out.flag(cmd, "html", "the report")
	return cmd
}

func (c *adviseCommand) run(cmd *cobra.Command, args []string) error {
	m, err := c.in.load(cmd, args[0])
	if err != nil {
		return err
	}
	if c.figure != "" {
		if _, err := study.FigurePath(m, c.figure); err != nil {
			return usagef("--figure: %w", err)
		}
	}
	if err := c.out.open(cmd, args[0]); err != nil {
		return err
	}
	defer c.out.discard()
	// The run gives the warnings, without which advice could mislead.
	r, err := withProgress(cmd, c.in.workers, func(o study.Options) (*result.Result, error) { return study.Run(cmd.Context(), m, o) })
	if err != nil {
		return err
	}
	advice, err := withProgress(cmd, c.in.workers, func(o study.Options) (*result.Advice, error) {
		return study.Advise(cmd.Context(), m, c.figure, o)
	})
	if err != nil {
		return err
	}
	advice.StartFrom(r)
	section := charts.Advice(m, advice)
	unwritten := joinFailures(
		c.json.write(asJSON(advice)),
		c.html.write(func(w io.Writer) error { return charts.Report(w, m, advice.Revise(r), section) }),
		c.out.commit())
	printSections(c.out.terminal(cmd), []charts.Section{section})
	return cmp.Or(unwritten, showResult(cmd, io.Discard, m, r))
}

// addQuickAdvice puts the advice first in the report of a run, if that takes only
// a second or two.
func (f *finding) addQuickAdvice(cmd *cobra.Command, m *model.Model, workers int) error {
	const mostEvents = 500_000
	if f.run.Events > mostEvents {
		return nil
	}
	advice, err := study.Advise(cmd.Context(), m, "", study.Options{Workers: workers})
	if err != nil {
		return cmd.Context().Err() // The report is worth having without, unless the user stopped it.
	}
	advice.StartFrom(f.run)
	f.run, f.sections = advice.Revise(f.run), append([]charts.Section{charts.Advice(m, advice)}, f.sections...)
	return nil
}
