package cli

import (
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"sluice/engine/study"
)

// divisible is a command that can do all its work, or with --shard a share of it.
type divisible struct {
	in    modelFlags
	out   answer
	shard string
	part  *output
}

// registerShard names the command's own flags that need the whole of the work.
func (c *divisible) registerShard(cmd *cobra.Command, whole ...string) {
	cmd.Flags().StringVar(&c.shard, "shard", "", "do only share `I/N` of the replications, counting from 1, for merge to join")
	c.part = c.out.flag(cmd, "out", "the share")
	cmd.MarkFlagsRequiredTogether("shard", "out")
	for _, name := range append(whole, "json", "html", "results") {
		cmd.MarkFlagsMutuallyExclusive("shard", name)
	}
}

// perform opens the outputs, and does the whole or the share.
func (c *divisible) perform(cmd *cobra.Command, input string, whole func() error, share func(study.Share, io.Writer, study.Options) error) error {
	if err := c.out.open(cmd, input); err != nil {
		return err
	}
	defer c.out.discard()
	if !c.part.wanted() {
		return whole()
	}
	indexText, ofText, _ := strings.Cut(c.shard, "/")
	index, errIndex := strconv.Atoi(strings.TrimSpace(indexText))
	of, errOf := strconv.Atoi(strings.TrimSpace(ofText))
	if errIndex != nil || errOf != nil {
		return usagef("--shard %s: give I/N, as in 2/8", c.shard)
	}
	_, err := withProgress(cmd, c.in.workers, func(o study.Options) (struct{}, error) {
		return struct{}{}, share(study.Share{Index: index, Of: of}, c.part, o)
	})
	if err != nil {
		return err
	}
	return c.out.commit()
}
