package study

import (
	"sluice/engine/internal/flow"
	"sluice/engine/model"
	"sluice/internal/phrase"
)

// checkRoom refuses an invalid model, and results too large for any machine.
func checkRoom(m *model.Model, trials int) error {
	plan, err := flow.Compile(m)
	if err != nil {
		return err
	}
	const overhead = 12 // A figure takes as much room as this many of its values.
	if most := flow.MaxValues / len(plan.Slots) / (plan.Model.Run.Replications + overhead); trials > most {
		return refusal("with %s figures and %s, the results can hold %s variants of this model, not %s; use fewer of either",
			phrase.Number(float64(len(plan.Slots))), phrase.Count(plan.Model.Run.Replications, "replication", "replications"),
			phrase.Number(float64(most)), phrase.Number(float64(trials)))
	}
	return nil
}

// The bytes that results hold, as allocated.
const (
	figureBytes = 120
	valueBytes  = 9
	trialBytes  = 4 << 10
)

// checkMemory refuses results that would not fit in so many bytes. A shard
// holds none, so it may run where the whole could not.
func (b *batch) checkMemory(c command, room int64) error {
	plan, err := flow.Compile(b.model)
	if err != nil {
		return err
	}
	each := bytesOfTrial(c, len(plan.Slots), b.model.Run.Replications)
	room -= room / 8 // for running, and for writing the results out
	if most := room / each; int64(len(b.trials)) > most {
		return refusal("with %s figures and %s, the results of %s need %s MB of memory, and there is room here for %s MB, or %s; use fewer of either, or allow more memory",
			phrase.Number(float64(len(plan.Slots))), phrase.Count(b.model.Run.Replications, "replication", "replications"),
			phrase.Count(len(b.trials), "variant", "variants"), phrase.Number(float64(each*int64(len(b.trials))>>20)),
			phrase.Number(float64(room>>20)), phrase.Count(int(most), "variant", "variants"))
	}
	return nil
}

func bytesOfTrial(c command, figures, replications int) int64 {
	bytes := trialBytes + int64(figures)*(figureBytes+valueBytes*int64(replications))
	if c == compareCommand {
		return 2 * bytes // each figure has its difference
	}
	return bytes
}
