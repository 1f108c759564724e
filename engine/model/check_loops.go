package model

import "slices"

// nodesOf lists the nodes of some stops once each, in the model's order.
func (j *journeys) nodesOf(stops []int) []int {
	nodes := make([]int, len(stops))
	for i, s := range stops {
		nodes[i] = j.stops[s].node
	}
	slices.Sort(nodes)
	return slices.Compact(nodes)
}

func (j *journeys) checkInstantLoops() {
	reported := map[int]bool{}
	for _, loop := range j.instant.Loops() {
		if nodes := j.nodesOf(loop); !reported[nodes[0]] {
			reported[nodes[0]] = true
			r, names := j.atNodes(nodes)
			r.fail("the loop through %s takes no time, so an entity could go round for ever; give one of them a time above 0", names)
		}
	}
}

// checkExits finds the stops from which no Exit can be reached.
func (c *checker) checkExits(j *journeys) {
	free := make([]bool, len(j.stops))
	var trapped []int
	j.all.EachComponent(func(members []int) {
		escapes := slices.ContainsFunc(members, func(s int) bool {
			return c.vertices[j.stops[s].node].node.Kind == Exit || j.stops[s].ends ||
				slices.ContainsFunc(j.all[s], func(next int32) bool { return free[next] })
		})
		for _, s := range members {
			free[s] = escapes
		}
		if !escapes {
			trapped = append(trapped, members...)
		}
	})
	if trapped == nil {
		return
	}
	// The first component found is a loop with no way on: the place to mend.
	chief := j.stops[trapped[0]].node
	others := slices.DeleteFunc(j.nodesOf(trapped), func(node int) bool { return node == chief })
	r, names := c.atNodes(append([]int{chief}, others...))
	if r = r.mend(AddExit); c.model.Run.Drains() && slices.ContainsFunc(trapped, func(s int) bool { return j.stops[s].sure }) {
		r.fail("no Exit can be reached from %s, so the run can never end; link to an Exit, or give the run a length and no drain", names)
	} else {
		r.warn("no Exit can be reached from %s; link to one, unless entities should stay for ever", names)
	}
}
