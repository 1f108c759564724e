package cli

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/describe"
)

type adviseCommand struct {
	in         modelFlags
	out        outputs
	json, html *output

	figure, minimize, maximize string
}

func newAdviseCommand() *cobra.Command {
	var c adviseCommand
	cmd := &cobra.Command{
		Use:   "advise FILE",
		Short: "Try the changes that a manager could make, and rank them",
		Long: `Try one more server or unit, a station 10% faster, twice the room in a Queue,
half the downtime, and ordering stock sooner, in larger lots or with a shorter
lead, all on the same random numbers, and rank them by what they gain. It also
says where one fewer would cost nothing. FILE is not changed.

The gain is in the model's target if it has one, otherwise in those lost or left
unserved, otherwise in the time in system.`,
		Example: `  sluice advise clinic.sluice
  sluice advise bank.json --figure nodes.line.wait_p95 --json -
  sluice advise depot.json --maximize scores.profit`,
		Args: oneFile("FILE"),
		RunE: c.run,
	}
	cmd.Flags().StringVar(&c.figure, "figure", "", "rank by the gain in `FIGURE`, such as nodes.line.wait")
	cmd.Flags().StringVar(&c.minimize, "minimize", "", "rank by the fall in `FIGURE`, such as a score")
	cmd.Flags().StringVar(&c.maximize, "maximize", "", "rank by the rise in `FIGURE`")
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
	aim, err := c.aim(m)
	if err != nil {
		return err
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
		return study.Advise(cmd.Context(), m, aim, o)
	})
	if err != nil {
		return err
	}
	describe.StartFrom(r, advice)
	section := charts.Advice(m, advice)
	unwritten := joinFailures(
		c.json.write(asJSON(advice)),
		c.html.write(func(w io.Writer) error { return charts.Report(w, m, describe.Revised(r, advice), section) }),
		c.out.commit())
	printSections(c.out.terminal(cmd), []charts.Section{section})
	return cmp.Or(unwritten, showResult(cmd, io.Discard, m, r, rowFlags{}))
}

func (c *adviseCommand) aim(m *model.Model) (aim result.Aim, err error) {
	for _, given := range []struct {
		flag string
		result.Aim
	}{
		{"--figure", result.Aim{Figure: c.figure}},
		{"--minimize", result.Aim{Figure: c.minimize, Way: result.Lower}},
		{"--maximize", result.Aim{Figure: c.maximize, Way: result.Higher}},
	} {
		if given.Figure == "" {
			continue
		}
		if aim.Figure != "" {
			return aim, usagef("give only one of --figure, --minimize and --maximize")
		}
		if _, err := study.FigurePath(m, given.Figure); err != nil {
			return aim, usagef("%s: %w", given.flag, err)
		}
		aim = given.Aim
	}
	return aim, nil
}

// addQuickAdvice puts the advice first in the report of a run, if that takes only
// a second or two.
func (f *finding) addQuickAdvice(cmd *cobra.Command, m *model.Model, workers int) error {
	const mostEvents = 500_000
	if f.run.Events > mostEvents {
		return nil
	}
	advice, err := study.Advise(cmd.Context(), m, result.Aim{}, study.Options{Workers: workers})
	if err != nil {
		return cmd.Context().Err() // The report is worth having without, unless the user stopped it.
	}
	describe.StartFrom(f.run, advice)
	f.run, f.sections = describe.Revised(f.run, advice), append([]charts.Section{charts.Advice(m, advice)}, f.sections...)
	return nil
}
