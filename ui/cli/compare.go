package cli

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
)

type compareCommand struct {
	divisible
	try []string
}

func newCompareCommand() *cobra.Command {
	var c compareCommand
	cmd := &cobra.Command{
		Use:   "compare FILE",
		Short: "Run a model beside its scenarios",
		Long: `Run a model and each of its scenarios on the same random numbers, and print the
differences with their intervals. FILE is not changed.`,
		Example: `  sluice compare clinic.sluice --html comparison.html
  sluice compare bank.json --try tellers.capacity=4 --figure nodes.line.wait`,
		Args: oneFile("FILE"),
		RunE: c.run,
	}
	cmd.Flags().StringArrayVar(&c.try, "try", nil, "add a scenario with the one change `ID.FIELD=VALUE`, or ID.FIELD+=1; repeatable")
	c.out.registerFigures(cmd)
	c.in.register(cmd)
	c.out.register(cmd)
	c.registerShard(cmd)
	return cmd
}

func (c *compareCommand) run(cmd *cobra.Command, args []string) error {
	m, err := c.in.load(cmd, args[0])
	if err != nil {
		return err
	}
	if err := c.addScenarios(m); err != nil {
		return err
	}
	if err := c.out.checkFigures(m); err != nil {
		return err
	}
	if len(m.Scenarios) == 0 {
		fmt.Fprintln(cmd.ErrOrStderr(), "warning: the model has no scenarios; add some to it, or give --try ID.FIELD=VALUE")
	}
	return c.perform(cmd, args[0], func() error { return c.whole(cmd, m) },
		func(s study.Share, w io.Writer, o study.Options) error { return s.Compare(cmd.Context(), w, m, o) })
}

func (c *compareCommand) whole(cmd *cobra.Command, m *model.Model) error {
	compared, err := withProgress(cmd, c.in.workers, func(o study.Options) (*result.Comparison, error) {
		return study.Compare(cmd.Context(), m, o)
	})
	if compared == nil {
		return err
	}
	return c.out.giveComparison(cmd, m, compared, err)
}

func (c *compareCommand) addScenarios(m *model.Model) error {
	for _, change := range c.try {
		path, value, _ := cutChange(change)
		f, err := study.ParseFactor(m, path, value)
		if err != nil && value != "" {
			return usagef("--try %s: %w", change, err)
		}
		if len(f.Values) != 1 {
			return usagef("--try %s: give one value, as in tellers.capacity=4", change)
		}
		m.Scenarios = append(m.Scenarios, model.Scenario{
			ID: m.FreeID(change), Label: change, Set: map[string]json.RawMessage{f.Path: f.Values[0]},
		})
	}
	return nil
}
