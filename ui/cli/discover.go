package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"sluice/engine/model"
	"sluice/internal/discover"
	"sluice/internal/eventlog"
	"sluice/internal/phrase"
	"sluice/persist"
)

type discoverCommand struct {
	log     logFlags
	options discover.Options
	outs    outputs
	json    *output
}

// discoverOutput is what --json writes. Its times are in the model's unit.
type discoverOutput struct {
	Cases    int              `json:"cases"`
	TimeUnit model.TimeUnit   `json:"time_unit"`
	Covered  float64          `json:"covered"`
	Waiting  discover.Waiting `json:"waiting"`
	Fit      *discover.Fit    `json:"fit"`
	Notes    []string         `json:"notes,omitempty"`
}

func newDiscoverCommand() *cobra.Command {
	var c discoverCommand
	cmd := &cobra.Command{
		Use:   "discover LOG OUT",
		Short: "Draw a model from an event log",
		Long: `Draw a model from a log of who did what and when, in CSV, xlsx or XES.

OUT is a project (.sluice) or a model (.json). With - for LOG, it is read from
standard input, and with - for OUT, the model goes to standard output.

The fit is that of a model of the first 80% of the cases, on the rest.
The model that is written is learnt from them all.`,
		Example: `  sluice discover visits.csv clinic.sluice
  sluice discover orders.xes.gz orders.json --type product --detail 0.8`,
		Args: files("LOG", "OUT"),
		RunE: func(cmd *cobra.Command, args []string) error { return c.run(cmd, args[0], args[1]) },
	}
	cmd.Flags().Float64Var(&c.options.Detail, "detail", discover.DefaultDetail, "a `NUMBER` from 0, for the main path alone, to 1, for rare ones too")
	cmd.Flags().BoolVar(&c.options.Names, "names", false, "name the pools of staff after their members")
	c.log.register(cmd)
	c.json = c.outs.flag(cmd, "json", "the coverage, the waiting and the fit as JSON")
	return cmd
}

func (c *discoverCommand) run(cmd *cobra.Command, from, to string) error {
	if err := checkModelOutput(from, to); err != nil {
		return err
	}
	switch detail := c.options.Detail; {
	case !(0 <= detail && detail <= 1):
		return usagef("--detail must be from 0 to 1, not %v", detail)
	case c.json.wanted() && sameFile(c.json.path, to):
		return usagef("OUT and --json cannot both write to %s", to)
	}
	if err := c.outs.open(cmd, from); err != nil {
		return err
	}
	defer c.outs.discard()
	log, err := c.log.load(cmd, from)
	if err != nil {
		return err
	}
	if from != "-" {
		c.options.Name = eventlog.NameOf(from)
	}
	found, err := discover.Discover(cmd.Context(), log, c.options)
	if err != nil {
		return err
	}
	if err := writeProject(cmd, to, &persist.Project{Model: found.Model}); err != nil {
		return err
	}
	notes := slices.Concat(log.Notes, found.Notes)
	printFitNotes(cmd, "", notes)
	if to != standardOutput {
		c.print(cmd, len(log.Cases), found)
	}
	return c.json.write(asJSON(discoverOutput{len(log.Cases), found.Model.TimeUnit, found.Covered, found.Waiting, found.Fit, notes}))
}

func (c *discoverCommand) print(cmd *cobra.Command, cases int, found *discover.Found) {
	w, stations := c.outs.terminal(cmd), 0
	for _, n := range found.Model.Nodes {
		if n.Kind == model.Process {
			stations++
		}
	}
	fmt.Fprintf(w, "From %s: %s and %s.\n", phrase.Count(cases, "case", "cases"),
		phrase.Count(stations, "station", "stations"), phrase.Count(len(found.Model.Resources), "pool of staff", "pools of staff"))
	for _, sentence := range found.Summary() {
		fmt.Fprintln(w, sentence)
	}
}
