package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"sluice/engine/internal/stats"
	"sluice/engine/model"
	"sluice/engine/result"
)

// Settings says how long and how often to run.
type Settings struct {
	Warmup       float64 // tallies and resources forget what came before
	Length       float64 // after the warm-up; 0 to run until nothing is due
	Replications int     // 0 for one
	Seed         uint64
	Workers      int // the most replications to run at once; 0 for one on each core
}

// Figures holds, across the replications, the figures of every [Tally] and
// [Resource], under names such as "pumps.utilization".
type Figures map[string]result.Figure

// Failure is a panic, or a broken rule, that ended a run.
type Failure struct {
	Replication int
	Time        float64
	Process     string // its name; empty during the set-up
	Cause       error
	Stack       string // of the panic
}

// Error says who failed, when and why.
func (f *Failure) Error() string {
	who := "the set-up"
	if f.Process != "" {
		who = fmt.Sprintf("process %q", f.Process)
	}
	return fmt.Sprintf("replication %d, at time %v, %s: %v", f.Replication, f.Time, who, f.Cause)
}

// Unwrap returns the cause.
func (f *Failure) Unwrap() error { return f.Cause }

// Run runs the replications. The figures do not depend on the number of
// workers. If several fail, the error is that of the first.
func Run(ctx context.Context, s Settings, setUp func(*World)) (Figures, error) {
	if !(s.Warmup >= 0 && s.Length >= 0 && s.Warmup+s.Length <= model.MaxRunTime) || s.Replications < 0 || s.Workers < 0 {
		return nil, errors.New("no setting may be negative, and a run lasts at most 10^9 time units")
	}
	count := max(1, s.Replications)
	values, errs := make([]map[string]float64, count), make([]error, count)
	var (
		group   sync.WaitGroup
		started atomic.Int64
		failed  atomic.Bool
	)
	for range min(count, cmp.Or(s.Workers, runtime.GOMAXPROCS(0))) {
		group.Go(func() {
			for !failed.Load() {
				i := int(started.Add(1)) - 1
				if i >= count {
					return
				}
				if values[i], errs[i] = newWorld(ctx, s, i+1).run(setUp); errs[i] != nil {
					failed.Store(true)
				}
			}
		})
	}
	group.Wait()
	if err := cmp.Or(errs...); err != nil {
		return nil, err
	}
	return summarize(values), nil
}

func summarize(replications []map[string]float64) Figures {
	columns := map[string][]result.Number{}
	for i, values := range replications {
		for name, value := range values {
			if columns[name] == nil {
				columns[name] = slices.Repeat([]result.Number{result.Null()}, len(replications))
			}
			columns[name][i] = result.Number(value)
		}
	}
	figures := Figures{}
	for name, column := range columns {
		figures[name] = stats.Estimate(column)
	}
	return figures
}
