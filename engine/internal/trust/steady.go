package trust

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"gonum.org/v1/gonum/stat"

	"sluice/engine/internal/stats"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

const (
	// MostReplications and mostEvents are where a pilot stops that is still in doubt.
	MostReplications = 640
	mostEvents       = 8_000_000

	// A run is steady if its number present is off the later level by less than
	// steadyGap of that level. A pilot is sure once its interval ends within sureGap.
	steadyGap = 0.06
	sureGap   = 0.1
)

const noSteadyState = "There is no steady state within this run: "

// Sure reports whether more replications are not needed, or would take too long.
// It looks only when their number has doubled, since each look is a chance to err.
func (p *Pilot) Sure() bool {
	count, least := len(p.batches[0]), p.Plan.Model.Run.Replications
	switch {
	case count < least:
		return false
	case p.events >= mostEvents:
		return true
	case count%least != 0 || bits.OnesCount(uint(count/least)) != 1:
		return false
	}
	_, gap := p.settle(mser(p.means()))
	off, doubt := math.Abs(float64(gap.Mean)), float64(gap.HalfWidth)
	return off <= steadyGap && off+doubt <= sureGap || off-doubt > sureGap
}

// Advice applies MSER-5 to the average of the replications so far, and holds
// the result against the pilot's later level. It is nil if there are none.
func (p *Pilot) Advice() *result.Warmup {
	if p.batches[0] == nil {
		return nil
	}
	w := &result.Warmup{Time: result.Null(), Step: p.step.Units(), MSER: mser(p.means())}
	for _, batch := range p.batches[:p.within] {
		f := stats.Estimate(batch)
		w.Population = append(w.Population, result.Estimate{Mean: f.Mean, HalfWidth: f.HalfWidth})
	}
	cut, gap := p.settle(w.MSER)
	switch off := math.Abs(float64(gap.Mean)); {
	case !p.looksAhead() && leastAt(w.MSER) >= p.within/2 && p.drifts():
		w.Advice = noSteadyState + "the number present is still changing at its end. " +
			"Either work comes faster than it can be done, which no warm-up mends, or the run is too short."
	case off > steadyGap && off > float64(gap.HalfWidth):
		w.Advice = fmt.Sprintf(noSteadyState+"the number present is about %s even after a warm-up, and %s in a run %d times as long. "+
			"Either work comes faster than it can be done, which no warm-up mends, or the run is too short.",
			phrase.Number(float64(p.window(cut).Mean)), phrase.Number(float64(p.level().Mean)), len(p.batches)/p.within)
	case off > steadyGap:
		w.Advice = "No warm-up is suggested: the number present varies too much to tell whether it settles. Try a longer run."
	default:
		warmup := roundUp(float64(cut) * w.Step)
		w.Time, w.Advice = result.Number(warmup), p.recommend(warmup)
	}
	return w
}

func (p *Pilot) recommend(warmup float64) string {
	switch unit := p.Plan.Model.TimeUnit; {
	case warmup == 0:
		return "No warm-up is needed: the number present is steady from the start."
	case p.run.Warmup >= warmup:
		return fmt.Sprintf("The number present is steady after %s, so the present warm-up of %s is enough.",
			phrase.Duration(warmup, unit), phrase.Duration(p.run.Warmup, unit))
	default:
		return fmt.Sprintf("Use a warm-up of %s: the number present is steady from then on. "+
			"If the real system opens empty, and you study its day, use none.", phrase.Duration(warmup, unit))
	}
}

func (p *Pilot) looksAhead() bool { return len(p.batches) >= 2*p.within }

// settle gives the batches to leave out, and how far the run would then be off
// the later level, as a share of it. If MSER's cut leaves too wide a gap, it
// tries the latest that it may, which is half the run.
func (p *Pilot) settle(statistic []result.Number) (cut int, gap result.Estimate) {
	half := p.within / 2
	cut = leastAt(statistic[:min(half+1, len(statistic))])
	if !p.looksAhead() {
		return cut, result.Estimate{}
	}
	if gap = p.gap(cut); math.Abs(float64(gap.Mean)) > steadyGap {
		return half, p.gap(half)
	}
	return cut, gap
}

func (p *Pilot) gap(cut int) result.Estimate {
	level := p.level()
	difference := stats.Difference(p.window(cut), level)
	if difference.Mean == 0 && level.Mean == 0 {
		return result.Estimate{}
	}
	return result.Estimate{Mean: difference.Mean / level.Mean, HalfWidth: difference.HalfWidth / level.Mean}
}

// window is the number present in the user's run, with so many batches as its warm-up.
func (p *Pilot) window(cut int) result.Figure {
	return p.average(cut, cut+min(p.within, max(1, int(*p.run.Length/p.step.Units()))))
}

// level is the number present in the pilot's second half.
func (p *Pilot) level() result.Figure { return p.average(len(p.batches)/2, len(p.batches)) }

func (p *Pilot) average(from, to int) result.Figure {
	values := make([]result.Number, len(p.batches[0]))
	for _, batch := range p.batches[from:to] {
		for i, v := range batch {
			values[i] += v / result.Number(to-from)
		}
	}
	return stats.Estimate(values)
}

// means averages each batch of the user's run.
func (p *Pilot) means() []float64 {
	means := make([]float64, p.within)
	for i := range means {
		means[i] = float64(stats.Estimate(p.batches[i]).Mean)
	}
	return means
}

// mser gives, for each number of leading batches left out, the squared standard
// error of the mean of the rest. The last few are left off: so few batches
// often agree by chance.
func mser(means []float64) []result.Number {
	statistic := make([]result.Number, len(means)-max(2, len(means)/20))
	for cut := range statistic {
		rest := means[cut:]
		statistic[cut] = result.Number(stat.PopVariance(rest, nil) / float64(len(rest)))
	}
	return statistic
}

// leastAt ignores differences that are only errors of rounding.
func leastAt(statistic []result.Number) int {
	least := slices.Min(statistic)
	return slices.IndexFunc(statistic, func(v result.Number) bool { return v <= least+1e-18 })
}

// drifts reports whether the run's last quarter clearly differs from its second.
// Noise alone often puts the least MSER late in a run.
func (p *Pilot) drifts() bool {
	last := p.average(3*p.within/4, p.within)
	change := stats.Difference(last, p.average(p.within/4, p.within/2))
	size := result.Number(math.Abs(float64(change.Mean)))
	return size > 0.05*last.Mean && (!change.HalfWidth.Known() || size > change.HalfWidth)
}
