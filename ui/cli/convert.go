package cli

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"sluice/internal/workbook"
	"sluice/persist"
)

func newConvertCommand() *cobra.Command {
	var in projectFlags
	cmd := &cobra.Command{
		Use:   "convert IN OUT",
		Short: "Convert between a project (.sluice), a model (.json) and a workbook (.xlsx)",
		Long: `Convert between a project (.sluice), a model (.json) and a workbook (.xlsx), by
the extension of OUT. With - for OUT, the model goes to standard output.

JSON and a workbook hold the model alone. A model converted onto a project that
exists becomes its newest version, and the earlier ones are kept.`,
		Example: `  sluice convert clinic.sluice clinic.json
  sluice convert plant.sluice plant.xlsx
  sluice convert --salvage damaged.sluice rescued.sluice`,
		Args: files("IN", "OUT"),
		RunE: func(cmd *cobra.Command, args []string) error { return convert(cmd, &in, args[0], args[1]) },
	}
	in.register(cmd)
	return cmd
}

func convert(cmd *cobra.Command, in *projectFlags, from, to string) error {
	if err := checkModelOutput(from, to); err != nil {
		return err
	}
	p, err := in.open(cmd, from)
	if err != nil {
		return err
	}
	return writeProject(cmd, to, p)
}

// checkModelOutput refuses a path that a model cannot be written to.
func checkModelOutput(input, to string) error {
	switch extension := strings.ToLower(filepath.Ext(to)); {
	case to == standardOutput:
	case extension != ".json" && extension != persist.Extension && extension != workbook.Extension:
		return usagef("%s must end in .json or %s, or %s for a workbook", to, persist.Extension, workbook.Extension)
	case sameFile(input, to):
		return usagef("%s would overwrite the input", to)
	}
	return nil
}

func writeProject(cmd *cobra.Command, to string, p *persist.Project) error {
	if to == standardOutput {
		text, err := p.Model.Encode()
		if err == nil {
			_, err = cmd.OutOrStdout().Write(text)
		}
		return err
	}
	return persist.Overwrite(to, p)
}
