package discover

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/internal/words"
)

// lull is ways into one place that share a delay.
type lull struct {
	ways   []*way
	delays []float64
}

// addDelays makes the Bags before a place. Together they keep the mean delay there.
func (d *drawing) addDelays(at place) {
	lulls := d.lullsBefore(at)
	var observed, modelled float64
	for _, w := range d.in[at] {
		observed += floats.Sum(w.delays)
	}
	for _, l := range lulls {
		modelled += flowOf(l.ways) * mean(l.delays)
	}
	for i, l := range lulls {
		d.addBag(at, l, mean(l.delays)*min(max(ratio(observed, modelled), 0.1), 10), d.lullLabel(at, l, i, len(lulls)))
	}
	for _, w := range d.in[at] {
		// No link may join a node to itself, or an Entry to an Exit.
		isBarred := w.from == at && d.doors[at].in == d.doors[at].out || w.from.role == entrance && at.role == exit
		if isBarred && d.leadsTo[w] == "" {
			d.leadsTo[w] = d.addNode(model.Node{Kind: model.Queue, Label: "Straight to " + d.nameOf(at)})
			d.link(d.leadsTo[w], d.doors[at].in, nil)
		}
	}
}

// lullsBefore groups the ways into a place by the size of their delays, and leaves out those with next to none.
func (d *drawing) lullsBefore(at place) (lulls []lull) {
	const negligible, fewest, alike, most = 0.02, 30, 1.5, 3
	allTime := d.meanCase * float64(len(d.whole))
	least := negligible * allTime / flowOf(d.ways)
	worthABag := 0.08 * (1 - d.Detail) * allTime
	for _, w := range d.in[at] {
		own := mean(w.delays)
		if own <= least {
			continue
		}
		nearest, other := 0, math.Inf(1)
		for i, l := range lulls {
			if delay := mean(l.ways[0].delays); math.Abs(delay-own) < math.Abs(other-own) {
				nearest, other = i, delay
			}
		}
		differs := max(own/other, other/own) > alike && math.Abs(other-own)*float64(len(w.delays)) > worthABag
		if lulls == nil || len(lulls) < most && len(w.delays) >= fewest && differs {
			lulls, nearest = append(lulls, lull{}), len(lulls)
		}
		l := &lulls[nearest]
		l.ways, l.delays = append(l.ways, w), append(l.delays, w.delays...)
	}
	return lulls
}

func (d *drawing) addBag(at place, l lull, average float64, label string) {
	const mostValues = 20_000
	var sources []string
	for _, w := range l.ways {
		sources = append(sources, d.nameOf(w.from))
	}
	values := thinned(l.delays, mostValues)
	for i, v := range values {
		values[i] = max(0, v)
	}
	n := model.Node{Kind: model.Bag, Label: label, Time: new(d.fitted(values, average, roughly))}
	n.Basis = fmt.Sprintf("%s on average from %s to %s, in %s.",
		spoken(average), words.List(sources, 3), d.nameOf(at), phrase.Count(len(l.delays), "move", "moves"))
	switch {
	case !d.isTimed():
		n.Basis += " Work and waiting cannot be told apart in this log."
	case at.role == activity && d.stations[at.index].correction > 0:
		n.Basis += " This includes waiting in the log that the model's queue does not give."
	default:
		n.Basis += " No queue or shift explains this, so more staff would not shorten the delay."
	}
	id := d.addNode(n)
	d.link(id, d.doors[at].in, nil)
	for _, w := range l.ways {
		d.leadsTo[w] = id
	}
}

// lullLabel names one of the lulls before a place, by the way that it is most for.
func (d *drawing) lullLabel(at place, l lull, position, count int) string {
	isMain := position == 0 && (count == 1 || len(l.ways) > 1)
	switch from := l.ways[0].from; {
	case from == at && (!isMain || len(l.ways) == 1):
		return "Pause in " + d.nameOf(at)
	case isMain:
		return "Before " + d.nameOf(at)
	default:
		return "From " + d.nameOf(from) + " to " + d.nameOf(at)
	}
}

func (d *drawing) nameOf(at place) string {
	if at.role == activity {
		return d.stations[at.index].name
	}
	return [...]string{entrance: "the start", fork: "the split", branch: "the split", join: "the rejoin", exit: "the end"}[at.role]
}
