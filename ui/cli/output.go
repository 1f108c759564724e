package cli

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"sluice/internal/atomicfile"
)

// standardOutput is the path that stands for it.
const standardOutput = "-"

// outputs are the files that a command may write. They are opened before the
// work, so that a wrong path is known at once, and appear only on commit.
type outputs []*output

// output is one flag of the form --name OUT. Once open, it is an io.Writer.
type output struct {
	name, path string
	file       *atomicfile.File // nil for standard output
	*bufio.Writer
}

// flag adds --name OUT to a command.
func (outs *outputs) flag(cmd *cobra.Command, name, content string) *output {
	o := &output{name: name}
	cmd.Flags().StringVar(&o.path, name, "", "write "+content+" to `OUT`")
	*outs = append(*outs, o)
	return o
}

func (o *output) wanted() bool { return o.path != "" }

// write does nothing if the output was not asked for.
func (o *output) write(content func(io.Writer) error) error {
	if !o.wanted() {
		return nil
	}
	return content(o)
}

// open refuses an output that is an input or another output. If it succeeds,
// the caller defers discard.
func (outs *outputs) open(cmd *cobra.Command, inputs ...string) error {
	if err := outs.check(cmd, inputs); err != nil {
		return err
	}
	for _, o := range *outs {
		if !o.wanted() {
			continue
		}
		sink := cmd.OutOrStdout()
		if o.path != standardOutput {
			var err error
			if o.file, err = atomicfile.Create(o.path); err != nil {
				outs.discard()
				return err
			}
			sink = o.file
		}
		o.Writer = bufio.NewWriterSize(sink, 64<<10)
	}
	return nil
}

func (outs *outputs) check(cmd *cobra.Command, inputs []string) error {
	for i, o := range *outs {
		if !o.wanted() {
			if cmd.Flags().Changed(o.name) {
				return usagef("--%s needs a file, or - for standard output", o.name)
			}
			continue
		}
		for _, input := range inputs {
			if o.path != standardOutput && sameFile(o.path, input) {
				return usagef("--%s %s would overwrite the input", o.name, o.path)
			}
		}
		for _, other := range (*outs)[:i] {
			if other.wanted() && sameFile(o.path, other.path) {
				return usagef("--%s and --%s cannot both write to %s", other.name, o.name, o.path)
			}
		}
	}
	return nil
}

// commit writes out everything before it puts any file in place, so that a full
// disk does not leave new files beside old ones.
func (outs *outputs) commit() error {
	for _, o := range *outs {
		if o.wanted() {
			if err := o.Flush(); err != nil {
				return err
			}
		}
	}
	for _, o := range *outs {
		if o.file != nil {
			if err := o.file.Commit(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (outs *outputs) discard() {
	for _, o := range *outs {
		if o.file != nil {
			o.file.Discard()
		}
	}
}

// terminal is where the table goes: nowhere, if an output takes its place.
func (outs *outputs) terminal(cmd *cobra.Command) io.Writer {
	for _, o := range *outs {
		if o.path == standardOutput {
			return io.Discard
		}
	}
	return cmd.OutOrStdout()
}

// sameFile reports whether two paths lead to one file, which need not exist
// yet. A device such as /dev/null may be named any number of times.
func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	if errA == nil && errB == nil {
		return first.Mode().IsRegular() && os.SameFile(first, second)
	}
	first, errA = os.Stat(filepath.Dir(a))
	second, errB = os.Stat(filepath.Dir(b))
	return errA == nil && errB == nil && os.SameFile(first, second) && filepath.Base(a) == filepath.Base(b)
}

// asJSON gives the content of an output that is one value in indented JSON.
func asJSON[T any](value T) func(io.Writer) error {
	return func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(value)
	}
}
