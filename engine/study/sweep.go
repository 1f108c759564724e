package study

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/memory"
	"sluice/internal/phrase"
)

// The limits of a sweep.
const (
	MaxCombinations = 10_000 // also the most values of one factor, in a search too
	MaxSweepRuns    = 2_000_000
)

// SweepSize is the number of combinations in a sweep, each of which takes the
// model's number of replications. It refuses what [Sweep] would refuse on any
// machine.
func SweepSize(m *model.Model, factors []result.Factor) (combinations int, err error) {
	if err := checkFactors(factors); err != nil {
		return 0, err
	}
	count := 1.0
	for _, f := range factors {
		count *= float64(len(f.Values))
	}
	if runs := count * float64(m.Recalculated().Run.Replications); count > MaxCombinations || runs > MaxSweepRuns {
		return 0, refusal("the sweep needs %s runs for %s combinations, and the limits are %s and %s; use fewer values, or search",
			phrase.Number(runs), phrase.Number(count), phrase.Number(MaxSweepRuns), phrase.Number(MaxCombinations))
	}
	return int(count), checkRoom(m, int(count))
}

// Sweep runs every combination of the factors' values on the same random
// numbers. A combination that cannot run is marked, and the others go on.
func Sweep(ctx context.Context, m *model.Model, factors []result.Factor, o Options) (*result.Sweep, error) {
	b, err := sweepBatch(m, factors)
	if err != nil {
		return nil, err
	}
	if err := b.checkMemory(sweepCommand, memory.Room()); err != nil {
		return nil, err
	}
	err = b.run(ctx, o)
	return &result.Sweep{Factors: factors, Scenarios: b.trials}, err
}

func sweepBatch(m *model.Model, factors []result.Factor) (*batch, error) {
	count, err := SweepSize(m, factors)
	if err != nil {
		return nil, err
	}
	trials := make([]result.Trial, count)
	for i := range trials {
		set, names, rest := map[string]json.RawMessage{}, make([]string, len(factors)), i
		for k, f := range slices.Backward(factors) {
			value := f.Values[rest%len(f.Values)]
			set[f.Path], names[k], rest = value, f.Path+"="+strings.Trim(string(value), `"`), rest/len(f.Values)
		}
		trials[i] = result.Trial{ID: strings.Join(names, ","), Set: set}
	}
	return newBatch(m, trials), nil
}
