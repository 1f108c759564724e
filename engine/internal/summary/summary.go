// Package summary folds the outcomes of replications into a result.
//
// Sums of floating-point numbers depend on their order, so outcomes are added
// in the order of their numbers, whoever ran them.
package summary

import (
	"fmt"
	"slices"
	"strings"

	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/lists"
	"sluice/internal/phrase"
	"sluice/internal/trait"
	"sluice/internal/warning"
)

// Summary gathers the outcomes of one plan.
type Summary struct {
	plan      *flow.Plan
	count     int
	events    int64
	values    [][]result.Number // by slot
	deadlocks []result.Deadlock
	edges     edges

	visits          []int64 // by node
	waits           []stats.Histogram
	spreads         spreads
	blame           blame
	timeline, cycle profile
}

// New returns an empty summary.
func New(p *flow.Plan) *Summary {
	nodes, values := len(p.Model.Nodes), make([][]result.Number, len(p.Slots))
	for slot := range values {
		values[slot] = make([]result.Number, 0, p.Model.Run.Replications)
	}
	return &Summary{
		plan: p, values: values,
		visits: make([]int64, nodes), waits: make([]stats.Histogram, nodes), blame: newBlame(nodes),
		timeline: newProfile(p.Owners, p.Model.Run.Drains()), cycle: newProfile(p.Owners, false),
	}
}

// Count is the number of outcomes added.
func (s *Summary) Count() int { return s.count }

// Add takes the next outcome.
func (s *Summary) Add(o *outcome.Outcome) {
	s.count++
	s.events += o.Events
	s.deadlocks = append(s.deadlocks, o.Deadlocks...)
	for slot, value := range o.Values {
		s.values[slot] = append(s.values[slot], result.Number(value))
	}
	for i, n := range o.Nodes {
		s.visits[i] += n.Visits
		s.waits[i].AddAll(n.Waits)
	}
	s.spreads.add(o)
	s.edges.add(o)
	s.blame.add(o)
	s.timeline.add(o.Timeline)
	s.cycle.add(o.Cycle)
}

// Result sums up the outcomes so far, or is nil if there are none. Adding more
// does not change it.
func (s *Summary) Result() *result.Result {
	if s.count == 0 {
		return nil
	}
	m := s.plan.Model
	r := &result.Result{
		Format: result.Format, Model: m.Name, TimeUnit: m.TimeUnit, Seed: m.Run.Seed, Replications: s.count, Events: s.events,
		System: result.Figures{}, Types: map[string]result.Figures{}, Nodes: map[string]result.Figures{}, Resources: map[string]result.Figures{},
		Deadlocks: append([]result.Deadlock{}, s.deadlocks...), Warnings: []string{},
		Detail: result.Detail{Waits: s.histograms(), Timeline: s.timeline.estimate()},
	}
	for i, slot := range s.plan.Slots {
		put(r, slot, stats.Estimate(slices.Clip(s.values[i])))
	}
	s.spreads.describe(m, &r.Detail)
	if len(s.cycle.slices) > 0 {
		r.Detail.Cycle = new(s.cycle.estimate())
	}
	r.Causes = s.blame.causes(s.plan, r)
	nameBottleneck(m, r)
	s.warn(r)
	s.edges.warn(s.plan, r)
	return r
}

func (s *Summary) histograms() map[string]result.Histogram {
	all := map[string]result.Histogram{}
	for i, visits := range s.visits {
		n := &s.plan.Model.Nodes[i]
		if visits == 0 || !trait.Of(n.Kind).Keeps {
			continue
		}
		h := result.Histogram{Zero: visits}
		for _, b := range s.waits[i].Counts() {
			h.Zero -= b.Count
			h.Bins = append(h.Bins, result.Bin{Low: b.Bin.Low() / float64(kernel.Unit), High: b.Bin.High() / float64(kernel.Unit), Count: b.Count})
		}
		all[n.ID] = h
	}
	return all
}

func (s *Summary) warn(r *result.Result) {
	for _, p := range s.plan.Warnings {
		switch {
		case p.Grows: // Package trust says which lines did.
		case p.Mend == model.ClearTheLine && len(warning.LeftOvernight(r)) == 0:
		default:
			warning.Add(r, result.Warning{Sort: result.WarnModel, Text: p.String(), Nodes: p.Nodes})
		}
	}
	if len(s.deadlocks) == 0 {
		return
	}
	m, first := s.plan.Model, s.deadlocks[0]
	names := lists.Map(first.Nodes, m.NameOf)
	affected := len(slices.CompactFunc(slices.Clone(s.deadlocks), func(a, b result.Deadlock) bool { return a.Replication == b.Replication }))
	warning.Add(r, result.Warning{Sort: result.WarnDeadlock, Nodes: first.Nodes, Text: fmt.Sprintf(
		"A deadlock closed in %d of %s, first in replication %d after %s, among %s. The figures include the time for which it lasted.%s",
		affected, phrase.Count(s.count, "replication", "replications"), first.Replication,
		phrase.Duration(first.Time, m.TimeUnit), strings.Join(names, ", "), phrase.DeadlockRemedy(m, first))})
}
