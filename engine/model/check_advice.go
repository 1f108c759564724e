package model

import (
	"fmt"
	"math"
	"slices"

	"sluice/engine/internal/digraph"
)

// ordinaryLinks is the graph of the ordinary links among some of the nodes.
func (c *checker) ordinaryLinks(among func(*Node) bool) digraph.Graph {
	g := make(digraph.Graph, len(c.vertices))
	for _, l := range c.model.Links {
		if l.Role == Ordinary && among(c.Node(l.From)) && among(c.Node(l.To)) {
			g.Add(c.index[l.From], c.index[l.To])
		}
	}
	return g
}

func (c *checker) checkDeadlocks() {
	for _, loop := range c.ordinaryLinks(func(n *Node) bool { return n.Kind == Path || c.Exclusive(n.ID) }).Loops() {
		slices.Sort(loop)
		r, names := c.atNodes(loop)
		subject := r.subject()
		for _, node := range loop { // The link drawn last is the one that leads back.
			for _, i := range c.vertices[node].out {
				if _, inLoop := slices.BinarySearch(loop, c.index[c.model.Links[i].To]); inLoop && (subject.Link == nil || i > *subject.Link) {
					subject.Link = &i
				}
			}
		}
		r.subject = func() Problem { return subject }
		r.mend(InsertQueue).warn("the loop through %s can fill up and deadlock; lead the link back to an unlimited Queue", names)
	}
}

// checkQueues warns of Queues in which entities will not do their waiting.
func (c *checker) checkQueues() {
	staffed, places := make([]float64, len(c.vertices)), make([]float64, len(c.vertices))
	for i, v := range c.vertices {
		places[i] = v.node.Places().Most()
		staffed[i] = places[i]
		for _, need := range v.node.Needs {
			if r := c.resource(need.Options()[0]); !v.node.WaitOutside && r.Stock == nil && need.amount() == "" {
				staffed[i] = min(staffed[i], c.staffs(need))
			}
		}
	}
	for _, l := range c.model.Links {
		n, next := c.Node(l.From), c.Destination(l.To)
		if n.Kind != Queue || l.Role != Ordinary {
			continue
		}
		i, ruled := c.index[next.ID], n.Patience != nil || n.Target != nil || n.OrderBy != "" || Disciplines.Of(n.Discipline).Value != FIFO
		switch {
		case c.vertices[i].overflows && !c.vertices[i].conditional && !c.vertex(n.ID).conditional:
			c.atNode(n).warn("never fills, because %s sends newcomers away when it is full; move the overflow link to this Queue",
				mention(next.Label, next.ID))
		case ruled && staffed[i] < places[i]:
			both, _ := c.atNodes([]int{c.index[n.ID], i})
			remedy := fmt.Sprintf("lower that capacity to %v", staffed[i])
			if c.MayWaitOutside(next.ID) {
				both, remedy = both.mend(WaitInLine), "turn on "+setting[Node]("wait_outside")+" there, or "+remedy
			}
			both.warn("%s has more places than its resources can staff, so entities wait there, where this Queue's "+
				"patience, target and order do not apply; %s", mention(next.Label, next.ID), remedy)
			c.warnings[len(c.warnings)-1].Unstaffed = true
		}
	}
}

// staffs is how many services a need's resources can ever give at once.
func (c *checker) staffs(need Need) (services float64) {
	for _, id := range need.Options() {
		services += math.Floor(c.units[id].most / float64(need.Units))
	}
	return services
}

func (c *checker) checkSpareUnits() {
	users := map[string]int{}
	for _, v := range c.vertices {
		for _, need := range v.node.allNeeds() {
			for _, id := range need.Options() {
				users[id]++
			}
		}
	}
	for _, v := range c.vertices {
		places := v.node.Places().Most()
		for _, need := range c.staffNeeds(v.node) {
			if users[need.Resource] == 1 && need.Until == "" && need.Cleanup == nil && c.staffs(need) > places {
				c.atNode(v.node).warn("only it uses %s, but has too few places to keep all the units busy; "+
					"raise its capacity to %v, or lower the units", mention(c.resource(need.Resource).Label, need.Resource), c.staffs(need))
			}
		}
	}
}
