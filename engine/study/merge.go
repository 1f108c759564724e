package study

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/memory"
	"sluice/internal/version"
)

// Merged is what the work would have given in one piece. Of its three results,
// one is not nil.
type Merged struct {
	Model      *model.Model
	Result     *result.Result
	Comparison *result.Comparison
	Sweep      *result.Sweep
}

// Merge joins the files of all the shards of some work, given in any order. It
// names each that is missing, repeated, damaged, or from other work, another
// version or another processor architecture.
func Merge(ctx context.Context, paths ...string) (*Merged, error) {
	h, inOrder, err := gather(ctx, paths)
	if err != nil {
		return nil, err
	}
	m, err := model.Decode(h.Model)
	if err != nil {
		return nil, damaged(paths[0])
	}
	b, err := h.batch(m)
	if err != nil {
		return nil, damaged(paths[0])
	}
	if err := b.checkMemory(h.Command, memory.Room()); err != nil {
		return nil, err
	}
	for _, path := range inOrder {
		if _, err := readShard(path, func(s Share, in *gob.Decoder) error { return b.replay(ctx, s, in) }); err != nil {
			return nil, cmp.Or(ctx.Err(), err)
		}
	}
	switch h.Command {
	case compareCommand:
		return &Merged{Model: m, Comparison: comparisonOf(b.trials)}, nil
	case sweepCommand:
		return &Merged{Model: m, Sweep: &result.Sweep{Factors: h.Factors, Scenarios: b.trials}}, nil
	default:
		return &Merged{Model: m, Result: b.trials[0].Result}, nil
	}
}

// gather checks that the files are whole and make one complete set.
func gather(ctx context.Context, paths []string) (first shardHeader, inOrder []string, err error) {
	if len(paths) == 0 {
		return first, nil, errors.New("there are no shards to merge")
	}
	var faults []error
	var firstPath string
	for _, path := range paths {
		if ctx.Err() != nil {
			return first, nil, ctx.Err()
		}
		h, err := readShard(path, nil)
		if err == nil && inOrder == nil {
			first, firstPath, inOrder = h, path, make([]string, h.Share.Of)
		}
		switch {
		case err != nil:
			faults = append(faults, err)
		case h.differenceFrom(first) != "":
			faults = append(faults, fmt.Errorf("%s does not belong with %s: it is of %s", path, firstPath, h.differenceFrom(first)))
		case inOrder[h.Share.Index-1] != "":
			faults = append(faults, fmt.Errorf("shard %d is repeated: in %s and in %s", h.Share.Index, inOrder[h.Share.Index-1], path))
		default:
			inOrder[h.Share.Index-1] = path
		}
	}
	return first, inOrder, errors.Join(append(faults, missing(inOrder))...)
}

func (h shardHeader) differenceFrom(other shardHeader) string {
	switch {
	case h.Command != other.Command:
		return fmt.Sprintf("%q, not %q", h.Command, other.Command)
	case !bytes.Equal(h.Model, other.Model):
		return "another model, or other settings of the run"
	case !reflect.DeepEqual(h.Factors, other.Factors):
		return "a sweep over other values"
	case h.Share.Of != other.Share.Of:
		return fmt.Sprintf("a split into %d shards, not %d", h.Share.Of, other.Share.Of)
	}
	return ""
}

func missing(inOrder []string) error {
	const mostNamed = 50
	var numbers []string
	for i, path := range inOrder {
		if path == "" {
			numbers = append(numbers, strconv.Itoa(i+1))
		}
	}
	switch count := len(numbers); {
	case count == 0:
		return nil
	case count == 1:
		return fmt.Errorf("shard %s of %d is missing", numbers[0], len(inOrder))
	case count > mostNamed:
		numbers = append(numbers[:mostNamed], fmt.Sprintf("and %d more", count-mostNamed))
	}
	return fmt.Errorf("shards %s of %d are missing", strings.Join(numbers, ", "), len(inOrder))
}

func damaged(path string) error { return fmt.Errorf("%s is damaged; run that shard again", path) }

// readShard reads a file to its end, where its checksum is. A function for the
// records is optional.
func readShard(path string, records func(Share, *gob.Decoder) error) (h shardHeader, err error) {
	file, err := os.Open(path)
	if err != nil {
		return h, fmt.Errorf("cannot read %s: %w", path, errors.Unwrap(err))
	}
	defer func() {
		if recover() != nil { // Outcomes that do not fit their model.
			err = damaged(path)
		}
		err = errors.Join(err, file.Close())
	}()
	packed, err := gzip.NewReader(file)
	if err != nil || packed.Comment != shardMark {
		return h, fmt.Errorf("%s is damaged, or is not a shard", path)
	}
	in := gob.NewDecoder(packed)
	if err = in.Decode(&h); err == nil && records != nil {
		err = records(h.Share, in)
	}
	if err == nil {
		_, err = io.Copy(io.Discard, packed)
	}
	switch {
	case err != nil || !h.Share.valid():
		return h, damaged(path)
	case h.Version != version.Exact():
		return h, fmt.Errorf("%s is from version %.80q of Sluice, and this is %q", path, h.Version, version.Exact())
	case h.Architecture != runtime.GOARCH:
		return h, fmt.Errorf("%s is from the processor architecture %.80q, and this is %q", path, h.Architecture, runtime.GOARCH)
	}
	return h, nil
}

func (b *batch) replay(ctx context.Context, s Share, in *gob.Decoder) error {
	for position, end := s.span(b); position < end && ctx.Err() == nil; position++ {
		var record shardRecord
		if err := in.Decode(&record); err != nil {
			return err
		}
		var failure error
		if record.Failure != "" {
			failure = errors.New(record.Failure)
		}
		if err := b.take(position, record.Outcome, failure); err != nil {
			return err
		}
	}
	return ctx.Err()
}
