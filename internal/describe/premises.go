package describe

import (
	"math"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/diagram"
	"sluice/internal/figure"
	"sluice/internal/lists"
	"sluice/internal/phrase"
)

// Certainty says how far the figures can be trusted, for a reader who knows no statistics.
func (r *Run) Certainty() []string {
	if r.result.Replications < 2 {
		return []string{r.Summary(), "Another run could give quite different figures. Run more before deciding."}
	}
	lines := []string{r.Summary()}
	f := r.result.System.Get(result.TimeInSystem)
	if share := float64(f.HalfWidth / f.Mean); share > 0 && !math.IsInf(share, 0) {
		const rough = 0.1
		line := "The average " + figure.About(result.TimeInSystem).Noun + " is known to within " + phrase.Percent(max(0.01, share)) + "."
		if share > rough {
			line += " That is rough: four times the replications would halve it."
		}
		lines = append(lines, line)
	}
	return append(lines, "The intervals allow for chance alone. If an assumption is wrong, so are the figures.")
}

// Assumptions lists the few settings on which the answer rests most: what comes
// in, and the busiest of those that serve it.
func (r *Run) Assumptions() (lines []string) {
	const mostArrivals, mostServers = 2, 5
	plain := strings.NewReplacer(" · ", ", ", "~", "about ")
	setting := func(s subject) string {
		if s.isResource() {
			staff := r.model.Resource(s.id)
			return sentences(s.name+": "+unitsWords(staff.Units)+".", staff.Basis)
		}
		n := r.model.Node(s.id)
		return sentences(s.name+": "+plain.Replace(diagram.Setting(r.model, n))+".", n.Basis)
	}
	arrivals := ranked(r.nodesOf(model.Arrivals), meanOf(result.Left))
	servers := slices.Concat(r.nodesOf(model.Process), lists.Keep(r.resources, func(s subject) bool { return r.model.Resource(s.id).Stock == nil }))
	servers = ranked(servers, func(s subject) float64 {
		if s.id == r.result.Bottleneck {
			return math.Inf(1)
		}
		return s.figures.Mean(result.Utilization)
	})
	lines = lists.Map(slices.Concat(lists.First(arrivals, mostArrivals), lists.First(servers, mostServers)), setting)
	if left := len(arrivals) + len(servers) - len(lines); left > 0 {
		lines = append(lines, "…and likewise for "+phrase.Count(left, "other", "others")+".")
	}
	if warmup := r.model.Run.Warmup; warmup > 0 {
		return append(lines, "Each run starts empty, and its first "+phrase.Duration(warmup, r.model.TimeUnit)+" is not counted.")
	}
	return append(lines, "Each run starts empty.")
}

func unitsWords(c model.Capacity) string {
	if c.Schedule != nil {
		return "up to " + phrase.Number(c.Most()) + ", in shifts"
	}
	return phrase.Number(c.Most()) + " at all times"
}
