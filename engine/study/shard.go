package study

import (
	"compress/gzip"
	"context"
	"encoding/gob"
	"io"
	"runtime"

	"sluice/engine/internal/crew"
	"sluice/engine/internal/outcome"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/version"
)

// MaxShares is the most shards into which work can be split.
const MaxShares = 100_000

// Share is a shard: number Index, from 1, of Of nearly equal parts of some work.
// Its methods do that part of the function with their name, and write it for
// [Merge]. It is no fraction of a figure, which is what "share" means elsewhere.
type Share struct{ Index, Of int }

// A shard's file is a gob stream of a shardHeader and then a shardRecord for
// each replication, inside gzip, whose checksum shows any damage.
const shardMark = "sluice share" // as in the first release, whose shards are refused by their version

type shardHeader struct {
	Share                 Share
	Version, Architecture string
	Command               command
	Model                 []byte
	Factors               []result.Factor
}

type command string

const (
	runCommand     command = "run"
	compareCommand command = "compare"
	sweepCommand   command = "sweep"
)

// shardRecord has neither field for a replication of a trial that had failed.
type shardRecord struct {
	Outcome *outcome.Outcome
	Failure string
}

// Run does a shard of [Run].
func (s Share) Run(ctx context.Context, w io.Writer, m *model.Model, o Options) error {
	return s.write(ctx, w, m, shardHeader{Command: runCommand}, o)
}

// Compare does a shard of [Compare].
func (s Share) Compare(ctx context.Context, w io.Writer, m *model.Model, o Options) error {
	return s.write(ctx, w, m, shardHeader{Command: compareCommand}, o)
}

// Sweep does a shard of [Sweep].
func (s Share) Sweep(ctx context.Context, w io.Writer, m *model.Model, factors []result.Factor, o Options) error {
	return s.write(ctx, w, m, shardHeader{Command: sweepCommand, Factors: factors}, o)
}

func (s Share) valid() bool { return s.Index >= 1 && s.Index <= s.Of && s.Of <= MaxShares }

// span gives the shard's positions in a batch.
func (s Share) span(b *batch) (first, end int) {
	size := int64(b.size())
	return int(size * int64(s.Index-1) / int64(s.Of)), int(size * int64(s.Index) / int64(s.Of))
}

func (h shardHeader) batch(m *model.Model) (*batch, error) {
	switch h.Command {
	case compareCommand:
		return comparisonBatch(m)
	case sweepCommand:
		return sweepBatch(m, h.Factors)
	default:
		b := newBatch(m, []result.Trial{baseTrial()})
		b.charted = true
		return b, b.variantAt(0).err
	}
}

func (s Share) write(ctx context.Context, w io.Writer, m *model.Model, h shardHeader, o Options) error {
	if !s.valid() {
		return refusal("there is no shard %d of %d; they are numbered from 1, and there are at most %d", s.Index, s.Of, MaxShares)
	}
	b, err := h.batch(m)
	if err != nil {
		return err
	}
	h.Share, h.Version, h.Architecture = s, version.Exact(), runtime.GOARCH
	if h.Model, err = m.Encode(); err != nil {
		return err
	}
	packed, err := gzip.NewWriterLevel(w, gzip.BestSpeed)
	if err != nil {
		return err
	}
	packed.Comment = shardMark
	out := gob.NewEncoder(packed)
	if err := out.Encode(h); err != nil {
		return err
	}
	first, end := s.span(b)
	err = o.do(ctx, crew.Work{
		Count: end - first,
		Job:   func(position int) crew.Job { return b.job(first + position) },
		Take: func(position int, outcome *outcome.Outcome, failure error) error {
			if failure != nil && h.Command == runCommand {
				return failure
			}
			return out.Encode(b.record(first+position, outcome, failure))
		},
	})
	if err != nil {
		return err
	}
	return packed.Close()
}

// record does for a shard what take does for the whole.
func (b *batch) record(position int, outcome *outcome.Outcome, failure error) shardRecord {
	v := b.variantAt(position)
	if each := b.model.Run.Replications; (position+1)%each == 0 {
		delete(b.open, position/each)
	}
	switch {
	case v.err != nil:
		return shardRecord{}
	case failure != nil:
		v.err = failure
		return shardRecord{Failure: failure.Error()}
	}
	return shardRecord{Outcome: outcome}
}
