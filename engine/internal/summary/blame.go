package summary

import (
	"cmp"
	"math"
	"slices"

	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
	"sluice/internal/trait"
)

// blame divides the waiting in each node, which is known exactly, among the
// causes that sampling found for it.
type blame struct {
	waiting []float64         // by node, summed over the replications
	charges []outcome.Charges // by node
}

func newBlame(nodes int) blame { return blame{make([]float64, nodes), make([]outcome.Charges, nodes)} }

func (b *blame) add(o *outcome.Outcome) {
	for i, n := range o.Nodes {
		b.waiting[i] += n.Waiting
	}
	for _, c := range o.Charges {
		b.charges[c.Node].Add(c)
	}
}

func (b *blame) causes(p *flow.Plan, r *result.Result) []result.Cause {
	byOwner := make([]result.Cause, p.Owners.Tracked())
	total, teams := 0.0, teamsOf(p.Model)
	for i, charges := range b.charges {
		n, charges := &p.Model.Nodes[i], chargeCrews(p, r, excuseFeeders(p, r, charges))
		shares := sharesOf(charges)
		if n.Kind == model.Queue {
			weighByPressure(shares, charges, func(o outcome.Owner) (string, float64) {
				row := p.Owners.Row(o)
				team := teams.of(row.ID)
				return team[0], pressure(p.Model, r, row, team)
			})
		}
		for at, charge := range charges {
			waiting := shares[at] * b.waiting[i] / float64(r.Replications)
			c := &byOwner[charge.Cause]
			if c.In == nil {
				*c = result.Cause{ID: p.Owners.Row(charge.Cause).ID, In: map[string]float64{}, Why: map[result.Reason]float64{}}
			}
			c.Waiting += waiting
			c.In[n.ID] += waiting
			c.Why[charge.Reason] += waiting
			total += waiting
		}
	}
	causes := slices.DeleteFunc(byOwner, func(c result.Cause) bool { return c.Waiting == 0 })
	for i := range causes {
		causes[i].Share = causes[i].Waiting / total
	}
	slices.SortStableFunc(causes, func(a, b result.Cause) int { return cmp.Compare(b.Waiting, a.Waiting) })
	return causes
}

// IsLacked reports whether the waiting that a node or resource causes is mostly for a condition or for stock.
func IsLacked(r *result.Result, id string) bool {
	return slices.ContainsFunc(r.Causes, func(c result.Cause) bool {
		return c.ID == id && c.Why[result.Unmet]+c.Why[result.OutOfStock] > c.Waiting/2
	})
}

func sharesOf(charges []outcome.Charge) []float64 {
	shares, total := make([]float64, len(charges)), 0.0
	for _, c := range charges {
		total += c.Amount
	}
	for i, c := range charges {
		shares[i] = c.Amount / total
	}
	return shares
}

// isAtWork reports whether a charge is for time that its cause spends on the entities
// ahead, and so for its load. A crew's load says little about a machine's line.
func isAtWork(c outcome.Charge) bool {
	return c.Lack != result.Unrepaired && slices.Contains(atWork, c.Reason)
}

var atWork = []result.Reason{result.Busy, result.Changing, result.Cleaning, result.OnItsWay}

// weighByPressure corrects the shares of a Queue's busy causes. A line builds up
// over time, so at most moments it waits for the station just ahead, even when
// a slower one further on is why it is long. A team is weighed as one.
func weighByPressure(shares []float64, charges []outcome.Charge, pressureOf func(outcome.Owner) (team string, pressure float64)) {
	teams, weights, sampled := make([]string, len(shares)), make([]float64, len(shares)), map[string]float64{}
	for i, c := range charges {
		if isAtWork(c) {
			teams[i], weights[i] = pressureOf(c.Cause)
			sampled[teams[i]] += shares[i]
		}
	}
	var before, after float64
	for i, c := range charges {
		if whole := sampled[teams[i]]; isAtWork(c) && whole > 0 {
			weights[i] = math.Sqrt(whole) * (weights[i] * weights[i]) * (shares[i] / whole)
			before, after = before+shares[i], after+weights[i]
		}
	}
	for i, c := range charges {
		if isAtWork(c) && after > 0 {
			shares[i] = before * weights[i] / after
		}
	}
}

// pressure is roughly the line that a node, or a resource's team, would build by itself at its load.
func pressure(m *model.Model, r *result.Result, owner outcome.Row, team []string) float64 {
	servers, load := 1.0, loadOf(owner, r) // A belt lets one on at a time.
	if n := owner.Node; n == nil {
		servers, load = poolOf(m, r, team, model.Capacity.Most)
	} else if n.Conveyor == nil {
		servers = n.Places().Most()
	}
	if !(load > 0) {
		return 0
	}
	return lineAt(min(load, fullLoad), servers)
}

// loadOf is the share of a node's places, or a resource's units, that work takes up.
func loadOf(owner outcome.Row, r *result.Result) float64 {
	n, figures := owner.Node, r.Nodes[owner.ID]
	switch {
	case n == nil:
		return r.Resources[owner.ID].Mean(result.Utilization) // Stock has none.
	case n.Conveyor != nil:
		return phrase.BeltLoad(n.Conveyor, figures)
	case trait.IsStation(n):
		return phrase.Occupied(figures) + figures.Mean(result.Reserved) + figures.Mean(result.Down)
	}
	return figures.Mean(result.Population) / n.Places().Most() * (1 - figures.Mean(result.Wait)/figures.Mean(result.Stay))
}
