package cli

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/figure"
	"sluice/internal/phrase"
	"sluice/internal/table"
)

type optimizeCommand struct {
	in                 modelFlags
	vary               varyFlags
	minimize, maximize string
	require            []string
	budget             *float64
	out                answer
}

func newOptimizeCommand() *cobra.Command {
	var c optimizeCommand
	cmd := &cobra.Command{
		Use:     "optimize FILE --vary ID.FIELD=VALUES... --minimize FIGURE",
		Aliases: []string{"optimise"},
		Short:   "Search for the best combination of some values",
		Long: `Search the combinations of the varied values for the one with the least or the
greatest of a figure, among those that meet the requirements. The winner is
confirmed on fresh random numbers, and its warnings are shown. None can win by
leaving people unserved, whom a wait or a time does not count. FILE is not changed.

A FIGURE is a path in the result, such as system.cost, nodes.line.wait or
scores.profit. A combination that is no valid model is passed over.`,
		Example: `  sluice optimize bank.json --set tellers.cost=1 --set line.target=5 --vary tellers.capacity=1..10 \
    --minimize system.cost --require 'nodes.line.within_target>=90%'
  sluice optimize line.json --vary a.capacity=1..11 --vary b.capacity=1..11 --budget 12 --maximize system.throughput`,
		Args: oneFile("FILE"),
		RunE: c.run,
	}
	c.vary.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&c.minimize, "minimize", "", "look for the least `FIGURE`")
	flags.StringVar(&c.maximize, "maximize", "", "look for the greatest `FIGURE`")
	flags.StringArrayVar(&c.require, "require", nil, "accept only `FIGURE<=N`, or FIGURE>=N; repeatable")
	flags.Func("budget", "let the varied values add up to at most `N`", func(text string) error {
		budget, err := phrase.ParseNumber(text)
		c.budget = &budget
		return err
	})
	c.in.register(cmd)
	c.out.register(cmd)
	return cmd
}

func (c *optimizeCommand) run(cmd *cobra.Command, args []string) error {
	m, err := c.in.load(cmd, args[0])
	if err != nil {
		return err
	}
	factors, err := c.vary.factors(m)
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
	found, err := withProgress(cmd, c.in.workers, func(o study.Options) (*result.Search, error) {
		return study.Search(cmd.Context(), m, factors, goal, o)
	})
	if found == nil {
		return err
	}
	return c.out.give(cmd, m, finding{
		json: asJSON(found), sections: []charts.Section{charts.Search(m, found)},
		spreadsheet: table.Search(m, found).Write,
	}, err)
}

var requirementPattern = regexp.MustCompile(`^([^<>=≤≥]+)(<=|>=|≤|≥|<|>)(.+)$`)

func (c *optimizeCommand) goal(m *model.Model) (result.Goal, error) {
	goal := result.Goal{Figure: cmp.Or(c.minimize, c.maximize), Maximize: c.maximize != "", Budget: c.budget}
	if (c.minimize == "") == (c.maximize == "") {
		return goal, usagef("give either --minimize FIGURE or --maximize FIGURE")
	}
	for _, text := range c.require {
		parts := requirementPattern.FindStringSubmatch(text)
		if parts == nil {
			return goal, usagef("--require %s: give FIGURE<=N or FIGURE>=N, in quotes for the shell", text)
		}
		path := strings.TrimSpace(parts[1])
		bound, percent, err := parseAmount(m, path, parts[3])
		switch isShare := quantityOf(m, path) == result.Share; {
		case err != nil:
			return goal, usagef("--require %s: %w", text, err)
		case percent && !isShare:
			return goal, usagef("--require %s: that figure is not a share, so it takes no %%", text)
		case isShare && bound > 1:
			return goal, usagef("--require %s: a share is from 0 to 1; write 0.9 or 90%%", text)
		}
		goal.Require = append(goal.Require, result.Requirement{Figure: path, AtLeast: strings.ContainsAny(parts[2], ">≥"), Bound: bound})
	}
	return goal, nil
}

func quantityOf(m *model.Model, text string) result.Quantity {
	path, _ := figure.Parse(text) // The study refuses what is no path, with a hint.
	return phrase.QuantityOf(m, path)
}

// parseAmount reads a value of a figure: a number, a percentage as a share, or
// for a time also one with its own unit.
func parseAmount(m *model.Model, path, text string) (amount float64, percent bool, err error) {
	text, percent = strings.CutSuffix(strings.TrimSpace(text), "%")
	if !percent && quantityOf(m, path) == result.Duration {
		amount, err = phrase.ParseTime(text, m.TimeUnit)
		return amount, false, err
	}
	if amount, err = phrase.ParseNumber(text); percent {
		amount /= 100
	}
	return amount, percent, err
}
