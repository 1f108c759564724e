package model

import (
	"math"
	"slices"

	"sluice/engine/internal/digraph"
	"sluice/engine/internal/traffic"
	"sluice/internal/fields"
)

// stop is a node that entities of one type can reach.
type stop struct {
	node, entity int // positions in Model.Nodes and Model.EntityTypes
	stay         float64
	ways         []traffic.Way // the ordinary links that the type accepts, with their weights until loads divides them
}

// journeys holds every stop, and the moves between them.
type journeys struct {
	*checker
	stops        []stop
	byNode       [][]int
	found        []int32 // by node and type: 1 more than the stop, or 0
	averages     map[*Time]float64
	admitted     map[int][]bool // by type, for the links with a list
	all, instant digraph.Graph
}

// checkJourneys follows each type from its Arrivals to wherever it can go.
func (c *checker) checkJourneys() *journeys {
	j := &journeys{
		checker: c, byNode: make([][]int, len(c.vertices)),
		found: make([]int32, len(c.vertices)*len(c.types)), averages: map[*Time]float64{}, admitted: map[int][]bool{},
	}
	for i, v := range c.vertices {
		for entity := 0; v.node.Kind == Arrivals && entity < len(c.types); entity++ {
			if j.mixWeight(v.node, entity) > 0 {
				j.stopAt(i, entity)
			}
		}
	}
	for s := 0; s < len(j.stops); s++ {
		j.explore(s)
	}
	for i := range c.vertices {
		j.checkStops(i)
	}
	j.checkInstantLoops()
	return j
}

func (j *journeys) mixWeight(n *Node, entity int) float64 {
	if n.Mix == nil && entity == 0 {
		return 1
	}
	return n.Mix[j.types[entity].ID]
}

func (j *journeys) stopAt(node, entity int) int {
	found := &j.found[node*len(j.types)+entity]
	if *found == 0 {
		if len(j.stops) == cap(j.stops) { // append grows long lists too slowly
			more := len(j.stops)
			j.stops, j.all, j.instant = slices.Grow(j.stops, more), slices.Grow(j.all, more), slices.Grow(j.instant, more)
		}
		j.stops, j.byNode[node] = append(j.stops, stop{node: node, entity: entity}), append(j.byNode[node], len(j.stops))
		j.all, j.instant = append(j.all, nil), append(j.instant, nil)
		*found = int32(len(j.stops))
	}
	return int(*found) - 1
}

func (j *journeys) explore(s int) {
	v, entity := &j.vertices[j.stops[s].node], j.stops[s].entity
	n := v.node
	stay := j.average(n.Stay(), entity)
	j.stops[s].stay = stay
	for _, i := range v.out {
		l, weight := &j.model.Links[i], 1.0
		if l.Role == Ordinary && j.Routing(n.ID) == ByTable {
			weight = l.WeightFor(j.types[entity].ID)
		}
		if weight == 0 || l.Role == Ordinary && !j.admits(i, entity) ||
			l.Role == Renege && n.Patience != nil && !n.givesUp(j.types[entity].ID) {
			continue
		}
		after, changes := j.known[fields.Type][l.Become]
		if !changes {
			after = entity
		}
		next := j.stopAt(j.index[l.To], after)
		j.all.Add(s, next)
		if l.Role == Ordinary {
			j.stops[s].ways = append(j.stops[s].ways, traffic.Way{To: next, Share: weight})
		}
		if l.Role == Overflow ||
			l.Role == Ordinary && instant(stay) && !n.Hold && (n.Stay() != nil || n.Kind == Queue) ||
			l.Role == Renege && n.Patience != nil && instant(j.average(n.Patience, entity)) {
			j.instant.Add(s, next)
		}
	}
}

func (j *journeys) admits(link, entity int) bool {
	only := j.model.Links[link].Only
	if only != nil && j.admitted[link] == nil {
		j.admitted[link] = make([]bool, len(j.types))
		for _, id := range only {
			if i, ok := j.known[fields.Type][id]; ok {
				j.admitted[link][i] = true
			}
		}
	}
	return only == nil || j.admitted[link][entity]
}

// average is the mean of a time for one type: NaN if the type has none.
func (j *journeys) average(t *Time, entity int) float64 {
	if t == nil {
		return 0
	}
	own, ok := t.For(j.types[entity].ID)
	switch {
	case !ok:
		return math.NaN()
	case t.ByType != nil || t.Values == nil:
		return own.Average()
	}
	if _, known := j.averages[t]; !known { // A long list is summed once, not for each type.
		j.averages[t] = t.Average()
	}
	return j.averages[t]
}

// checkStops checks that a node provides for every type that can reach it.
func (j *journeys) checkStops(node int) {
	n := j.vertices[node].node
	r := j.atNode(n)
	if j.byNode[node] == nil && j.stops != nil && n.Kind != Arrivals && j.Node(n.ID) == n {
		r.warn("nothing reaches it; link to it, or remove it")
	}
	lacking := func(lacks func(s stop) bool) string {
		var names []string
		for _, s := range j.byNode[node] {
			if t := j.types[j.stops[s].entity]; lacks(j.stops[s]) {
				names = append(names, mention(t.Label, t.ID))
			}
		}
		return inWords(names)
	}
	if types := lacking(func(s stop) bool { return s.ways == nil }); types != "" && j.OutWith(n.ID, Ordinary) != nil {
		r.fail("entities of type %s have no way out; give them a link that admits them, with a weight above 0", types)
	}
	fields.Walk(n, func(spot *fields.Spot) bool {
		t, isTime := spot.Pointer().(*Time)
		if isTime && t.ByType != nil && !spot.Untyped && !spot.Partial {
			if types := lacking(func(s stop) bool { _, ok := t.For(j.types[s.entity].ID); return !ok }); types != "" {
				r.fail("entities of type %s can come here but have no %s; give them one", types, spot.Path())
			}
		}
		return !isTime
	})
}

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
			return c.vertices[j.stops[s].node].node.Kind == Exit ||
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
	if r = r.mend(AddExit); c.model.Run.Drains() {
		r.fail("no Exit can be reached from %s, so the run can never end; link to an Exit, or give the run a length and no drain", names)
	} else {
		r.warn("no Exit can be reached from %s; link to one, unless entities should stay for ever", names)
	}
}
