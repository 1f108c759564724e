package cli

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/describe"
	"sluice/internal/eventlog"
	"sluice/internal/notation"
	"sluice/internal/reality"
	"sluice/internal/table"
)

type validateCommand struct {
	in               modelFlags
	log              logFlags
	matches          []string
	uncut, calibrate bool
	vary             varyFlags
	out              answer
	save             *output
}

func newValidateCommand() *cobra.Command {
	var c validateCommand
	cmd := &cobra.Command{
		Use:   "validate MODEL LOG",
		Short: "Show how closely a model reproduces an event log",
		Long: `Run a model over the period of an event log, and put the observed figures beside
the simulated ones, the largest misfit first. Activities are matched to nodes by
name. LOG is CSV, xlsx or XES, gzipped or not, or - for standard input.

With --calibrate, look among the varied values for those that best reproduce the
log. MODEL is not changed. A misfit does not change the exit status.`,
		Example: `  sluice validate clinic.sluice visits.csv --html reality.html
  sluice validate clinic.sluice visits.csv --match 'See doctor=doctors'
  sluice validate bank.json log.csv --calibrate --vary tellers.capacity=1..6 --save tuned.json`,
		Args: files("MODEL", "LOG"),
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&c.matches, "match", nil, "match by hand, as `ACTIVITY=NODE`, with the node's id or label, or none; repeatable")
	flags.BoolVar(&c.uncut, "uncut", false, "let simulated cases go on past the end of the log")
	flags.BoolVar(&c.calibrate, "calibrate", false, "find which of the values in --vary best reproduce the log")
	c.vary.register(cmd)
	c.save = c.out.flag(cmd, "save", "the calibrated model as JSON")
	c.log.register(cmd)
	c.in.register(cmd)
	c.out.register(cmd)
	cmd.ValidArgsFunction = nil
	return cmd
}

func (c *validateCommand) run(cmd *cobra.Command, args []string) error {
	if !c.calibrate && (c.vary != nil || c.save.wanted()) {
		return usagef("--vary and --save go only with --calibrate")
	}
	m, err := c.in.load(cmd, args[0])
	if err != nil {
		return err
	}
	var factors []result.Factor
	if c.calibrate {
		if factors, err = c.vary.factors(m); err != nil {
			return err
		}
	}
	if err := c.out.open(cmd, args...); err != nil {
		return err
	}
	defer c.out.discard()
	c.log.request.UsualUnit = m.TimeUnit
	log, err := c.log.load(cmd, args[1])
	if err != nil {
		return err
	}
	best, compared, err := c.compare(cmd, m, log, factors)
	if errors.Is(err, reality.ErrNoMatch) {
		return usagef("%w; match some with --match ACTIVITY=NODE. The activities are %s", err, activitiesOf(log))
	} else if err != nil {
		return err
	}
	saved := c.save.write(func(w io.Writer) error {
		data, err := best.Encode()
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	})
	return joinFailures(saved, c.out.give(cmd, best, finding{
		json: asJSON(compared), sections: []charts.Section{charts.Publish(describe.NewStudy(m).Reality(compared))}, spreadsheet: compared.Sheets().Write,
	}, nil))
}

// compare also gives the model that the figures are for.
func (c *validateCommand) compare(cmd *cobra.Command, m *model.Model, log *eventlog.Log, factors []result.Factor) (*model.Model, *reality.Comparison, error) {
	matches, err := c.byHand(m, log)
	if err != nil {
		return nil, nil, err
	}
	bar := newProgress(cmd)
	defer bar.close()
	o := reality.Options{
		Matches: matches, Uncut: c.uncut, Replications: c.in.replications, Workers: c.in.workers,
		Progress: func(fraction float64) { bar.show(int(100*fraction), 100, fraction) },
	}
	if c.calibrate {
		return reality.Calibrate(cmd.Context(), m, log, factors, o)
	}
	compared, err := reality.Compare(cmd.Context(), m, log, o)
	return m, compared, err
}

func (c *validateCommand) byHand(m *model.Model, log *eventlog.Log) (map[string][]string, error) {
	matches := map[string][]string{}
	for _, text := range c.matches {
		cut := strings.LastIndex(text, "=")
		if cut < 0 {
			return nil, usagef("--match %s: give ACTIVITY=NODE", text)
		}
		at := slices.IndexFunc(log.Activities, func(name string) bool { return table.SameLabel(name, text[:cut]) })
		if at < 0 {
			return nil, usagef("--match %s: the log has no such activity, only %s", text, activitiesOf(log))
		}
		name := strings.TrimSpace(text[cut+1:])
		nodes := reality.NodesNamed(m, name)
		if nodes == nil && !strings.EqualFold(name, eventlog.Unused) {
			return nil, usagef("--match %s: no node that entities visit has that id or label", text)
		}
		matches[log.Activities[at]] = append(matches[log.Activities[at]], nodes...)
	}
	return matches, nil
}

func activitiesOf(log *eventlog.Log) string {
	return notation.Listed(log.Activities, func(name string) string { return `"` + name + `"` })
}
