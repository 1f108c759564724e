package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"sluice/engine/study"
)

// divisible is a command that can do all its work, or with --shard a part of it.
type divisible struct {
	in    modelFlags
	out   answer
	shard string
	part  *output
}

// registerShard names the command's own flags that need the whole of the work.
func (c *divisible) registerShard(cmd *cobra.Command, whole ...string) {
	cmd.Flags().StringVar(&c.shard, "shard", "", "do only shard `I/N` of the replications, counting from 1, for merge to join")
	c.part = c.out.flag(cmd, "out", "the shard")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		given := cmd.Flags().Changed
		switch i := slices.IndexFunc(whole, given); {
		case given("out") && !given("shard"):
			return errors.New("--out goes only with --shard; for the result, use --json, --html or --results")
		case !given("shard"):
		case !given("out"):
			return errors.New("--shard needs --out PART, the file for that shard")
		case slices.ContainsFunc([]string{"json", "html", "results", "figure"}, given):
			return errors.New("a shard has no figures to show; give --json, --html, --results or --figure to merge")
		case i >= 0:
			return fmt.Errorf("--%s needs the whole run, so it does not go with --shard", whole[i])
		}
		return nil
	}
}

// perform opens the outputs, and does the whole or the shard.
func (c *divisible) perform(cmd *cobra.Command, input string, whole func() error, shard func(study.Share, io.Writer, study.Options) error) error {
	if err := c.out.open(cmd, input); err != nil {
		return err
	}
	defer c.out.discard()
	c.out.workers = c.in.workers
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
		return struct{}{}, shard(study.Share{Index: index, Of: of}, c.part, o)
	})
	if err != nil {
		return err
	}
	return c.out.commit()
}
