package trust

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
	"sluice/internal/warning"
	"sluice/internal/words"
)

// noticeableWait is a share of the wait that a Queue's rules are about.
const noticeableWait = 0.1

// warnOfWaitingInside finds the Queues whose patience, target or order are
// escaped by those who have a place in the next Process, and wait there for staff.
func warnOfWaitingInside(m *model.Model, problems model.Problems, r *result.Result) {
	g, forewarned := m.Graph(), map[[2]string]bool{}
	for _, p := range problems {
		if p.Unstaffed {
			forewarned[[2]string(p.Nodes)] = true
		}
	}
	for _, l := range m.Links {
		queue, next := g.Node(l.From), g.Destination(l.To)
		if queue.Kind != model.Queue || l.Role != model.Ordinary || len(next.Needs) == 0 || next.WaitOutside || forewarned[[2]string{queue.ID, next.ID}] {
			continue
		}
		rules, scale := rulesOf(queue, r.Nodes[queue.ID].Mean(result.Wait)+r.Nodes[next.ID].Mean(result.Stay))
		if inside := waitForStaff(r.Nodes[next.ID]); rules != "" && inside > noticeableWait*scale {
			awaited, remedy := awaitedIn(m, r, next)
			warning.Add(r, result.Warning{Sort: result.WarnWaitsInside, Nodes: []string{next.ID, queue.ID}, Text: fmt.Sprintf(
				"Entities wait %s on average inside %s for %s. They have left the Queue (%s) by then, so that wait is beyond the reach of its %s, "+
					"and is not in its figures. To avoid it, %s.",
				phrase.Duration(inside, m.TimeUnit), next.Name(), words.List(awaited, len(awaited)), queue.Name(), rules, remedy)})
		}
	}
}

// awaitedIn names what a Process needs, less any stock that it never lacks, and says how nobody need wait there for it.
func awaitedIn(m *model.Model, r *result.Result, n *model.Node) (names []string, remedy string) {
	var remedies []string
	for _, need := range n.Needs {
		switch {
		case m.Resource(need.Options()[0]).Stock == nil && m.Graph().MayWaitOutside(n.ID):
			remedies = append(remedies, `turn on "Wait in line for staff" (in a file, wait_outside)`)
		case m.Resource(need.Options()[0]).Stock == nil:
			remedies = append(remedies, "have staff on shift for every place that needs them")
		case r.Resources[need.Resource].Mean(result.Owed) > 0:
			remedies = append(remedies, "let them leave the Queue only while there is enough in stock")
		default:
			continue
		}
		for _, id := range need.Options() {
			names = append(names, m.NameOf(id))
		}
	}
	slices.Sort(remedies)
	return names, strings.Join(slices.Compact(remedies), ", and ")
}

// rulesOf names a Queue's rules, and gives the shortest wait that they are about.
func rulesOf(queue *model.Node, whole float64) (rules string, scale float64) {
	var names []string
	if scale = math.Inf(1); queue.Patience != nil {
		if names, scale = append(names, "patience"), queue.Patience.Average(); math.IsNaN(scale) {
			scale = whole
		}
	}
	if queue.Target != nil {
		names, scale = append(names, "target"), min(scale, *queue.Target)
	}
	if queue.OrderBy != "" || model.Disciplines.Of(queue.Discipline).Value != model.FIFO {
		names, scale = append(names, "order"), min(scale, whole)
	}
	return words.List(names, len(names)), scale
}

// waitForStaff is the part of a visit to a Process that is spent waiting for units.
func waitForStaff(f result.Figures) float64 {
	if busy := f.Mean(result.Utilization); busy > 0 {
		return f.Mean(result.AwaitingResource) / busy * (f.Mean(result.Stay) - f.Mean(result.Wait))
	}
	return f.Mean(result.Wait)
}
