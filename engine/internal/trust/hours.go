package trust

import (
	"fmt"

	"sluice/engine/internal/stats"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
	"sluice/internal/trait"
)

const (
	longDrain = 1.5 // the whole window, as a multiple of the run's length
	thinnedBy = 0.1 // the least fall in a busy share that misleads
)

// afterHours warns that a long drain counts against the busy share of whatever
// has no shifts. It names the busiest of those whose work fits in the open hours.
func afterHours(m *model.Model, r *result.Result) result.Warning {
	if !m.Run.Drain || m.Run.Length == nil {
		return result.Warning{}
	}
	windows := windowsOf(r)
	if !(float64(windows.Mean) >= longDrain**m.Run.Length) {
		return result.Warning{}
	}
	var id string
	var whole, open float64
	consider := func(candidate string, places model.Capacity, f result.Figures) {
		busy := f.Get(result.Utilization)
		shares := make([]result.Number, len(busy.Values))
		for i, share := range busy.Values {
			shares[i] = share * windows.Values[i] / result.Number(*m.Run.Length)
		}
		share := float64(stats.Estimate(shares).Mean)
		if places.Schedule == nil && open < share && share <= 1 && share-float64(busy.Mean) >= thinnedBy {
			id, whole, open = candidate, float64(busy.Mean), share
		}
	}
	for i := range m.Nodes {
		if n := &m.Nodes[i]; trait.IsStation(n) {
			consider(n.ID, n.Places(), r.Nodes[n.ID])
		}
	}
	for _, resource := range m.Resources {
		consider(resource.ID, resource.Units, r.Resources[resource.ID])
	}
	if id == "" {
		return result.Warning{}
	}
	w := result.Warning{Sort: result.WarnAfterHours, Text: fmt.Sprintf(
		"The run goes on for %s after the doors close, and that time counts in the busy share of whatever has no shifts. "+
			"So the figure for %s is %s, though that work would fill %s of the open hours. Give shifts to leave the closed hours out.",
		phrase.Duration(float64(windows.Mean)-*m.Run.Length, m.TimeUnit), m.NameOf(id), phrase.Percent(whole), phrase.Percent(open))}
	if m.Node(id) != nil {
		w.Nodes = []string{id}
	}
	return w
}

// windowsOf is how long each replication's figures cover. It is unknown if nobody was served.
func windowsOf(r *result.Result) result.Figure {
	windows := stats.Difference(r.System.Get(result.Exited), r.System.Get(result.Lost)).Values
	for i, throughput := range r.System.Get(result.Throughput).Values {
		windows[i] /= throughput
	}
	return stats.Estimate(windows)
}
