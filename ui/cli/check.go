package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"sluice/engine/model"
	"sluice/internal/phrase"
)

func newCheckCommand() *cobra.Command {
	var in projectFlags
	cmd := &cobra.Command{
		Use:     "check FILE",
		Short:   "List a model's errors and warnings",
		Long:    "List a model's errors and warnings. The exit status is 2 if there is an error, and 0 if the model can run.",
		Example: "  sluice check clinic.json",
		Args:    oneFile("FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			p, err := in.open(cmd, args[0])
			if err != nil {
				return err
			}
			return listProblems(cmd, args[0], p.Model.Check())
		},
	}
	in.register(cmd)
	return cmd
}

func listProblems(cmd *cobra.Command, path string, problems model.Problems) error {
	w := cmd.OutOrStdout()
	errs, warnings := problems.Errors(), problems.Warnings()
	for _, p := range errs {
		fmt.Fprintln(w, "error:", printable(p.String()))
	}
	for _, p := range warnings {
		fmt.Fprintln(w, "warning:", printable(p.String()))
	}
	switch {
	case len(errs) > 0:
		return fmt.Errorf("%s cannot run: it has %s%w", path, phrase.Count(len(errs), "error", "errors"), model.Problems{})
	case len(warnings) > 0:
		fmt.Fprintf(w, "%s can run, with %s.\n", path, phrase.Count(len(warnings), "warning", "warnings"))
	default:
		fmt.Fprintf(w, "%s has no errors or warnings.\n", path)
	}
	return nil
}
