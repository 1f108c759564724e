package flow

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/trait"
)

// Most batches and assemblies take so many from the front of each sender's line, and
// those lines lead nowhere else. Then the lines' lengths say all that offers would.

func (c compiler) drawsOnFiles(n *model.Node) bool {
	rule := n.Collect
	if rule == nil || rule.Rule == model.Rejoin || rule.By != "" || rule.After != nil || trait.LiveCount(rule.Size) != "" {
		return false
	}
	return !slices.ContainsFunc(c.graph.In(n.ID), func(i int) bool {
		l := &c.Model.Links[i]
		return trait.LiveCount(l.Take) != "" || l.Only != nil || l.Weight != nil || !c.isOneFile(c.graph.Node(l.From))
	})
}

// isOneFile reports whether all in a node wait for one link, first in, first out.
func (c compiler) isOneFile(n *model.Node) bool {
	return len(c.graph.OutWith(n.ID, model.Ordinary)) == 1 && !slices.ContainsFunc(c.graph.Out(n.ID), c.hasCondition) &&
		n.OrderBy == "" && n.Discipline != model.LIFO && n.Discipline != model.ByPriority && n.Routing != model.ByRoute && n.Routing != model.ToAll
}

// files is the senders' lines.
type files struct {
	*collector
	lines []file
	lot   lot // the same, to explain a wait by
}

type file struct {
	*node
	least int // that will do
}

func newFiles(b *batching) *files {
	f := &files{collector: b.collector, lot: lot{of: b, lines: make([]offerList, len(b.quotas))}}
	for at, l := range b.node.feeders {
		q, standIn := b.quotas[at], &offer{link: l, collector: b.collector, in: &f.lot}
		f.lines, f.lot.lines[at].first = append(f.lines, file{l.from, min(q.least, q.most)}), standIn
		l.from.setSize, l.from.lineWait = q.most, inFile{l.from.lineWait, f, standIn}
	}
	f.lines[0].least = max(1, f.lines[0].least) // The leader.
	return f
}

// assess is lot.shortOn for fixed quotas, and reads the lines themselves: it follows most moves.
func (f *files) assess() fullness {
	found := full
	for _, line := range f.lines {
		if line.waiting < line.least {
			return noSet
		} else if line.waiting < line.setSize {
			found = short
		}
	}
	return found
}

func (f *files) fetchSet() {
	for _, line := range f.lines {
		for range min(line.waiting, line.setSize) {
			f.fetch(line.strand.first, line.links[0])
		}
	}
}

// inFile is the wait for a set of all in one of the lines.
type inFile struct {
	wait
	files   *files
	standIn *offer
}

func (w inFile) obstacle(t tracer, _ *entity) obstacle {
	for at, line := range w.files.lines {
		w.files.lot.lines[at].count = line.waiting
	}
	return w.standIn.obstacle(t)
}

func (inFile) heldBy(*jam, *entity, func(vertex)) bool { return false }

func (w inFile) couldEnd() bool { return w.files.assess() != noSet && w.files.node.couldOpen() }
