package search

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"sluice/engine/result"
)

// candidate is a point with the replications that it has had. Replication n has
// the same random numbers for every candidate.
type candidate struct {
	point   point
	order   int // of being tried
	runs    int
	values  map[string][]result.Number // by figure
	neglect []neglect                  // in the first stage
	failure string
	fresh   *result.Result // on the next seed, if it is a finalist
	refuted bool           // its confirming run missed a requirement

	// What the runs so far show.
	verdict          result.Verdict
	likely           bool    // its means meet the requirements
	shortfall, slack float64 // against the requirements, in the first stage
	score            float64 // in the first stage; lower is better
	neglects         float64 // the share that it leaves unserved, beyond what is allowed
	flattered        bool    // it misses only for that
}

func (c *candidate) qualifies() bool {
	return c.verdict == result.Meets || c.verdict == result.TooClose && c.likely
}

// sample sums up values, leaving out the unknown.
type sample struct{ count, mean, variance float64 }

func sampleOf(values []result.Number) sample {
	var known []float64
	for _, v := range values {
		if v.Known() {
			known = append(known, float64(v))
		}
	}
	mean, variance := stat.MeanVariance(known, nil)
	return sample{float64(len(known)), mean, variance}
}

// margin is the distance within which the true mean lies, on one side, but for
// the given risk.
func (s sample) margin(risk float64) float64 {
	if s.count < 2 {
		return math.Inf(1)
	}
	if s.variance == 0 {
		return 0
	}
	return distuv.StudentsT{Sigma: 1, Nu: s.count - 1}.Quantile(1-risk) * math.Sqrt(s.variance/s.count)
}

// excess is how far a mean is on the wrong side of a requirement.
func excess(r result.Requirement, mean float64) float64 {
	over := mean - r.Bound
	if r.AtLeast {
		over = -over
	}
	return over - rounding*math.Abs(r.Bound)
}

func judge(r result.Requirement, s sample, risk float64) result.Verdict {
	switch over, margin := excess(r, s.mean), s.margin(risk); {
	case over > margin:
		return result.Misses
	case over <= -margin:
		return result.Meets
	}
	return result.TooClose
}

// verdicts run from the best to the worst.
var verdicts = []result.Verdict{result.Meets, result.TooClose, result.Misses, result.Unusable}

func worse(a, b result.Verdict) result.Verdict {
	return verdicts[max(slices.Index(verdicts, a), slices.Index(verdicts, b))]
}

// assess brings what is known of a candidate up to date with its runs.
func (c *candidate) assess(goal result.Goal, risk float64) {
	firstMean := func(path string) float64 {
		mean := sampleOf(c.values[path][:min(c.runs, firstStage)]).mean
		if math.IsNaN(mean) && c.runs >= firstStage {
			c.failure = cmp.Or(c.failure, path+" has no value, because nothing was there to measure")
		}
		return mean
	}
	if c.failure == "" {
		c.verdict, c.likely, c.shortfall, c.slack = result.Meets, true, 0, 0
		c.score = sign(goal) * firstMean(goal.Figure)
		for _, r := range goal.Require {
			all := sampleOf(c.values[r.Figure])
			c.verdict, c.likely = worse(c.verdict, judge(r, all, risk)), c.likely && excess(r, all.mean) <= 0
			over := excess(r, firstMean(r.Figure)) / cmp.Or(math.Abs(r.Bound), 1)
			c.shortfall, c.slack = c.shortfall+max(0, over), c.slack-over
		}
		if c.flattered = c.neglects > 0 && c.verdict != result.Misses; c.neglects > 0 {
			c.verdict, c.likely, c.shortfall = result.Misses, false, c.shortfall+c.neglects
		}
	}
	if c.failure != "" {
		c.verdict, c.likely, c.shortfall, c.score = result.Unusable, false, math.Inf(1), 0
	}
}

func sign(goal result.Goal) float64 {
	if goal.Maximize {
		return -1
	}
	return 1
}

// byPromise orders candidates by their first stage, in which all had the same
// random numbers: those nearest to meeting the requirements, then the best.
func byPromise(a, b *candidate) int {
	return cmp.Or(cmp.Compare(a.shortfall, b.shortfall), compareRoughly(a.score, b.score),
		cmp.Compare(b.slack, a.slack), cmp.Compare(a.order, b.order))
}

// compareRoughly takes costs that differ only by rounding as equal.
func compareRoughly(a, b float64) int {
	if math.Abs(a-b) <= rounding*math.Abs(a) {
		return 0
	}
	return cmp.Compare(a, b)
}
