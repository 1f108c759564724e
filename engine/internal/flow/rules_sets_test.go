package flow

import (
	"math"
	"slices"

	"sluice/engine/kernel"
	"sluice/engine/model"
)

// bid is what a ready entity brings to the collecting node at the end of a link.
type bid struct {
	value float64 // of by
	wants []int   // from each link in, were it the leader
}

// noteBids takes the values of by that were drawn, and works out each size anew.
func (r rules) noteBids(s *Sim, e *entity) {
	if s.collecting == nil {
		return
	}
	first := *s.collecting.made.of(e)
	for _, c := range s.collecting.collectors {
		if l := e.node.links[0]; c.files != nil && l.dest == c.node {
			first = c.files.lot.lines[l.inAt].first
		}
	}
	for o := first; o != nil; o = o.sibling {
		b := bid{value: o.value}
		for at, l := range r.linksInto(o.link.dest.Node) {
			size, _ := quotaOf(o.link.dest.Collect, l)
			wants := size.Number()
			if batch, isBatch := o.collector.rule.(*batching); isBatch && math.IsNaN(wants) {
				wants = float64(s.count(batch.quotas[at].formula, e))
			}
			b.wants = append(b.wants, int(min(wants, model.MaxCount)))
		}
		r.bids[condition{&r.Links[o.link.index], e.number}] = b
	}
}

func quotaOf(c *model.Collect, l *model.Link) (size *model.Quantity, least *int) {
	if c.Rule == model.Batch {
		return c.Size, c.Min
	}
	return l.Take, l.Min
}

func (r rules) linksInto(n *model.Node) (links []*model.Link) {
	for i := range r.Links {
		if l := &r.Links[i]; l.To == n.ID {
			links = append(links, l)
		}
	}
	return links
}

func (r rules) leadsToSet(l *model.Link) bool { return r.Node(l.To).Collect != nil }

// waitingOn lists those who are ready to take a link, in the order of their line.
func (r rules) waitingOn(l *model.Link) (line []fact) {
	for _, f := range r.facts {
		if f.ready && f.node.ID == l.From && slices.Contains(r.accepted(f), l) {
			line = append(line, f)
		}
	}
	slices.SortFunc(line, func(a, b fact) int {
		if isAhead(a, b) {
			return -1
		}
		return 1
	})
	return line
}

// couldTakeSet reports whether a collecting node is open, with a set waiting
// for it. A short set counts only once the instant is over.
func (r rules) couldTakeSet(n *model.Node, instantIsOver bool) bool {
	in := r.linksInto(n)
	if !r.isOpen(in[0]) {
		return false
	}
	if n.Collect.Rule == model.Rejoin {
		return r.hasWholeFamily(in)
	}
	lots := map[float64][][]fact{}
	for at, l := range in {
		for _, f := range r.waitingOn(l) {
			value := r.bids[condition{l, f.number}].value
			if lots[value] == nil {
				lots[value] = make([][]fact, len(in))
			}
			lots[value][at] = append(lots[value][at], f)
		}
	}
	for _, lines := range lots {
		if len(lines[0]) > 0 && r.makeSet(n.Collect, in, lines, instantIsOver) {
			return true
		}
	}
	return false
}

func (r rules) makeSet(c *model.Collect, in []*model.Link, lines [][]fact, mayBeShort bool) bool {
	wants := r.bids[condition{in[0], lines[0][0].number}].wants
	isOverdue := func(f fact) bool { return c.After != nil && r.now >= f.readySince+kernel.FromUnits(*c.After) }
	for at, line := range lines {
		size, least := quotaOf(c, in[at])
		if least == nil && c.After == nil && math.IsInf(size.Number(), 1) {
			least = new(1)
		}
		willDo := least != nil && len(line) >= *least || slices.ContainsFunc(line, isOverdue)
		if len(line) < wants[at] && (!mayBeShort || !willDo) {
			return false
		}
	}
	return true
}

func (r rules) hasWholeFamily(in []*model.Link) bool {
	come := map[*family]int{}
	for _, l := range in {
		for _, f := range r.waitingOn(l) {
			if come[f.family]++; f.family == nil || come[f.family] == r.pieces[f.family] {
				return true
			}
		}
	}
	return false
}
