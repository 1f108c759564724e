package cli

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
	"github.com/spf13/cobra"

	"sluice/internal/atomicfile"
	"sluice/internal/fault"
)

// outputs are the files that a command may write. They are opened before the
// work, so that a wrong path is known at once. Each appears whole or not at all,
// whatever becomes of the others.
type outputs []*output

// output is one flag of the form --name OUT. Once open, it is an io.Writer.
type output struct {
	name, path string
	file       *atomicfile.File // nil for standard output
	*bufio.Writer

	failure  error
	finished bool
}

// flag adds --name OUT to a command.
func (outs *outputs) flag(cmd *cobra.Command, name, content string) *output {
	o := &output{name: name}
	cmd.Flags().StringVar(&o.path, name, "", "write "+content+" to `OUT`")
	*outs = append(*outs, o)
	return o
}

func (o *output) wanted() bool { return o.path != "" }

// write fills the output and puts it in place, if it was asked for.
func (o *output) write(content func(io.Writer) error) error {
	if !o.wanted() {
		return nil
	}
	o.failure = fault.Try(func() error { return content(o) })
	return o.finish()
}

func (o *output) finish() error {
	o.finished = true
	if o.failure == nil {
		o.failure = o.Flush()
	}
	if o.failure == nil && o.file != nil {
		o.failure = o.file.Commit()
	}
	return atomicfile.Explain(o.path, o.failure)
}

// logTo guards a log that is written during the work. Its failure stops the
// work only if nothing else is left to write, or its reader has had enough.
func logTo[Row any](outs outputs, o *output, write func(Row) error) func(Row) error {
	return func(row Row) error {
		if o.failure != nil {
			return nil
		}
		if o.failure = write(row); o.failure == nil {
			return nil
		}
		if !isClosedPipe(o.failure) && slices.ContainsFunc(outs, func(o *output) bool { return o.wanted() && o.failure == nil }) {
			return nil
		}
		return outs.failures()
	}
}

func (outs *outputs) failures() error {
	var all []error
	for _, o := range *outs {
		all = append(all, atomicfile.Explain(o.path, o.failure))
	}
	return joinFailures(all...)
}

// joinFailures keeps a closed pipe, which is not reported, from hiding the rest.
func joinFailures(all ...error) error {
	return cmp.Or(errors.Join(slices.DeleteFunc(slices.Clone(all), isClosedPipe)...), errors.Join(all...))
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
		if !isStandardOutput(o.path) {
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

func (outs *outputs) flush() {
	for _, o := range *outs {
		if o.wanted() && o.failure == nil {
			o.failure = o.Flush()
		}
	}
}

// commit puts in place what was written during the work.
func (outs *outputs) commit() error {
	var all []error
	for _, o := range *outs {
		if o.wanted() && !o.finished {
			all = append(all, o.finish())
		}
	}
	return joinFailures(all...)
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
		if o.wanted() && o.file == nil {
			return io.Discard
		}
	}
	return cmd.OutOrStdout()
}

// asJSON gives the content of an output that is one value in indented JSON. It
// has the bytes of encoding/json, which would hold them all in memory twice.
func asJSON[T any](value T) func(io.Writer) error {
	return func(w io.Writer) error {
		return json.MarshalEncode(jsontext.NewEncoder(w, jsonv1.DefaultOptionsV1(), jsontext.WithIndent("  ")), value)
	}
}
