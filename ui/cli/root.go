// Package cli is the command line. It links no Fyne: [Main] is handed the
// function that opens the window.
//
// Each command has its own file. Common to them are the loading of a model with its
// overrides (input.go), outputs that appear whole or not at all (output.go),
// the progress bar, printed tables, and the exit statuses (status.go).
package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"sluice/internal/atomicfile"
	"sluice/internal/memory"
	"sluice/internal/version"
)

// Main carries out a command line, given without the program's name, and
// returns the exit status. window opens a file, or with "" the start view.
func Main(args []string, window func(path string) error) int {
	cobra.MousetrapHelpText = "" // a double-click on Windows opens the window
	cobra.EnableCommandSorting = false
	memory.KeepWithinCap()
	return execute(newRootCommand(window), args, os.Stdout, os.Stderr)
}

func newRootCommand(window func(path string) error) *cobra.Command {
	root := &cobra.Command{
		Use:   "sluice [FILE]",
		Short: "Simulate how people or parts flow, and learn where they wait and why",
		Long: `Sluice simulates how people or parts flow, and shows where they wait and why.

With no command it opens the window. FILE is a project (.sluice), or a model
(.json or .xlsx).

Exit status: 0 success; 1 a file cannot be read or written, or a run failed;
2 a wrong command line or an invalid model; 3 finished, but with a deadlock.`,
		Example: `  sluice clinic.sluice
  sluice run clinic.sluice --html report.html`,
		Version:                    version.String(),
		Args:                       fileOrNothing,
		ValidArgsFunction:          cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault), // a filter would hide the commands
		SuggestionsMinimumDistance: 2,
		SilenceErrors:              true,
		SilenceUsage:               true,
		RunE: func(_ *cobra.Command, args []string) error {
			return markFailure(window(strings.Join(args, "")))
		},
	}
	root.SetFlagErrorFunc(explainFlag)
	root.AddCommand(
		newRunCommand(),
		newAdviseCommand(),
		newCompareCommand(),
		newSweepCommand(),
		newOptimizeCommand(),
		newRosterCommand(),
		newMergeCommand(),
		newCheckCommand(),
		newConvertCommand(),
		newFitCommand(),
		newDiscoverCommand(),
		newValidateCommand(),
	)
	for _, cmd := range root.Commands() {
		cmd.RunE = supervised(cmd.RunE)
	}
	return root
}

func execute(root *cobra.Command, args []string, stdout, stderr io.Writer) int {
	root.SetArgs(append([]string{}, args...)) // cobra reads os.Args in place of nil
	printed := &checkedWriter{Writer: stdout}
	root.SetOut(printed)
	root.SetErr(stderr)
	cmd, err := root.ExecuteC()
	if err == nil {
		err = markFailure(printed.err)
	}
	return report(cmd, err)
}

// checkedWriter remembers a failure, so that commands may print without looking.
type checkedWriter struct {
	io.Writer
	err error
}

func (w *checkedWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	if err != nil {
		w.err = atomicfile.Explain("standard output", err)
	}
	return n, w.err
}

// fileOrNothing tells a misspelt command from the name of a file.
func fileOrNothing(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	_, err := os.Stat(args[0])
	switch {
	case err != nil && filepath.Ext(args[0]) == "":
		if near := root.SuggestionsFor(args[0]); len(near) > 0 {
			return fmt.Errorf("there is no command or file %q; did you mean %q?", args[0], near[0])
		}
		return fmt.Errorf("there is no command or file %q", args[0])
	case len(args) > 1:
		return fmt.Errorf("the window opens one file, not %d", len(args))
	}
	return nil
}

// oneFile requires one argument, which the help calls name.
func oneFile(name string) cobra.PositionalArgs { return files(name) }

// files requires one argument for each name.
func files(names ...string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names):
			return fmt.Errorf("%s needs %s", cmd.Name(), strings.Join(names, " and "))
		case len(args) > len(names):
			return fmt.Errorf("%s takes only %s, so %q is one too many", cmd.Name(), strings.Join(names, " and "), args[len(names)])
		}
		return nil
	}
}

func completeModelFile(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return []cobra.Completion{"sluice", "json"}, cobra.ShellCompDirectiveFilterFileExt
}
