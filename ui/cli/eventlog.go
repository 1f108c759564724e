package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"sluice/engine/model"
	"sluice/internal/eventlog"
)

// logFlags reads the event log that a command is given.
type logFlags struct {
	sheet   string
	request eventlog.Request
}

func (f *logFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.SortFlags = false
	for role := range eventlog.Roles {
		flags.StringVar(&f.request.Columns[role], role.String(), "", "the column `NAME` has "+role.Holds())
	}
	flags.StringVar(&f.sheet, "sheet", "", "the `NAME` of a workbook's sheet (default: the first in view with data)")
	keywordFlag(cmd, "unit", "of times that are plain numbers, if the heading names none", valuesOf(model.TimeUnits),
		func(u model.TimeUnit) { f.request.Options.Unit = u })
	tableFlags(cmd, &f.request.Options)
}

// load reads a file, or with - standard input.
func (f *logFlags) load(cmd *cobra.Command, path string) (*eventlog.Log, error) {
	log, err := f.read(cmd, path)
	if missing, ok := errors.AsType[*eventlog.NoColumn](err); ok {
		return nil, usagef("%s: %w: name one with --%s", path, err, missing.Role)
	} else if err != nil {
		return nil, explainData(path, err)
	}
	return log, nil
}

func (f *logFlags) read(cmd *cobra.Command, path string) (*eventlog.Log, error) {
	open := func() (*eventlog.File, error) { return eventlog.Open(cmd.Context(), path) }
	if path == "-" {
		open = func() (*eventlog.File, error) { return eventlog.Read(cmd.Context(), cmd.InOrStdin()) }
	}
	file, err := open()
	if err != nil {
		return nil, err
	}
	sheet, err := file.Sheet(f.sheet, f.request.Options.Answers)
	if err != nil {
		return nil, err
	}
	return eventlog.Clean(sheet, f.request)
}
