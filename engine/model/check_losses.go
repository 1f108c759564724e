package model

import "slices"

// checkLosses warns of an Exit that counts as output, although all who reach it
// have given up or been turned away, and then only passed through Queues.
func (c *checker) checkLosses(j *journeys) {
	served := c.afterService()
	fromQueue := map[string]bool{}
	for i, v := range c.vertices {
		for _, link := range v.ordinary {
			if v.node.Kind == Queue && j.byNode[i] != nil {
				fromQueue[c.Destination(c.model.Links[link].To).ID] = true
			}
		}
	}
	for _, v := range c.vertices {
		if n := v.node; n.Kind == Exit && !n.Lost && fromQueue[n.ID] && !served[n.ID] {
			c.atNode(n).mend(CountAsLost).warn("all who leave here gave up or were turned away, but they count as served, "+
				"since they pass a Queue on the way; turn on %s", setting[Node]("lost"))
		}
	}
}

// afterService finds the nodes that ordinary links lead to from an Entry, Process or Bag.
func (c *checker) afterService() map[string]bool {
	var todo []*Node
	for _, v := range c.vertices {
		if slices.Contains([]Kind{Entry, Process, Bag}, v.node.Kind) {
			todo = append(todo, v.node)
		}
	}
	found := map[string]bool{}
	for ; len(todo) > 0; todo = todo[1:] {
		for _, link := range c.OutWith(todo[0].ID, Ordinary) {
			if to := c.model.Links[link].To; !found[to] {
				found[to], todo = true, append(todo, c.Node(to))
			}
		}
	}
	return found
}
