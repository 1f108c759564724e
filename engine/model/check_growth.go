package model

import (
	"cmp"
	"fmt"
	"slices"

	"sluice/internal/fields"
)

// endlessLine is a Queue that nothing bounds, at least for some types, with the servers that it waits for.
type endlessLine struct {
	queue   *Node
	servers []int
}

// checkGrowth warns of the Queues that the loads say will grow.
func (l *loads) checkGrowth() {
	lines := l.endlessLines()
	short := l.overloadedResources(lines)
	warned := map[string]bool{}
	for _, line := range lines {
		id := l.firstNeeded(line, short)
		if id == "" {
			l.checkServers(line)
		} else if !warned[id] { // Only a run can tell which of its lines will grow.
			warned[id] = true
			l.warnOfGrowth(line.queue, "this Queue or a later one", mention(l.resource(id).Label, id), short[id])
		}
	}
}

// endlessLines lists them in the order in which entities can first reach them.
func (l *loads) endlessLines() (lines []endlessLine) {
	for i, v := range l.vertices {
		n := v.node
		if n.Kind != Queue || !n.Places().Unlimited || v.conditional || !l.someStay(i) {
			continue
		}
		var servers []int
		for _, link := range l.OutWith(n.ID, Ordinary) {
			servers = append(servers, l.index[l.Destination(l.model.Links[link].To).ID])
		}
		if !slices.ContainsFunc(servers, func(s int) bool { return !l.keepsOut(l.vertices[s].node) }) {
			slices.Sort(servers)
			lines = append(lines, endlessLine{n, slices.Compact(servers)})
		}
	}
	firstStop := func(line endlessLine) int { return l.byNode[l.index[line.queue.ID]][0] }
	slices.SortFunc(lines, func(a, b endlessLine) int { return cmp.Compare(firstStop(a), firstStop(b)) })
	return lines
}

// someStay reports whether some who come to a Queue never give up, and can be
// told from the rest when they are served.
func (l *loads) someStay(queue int) bool {
	v := l.vertices[queue]
	if v.node.Patience != nil && slices.ContainsFunc(v.ordinary, func(link int) bool { return l.model.Links[link].Become != "" }) {
		return false
	}
	return slices.ContainsFunc(l.byNode[queue], func(s int) bool { return l.stays(v.node, s) })
}

func (l *loads) stays(queue *Node, stop int) bool {
	return !queue.givesUp(l.types[l.stops[stop].entity].ID)
}

// lastingWork is the part of a server's work that is for the types who never leave a Queue unserved.
// One that sends on the interrupted does less than is asked of it, so none is counted.
func (l *loads) lastingWork(queue *Node, server int) (work float64) {
	if l.OutWith(l.vertices[server].node.ID, Interrupted) != nil {
		return 0
	}
	for _, s := range l.byNode[server] {
		if l.stays(queue, s) {
			work += l.flow[s] * l.stops[s].stay
		}
	}
	return work
}

// overloadedResources gives the load on each that has too much work from several of these lines' servers.
func (l *loads) overloadedResources(lines []endlessLine) map[string]float64 {
	work, users, counted := map[string]float64{}, map[string]int{}, map[int]bool{}
	for _, line := range lines {
		for _, server := range line.servers {
			if counted[server] {
				continue
			}
			counted[server] = true
			for _, need := range l.staffNeeds(l.vertices[server].node) {
				work[need.Resource] += l.lastingWork(line.queue, server) * float64(need.Units)
				users[need.Resource]++
			}
		}
	}
	short := map[string]float64{}
	for id, count := range users {
		if units := l.units[id].mean; count > 1 && l.overloads(work[id], units) {
			short[id] = work[id] / units
		}
	}
	return short
}

// firstNeeded is the first of some resources that a line's servers need, if any.
func (l *loads) firstNeeded(line endlessLine, among map[string]float64) string {
	for _, server := range line.servers {
		for _, need := range l.staffNeeds(l.vertices[server].node) {
			if among[need.Resource] > 0 {
				return need.Resource
			}
		}
	}
	return ""
}

func (l *loads) checkServers(line endlessLine) {
	var work, places float64
	for _, server := range line.servers {
		work, places = work+l.lastingWork(line.queue, server), places+l.places[server]
	}
	if l.overloads(work, places) {
		_, names := l.atNodes(line.servers)
		l.warnOfGrowth(line.queue, "this Queue", names, work/places)
	}
}

// overloads allows a load of exactly 100% where everything keeps time, as on a paced line.
func (l *loads) overloads(work, places float64) bool {
	const rounding = 1e-9
	return places > 0 && (work/places > 1+rounding || work/places >= 1-rounding && l.varies())
}

func (l *loads) warnOfGrowth(queue *Node, what, limit string, load float64) {
	percent := "over 10,000%"
	if load <= 100 {
		percent = fmt.Sprintf("%.0f%%", 100*load)
	}
	l.atNode(queue).warn(
		"the load on %s is %s, so %s grows for as long as the model runs; add capacity, or shorten the time there",
		limit, percent, what)
	l.warnings[len(l.warnings)-1].Grows = true
}

// hasRandomTimes reports whether any arrival or stay is known to be left to chance.
func (m *Model) hasRandomTimes() bool {
	isRandom := func(s *fields.Spot) bool {
		t, isTime := s.Pointer().(*Time)
		return isTime && t.Dist != Constant && t.Dist != Sequence && t.Dist != Live
	}
	return slices.ContainsFunc(m.Types, func(t Type) bool { return fields.Find(&t, isRandom) != nil }) ||
		slices.ContainsFunc(m.Nodes, func(n Node) bool {
			return n.Rates != nil || n.Counts != nil && !n.Counts.Even || fields.Find(&n, isRandom) != nil
		})
}
