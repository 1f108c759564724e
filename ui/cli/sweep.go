package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/phrase"
)

// varyFlags holds the values that a sweep or a search tries.
type varyFlags []string

func (f *varyFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar((*[]string)(f), "vary", nil, "try `ID.FIELD=VALUES`, such as 2..6, 0.5..2:0.25, 5,10 or, from the present value, +=0..3; a parameter needs only its ID; repeatable")
}

func (f varyFlags) factors(m *model.Model) ([]result.Factor, error) {
	if len(f) == 0 {
		return nil, usagef("say what to vary, as in --vary tellers.capacity=2..6")
	}
	var factors []result.Factor
	for _, text := range f {
		path, values, _ := cutChange(text)
		factor, err := study.ParseFactor(m, path, values)
		if err != nil {
			return nil, usagef("--vary %s: %w", text, err)
		}
		factors = append(factors, factor)
	}
	return factors, nil
}

type sweepCommand struct {
	divisible
	vary varyFlags
}

func newSweepCommand() *cobra.Command {
	var c sweepCommand
	cmd := &cobra.Command{
		Use:   "sweep FILE --vary ID.FIELD=VALUES...",
		Short: "Run every combination of some values",
		Long: `Run every combination of the varied values on the same random numbers, the last
--vary changing fastest. One that cannot run is marked, and the rest go on.`,
		Example: `  sluice sweep bank.json --vary tellers.capacity=2..6 --figure nodes.line.wait
  sluice sweep bank.json --vary tellers.capacity=2..6 --vary line.capacity=5,10,20 --html sweep.html
  sluice sweep call-centre.json --vary agents.capacity+=-1..2`,
		Args: oneFile("FILE"),
		RunE: c.run,
	}
	c.vary.register(cmd)
	c.out.registerFigures(cmd)
	c.in.register(cmd)
	c.out.register(cmd)
	c.registerShard(cmd)
	return cmd
}

func (c *sweepCommand) run(cmd *cobra.Command, args []string) error {
	m, factors, err := c.load(cmd, args[0])
	if err != nil {
		return err
	}
	return c.perform(cmd, args[0], func() error { return c.whole(cmd, m, factors) },
		func(s study.Share, w io.Writer, o study.Options) error {
			return s.Sweep(cmd.Context(), w, m, factors, o)
		})
}

func (c *sweepCommand) whole(cmd *cobra.Command, m *model.Model, factors []result.Factor) error {
	swept, err := withProgress(cmd, c.in.workers, func(o study.Options) (*result.Sweep, error) {
		return study.Sweep(cmd.Context(), m, factors, o)
	})
	if swept == nil {
		return err
	}
	return c.out.giveSweep(cmd, m, swept, err)
}

// load also says how much work there is.
func (c *sweepCommand) load(cmd *cobra.Command, path string) (*model.Model, []result.Factor, error) {
	m, err := c.in.load(cmd, path)
	if err != nil {
		return nil, nil, err
	}
	factors, err := c.vary.factors(m)
	if err != nil {
		return nil, nil, err
	}
	combinations, err := study.SweepSize(m, factors)
	if err != nil {
		return nil, nil, err
	}
	if err := c.out.checkFigures(m); err != nil {
		return nil, nil, err
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "The sweep needs %s: %s of %s.\n", phrase.Count(combinations*m.Run.Replications, "run", "runs"),
		phrase.Count(combinations, "combination", "combinations"), phrase.Count(m.Run.Replications, "replication", "replications"))
	return m, factors, nil
}
