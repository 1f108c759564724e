package cli

import (
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"sluice/engine/study"
)

// shardFlags makes a command do only a share of its work.
type shardFlags struct {
	text string
	out  *output
}

// register names the command's flags that need the whole of the work.
func (f *shardFlags) register(cmd *cobra.Command, outs *outputs, whole ...string) {
	cmd.Flags().StringVar(&f.text, "shard", "", "do only share `I/N` of the replications, counting from 1, for merge to join")
	f.out = outs.flag(cmd, "out", "the share")
	cmd.MarkFlagsRequiredTogether("shard", "out")
	for _, name := range append(whole, "json", "html", "results") {
		cmd.MarkFlagsMutuallyExclusive("shard", name)
	}
}

func (f *shardFlags) wanted() bool { return f.out.wanted() }

func (f *shardFlags) do(cmd *cobra.Command, outs *outputs, workers int, work func(study.Share, io.Writer, study.Options) error) error {
	indexText, ofText, _ := strings.Cut(f.text, "/")
	index, errIndex := strconv.Atoi(strings.TrimSpace(indexText))
	of, errOf := strconv.Atoi(strings.TrimSpace(ofText))
	if errIndex != nil || errOf != nil {
		return usagef("--shard %s: give I/N, as in 2/8", f.text)
	}
	_, err := withProgress(cmd, workers, func(o study.Options) (struct{}, error) {
		return struct{}{}, work(study.Share{Index: index, Of: of}, f.out, o)
	})
	if err != nil {
		return err
	}
	return outs.commit()
}
