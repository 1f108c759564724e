package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"sluice/engine/study"
)

func newMergeCommand() *cobra.Command {
	var out answer
	cmd := &cobra.Command{
		Use:   "merge PART...",
		Short: "Join the shards of a run, comparison or sweep",
		Long: `Join the shards that --shard wrote, given in any order. The outputs have the same
bytes as those of the command without --shard.

A shard that is missing, repeated, damaged, or from another model, version or
processor architecture is refused by name.`,
		Example: `  sluice merge 1.part 2.part --json result.json
  sluice merge shards/*.part --html report.html`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("merge needs a PART for each shard")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return merge(cmd, &out, args) },
	}
	cmd.Flags().SortFlags = false
	out.registerFigures(cmd)
	out.register(cmd)
	out.rows.register(cmd)
	return cmd
}

func merge(cmd *cobra.Command, out *answer, parts []string) error {
	parts = expandWildcards(parts)
	if err := out.open(cmd, parts...); err != nil {
		return err
	}
	defer out.discard()
	whole, err := study.Merge(cmd.Context(), parts...)
	if err != nil {
		return err
	}
	if err := cmp.Or(out.checkFigures(whole.Model), out.rows.check(whole.Model)); err != nil {
		return err
	}
	switch {
	case whole.Comparison != nil:
		return out.giveComparison(cmd, whole.Model, whole.Comparison, nil)
	case whole.Sweep != nil:
		return out.giveSweep(cmd, whole.Model, whole.Sweep, nil)
	}
	return out.giveRun(cmd, whole.Model, whole.Result, false, nil)
}
