package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/phrase"
	"sluice/internal/table"
)

type rosterCommand struct {
	in                    modelFlags
	share, period, target string
	queue, staff          string
	out                   answer
}

func newRosterCommand() *cobra.Command {
	var c rosterCommand
	cmd := &cobra.Command{
		Use:   "roster FILE",
		Short: "Find the fewest staff in each period that meet a waiting target",
		Long: `Find the fewest staff in each period with whom, in every period, a share of those
who come to a Queue are served within its target. It allows for the line that one
period leaves to the next, and shows the roster beside today's. FILE is not changed.`,
		Example: `  sluice roster call-centre.json --share 80% --period 60
  sluice roster clinic.sluice --queue waiting_room --staff doctors --target 30min --html roster.html`,
		Args: oneFile("FILE"),
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.StringVar(&c.share, "share", "80%", "serve `SHARE` within the target in every period")
	flags.StringVar(&c.period, "period", "1h", "change the staff every `T`")
	flags.StringVar(&c.target, "target", "", "let the longest wait that will do be `T` (default: the Queue's target)")
	flags.StringVar(&c.queue, "queue", "", "judge the waits in the Queue `ID`, where there are several")
	flags.StringVar(&c.staff, "staff", "", "roster the Process or resource `ID`, where there are several")
	c.in.register(cmd)
	c.out.register(cmd)
	return cmd
}

func (c *rosterCommand) run(cmd *cobra.Command, args []string) error {
	m, err := c.in.load(cmd, args[0])
	if err != nil {
		return err
	}
	goal, err := c.goal(m)
	if err != nil {
		return err
	}
	if err := c.out.open(cmd, args[0]); err != nil {
		return err
	}
	defer c.out.discard()
	found, err := withProgress(cmd, c.in.workers, func(o study.Options) (*result.Roster, error) {
		return study.Roster(cmd.Context(), m, goal, o)
	})
	if err != nil {
		return withFlagHint(err)
	}
	return c.out.give(cmd, m, finding{
		json: asJSON(found), sections: []charts.Section{charts.Roster(m, found)},
		spreadsheet: table.Roster(m, found).Write,
	}, nil)
}

// withFlagHint names the flag that would settle what the model leaves open.
func withFlagHint(err error) error {
	if open, ok := errors.AsType[result.OpenChoice](err); ok {
		return usagef("%w, with --%s", err, open.Field)
	}
	return err
}

func (c *rosterCommand) goal(m *model.Model) (goal result.RosterGoal, err error) {
	goal.Queue, goal.Staff = c.queue, c.staff
	number, percent := strings.CutSuffix(strings.TrimSpace(c.share), "%")
	if goal.Share, err = phrase.ParseNumber(number); percent {
		goal.Share /= 100
	}
	if err != nil || !percent && goal.Share > 1 {
		return goal, usagef("--share %s: write a share as 0.8 or 80%%", c.share)
	}
	if goal.Period, err = phrase.ParseTime(c.period, m.TimeUnit); err != nil {
		return goal, usagef("--period: %w", err)
	}
	if c.target != "" {
		goal.Target = new(float64)
		if *goal.Target, err = phrase.ParseTime(c.target, m.TimeUnit); err != nil {
			return goal, usagef("--target: %w", err)
		}
	}
	return goal, nil
}
