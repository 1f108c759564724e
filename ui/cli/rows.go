package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/describe"
	"sluice/internal/phrase"
	"sluice/internal/spelling"
)

// rowFlags chooses the rows of a run's printed tables.
type rowFlags struct {
	groups []string
	all    bool
}

func (f *rowFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.groups, "group", nil, "print the figures of only the group or node `ID`; repeatable")
	cmd.Flags().BoolVar(&f.all, "all", false, "print every row of a large model's tables, and not only the worst")
}

// check refuses a misspelt --group before the work, not after it.
func (f *rowFlags) check(m *model.Model) error {
	var ids []string
	for _, g := range m.Groups {
		ids = append(ids, g.ID)
	}
	for _, id := range f.groups {
		if !slices.Contains(ids, id) && m.Node(id) == nil {
			return usagef("--group: there is no group or node %.80q%s", id, spelling.Suggest(id, ids))
		}
	}
	return nil
}

func (f *rowFlags) tables(m *model.Model, r *result.Result) []charts.Table {
	tables := charts.Publish(describe.New(m, r).Within(f.groups...).AllFigures()).Tables
	for i, t := range tables {
		if t.Chief > 0 && t.Chief < len(t.Rows) && !f.all {
			tables[i].Title += ": the worst " + phrase.OutOf(t.Chief, len(t.Rows)) + " (--all prints the rest)"
			tables[i].Rows = t.Rows[:t.Chief]
		}
	}
	return tables
}
