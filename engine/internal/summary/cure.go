package summary

import (
	"math"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
	"sluice/internal/trait"
)

const (
	// moreCapacity is the share that is added, where that is more than one place or unit.
	moreCapacity = 0.25

	// unevenFlow is how much longer the line after a repair lasts than it would with a steady flow.
	unevenFlow = 1.5
)

// cure is the share of a cause's harm that more capacity would remove. It removes
// most of a line that forms by chance, less of one that a repair leaves behind,
// and none of the waiting during a repair of all places together, for the rest
// of a set, or for units that are on their way.
func (s suspects) cure(c result.Cause) float64 {
	servers, load := s.poolOf(c.ID)
	fetching := phrase.Fetching(s.Model, s.r, c) / c.Waiting
	repairing, busy := c.Why[result.Broken]/c.Waiting, -fetching
	for _, reason := range atWork {
		busy += c.Why[reason] / c.Waiting
	}
	if n := s.Node(c.ID); n != nil && phrase.FailsAlone(n) { // A place that is down is then like one that is busy.
		repairing, busy, load = 0, busy+repairing, phrase.Occupied(s.r.Nodes[c.ID])+s.r.Nodes[c.ID].Mean(result.Down)
	}
	if !(load > 0) {
		return 1 - repairing - phrase.Incomplete(c)
	}
	more := servers + max(1, moreCapacity*servers)
	load = min(load, fullLoad)
	eased := load * servers / more
	recovering := min(busy, unevenFlow*repairing*odds(load))
	left := repairing + fetching + phrase.Incomplete(c) + recovering*odds(eased)/odds(load)
	if line := lineAt(load, servers); line > 0 {
		left += (busy - recovering) * lineAt(eased, more) / line
	}
	return max(0, 1-left)
}

// cureOfRefusals is [suspects.cure] for a node that turns entities away and keeps
// nobody waiting. Its places are filled by chance, so more of them admit only some.
func (s suspects) cureOfRefusals(id string) float64 {
	const admitted = 0.5
	f := s.r.Nodes[id]
	if down, refused := f.Mean(result.Down), f.Mean(result.Overflowed); down > 0 {
		return admitted * max(0, 1-down*(refused+f.Mean(result.Entered))/refused)
	}
	return admitted
}

// poolOf gives the places or units of a station or resource on its thinnest shift,
// when most wait, and its load while it works. Both are 0 for any other node.
func (s suspects) poolOf(id string) (servers, load float64) {
	if s.Model.Resource(id) != nil {
		return poolOf(s.Model, s.r, s.teams.of(id), model.Capacity.FewestOnShift)
	}
	if n := s.Node(id); trait.IsStation(n) {
		return n.Places().FewestOnShift(), workingLoad(s.r.Nodes[id])
	}
	return 0, 0
}

// workingLoad is a station's busy share of the time for which it is not broken down.
func workingLoad(f result.Figures) float64 {
	if down := f.Mean(result.Down); down > 0 {
		return phrase.Occupied(f) / (1 - down)
	}
	return phrase.Occupied(f)
}

// odds is also the time that servers at this load take to catch up, per unit of time stopped.
func odds(load float64) float64 { return load / (1 - load) }

// fullLoad stands for any higher one, at which a line would have no bound.
const fullLoad = 0.99

// lineAt is roughly the line before some servers, by Sakasegawa's formula.
func lineAt(load, servers float64) float64 {
	return math.Pow(load, math.Sqrt(2*(servers+1))) / (1 - load)
}
