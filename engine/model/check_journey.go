package model

import (
	"math"
	"slices"

	"sluice/engine/internal/digraph"
	"sluice/engine/internal/traffic"
	"sluice/internal/fields"
)

// visit is a node that entities of one type can reach, so far along their route.
type visit struct {
	node, entity int  // positions in Model.Nodes and Model.EntityTypes
	begun        int  // steps of the route
	ends         bool // they are merged or packed here, and choose no link
}

// stop is what is known of a visit.
type stop struct {
	visit
	sure bool          // no condition lies on the way to it, so its faults can be refused before the run
	stay float64       // NaN if it is not known
	ways []traffic.Way // the ordinary links that the type accepts, with their weights until loads divides them
}

// journeys holds every stop, and the moves between them.
type journeys struct {
	*checker
	stops        []stop
	byNode       [][]int
	found        []int32         // by node and type: 1 more than the stop, or 0
	onRoute      map[visit]int   // the stops that are not in found
	stations     map[string]bool // the nodes that are a step of some route
	averages     map[*Time]float64
	admitted     map[int][]bool // by type, for the links with a list
	all, instant digraph.Graph
}

// checkJourneys follows each type from its Arrivals to wherever it can go.
func (c *checker) checkJourneys() *journeys {
	j := &journeys{
		checker: c, byNode: make([][]int, len(c.vertices)),
		found: make([]int32, len(c.vertices)*len(c.types)), averages: map[*Time]float64{}, admitted: map[int][]bool{},
		onRoute: map[visit]int{}, stations: c.model.stations(),
	}
	for i, v := range c.vertices {
		for entity := 0; v.node.Kind == Arrivals && entity < len(c.types); entity++ {
			if j.mixWeight(v.node, entity) > 0 {
				j.stopAt(visit{node: i, entity: entity})
			}
		}
	}
	for s := 0; s < len(j.stops); s++ {
		j.explore(s)
	}
	j.markSure()
	for i := range c.vertices {
		j.checkStops(i)
	}
	j.checkRoutes()
	j.checkInstantLoops()
	return j
}

func (j *journeys) mixWeight(n *Node, entity int) float64 {
	if n.With != nil && n.With.Types != nil {
		if slices.Contains(n.With.Types, j.types[entity].ID) {
			return 1 // A list of times is a fixed lot, so only whether it comes matters.
		}
		return 0
	}
	if n.Mix == nil && entity == 0 {
		return 1
	}
	return n.Mix[j.types[entity].ID]
}

func (j *journeys) stopAt(v visit) int {
	if v.begun > 0 || v.ends {
		if _, known := j.onRoute[v]; !known {
			j.onRoute[v] = j.addStop(v)
		}
		return j.onRoute[v]
	}
	found := &j.found[v.node*len(j.types)+v.entity]
	if *found == 0 {
		*found = int32(1 + j.addStop(v))
	}
	return int(*found) - 1
}

func (j *journeys) addStop(v visit) int {
	if len(j.stops) == cap(j.stops) { // append grows long lists too slowly
		more := len(j.stops)
		j.stops, j.all, j.instant = slices.Grow(j.stops, more), slices.Grow(j.all, more), slices.Grow(j.instant, more)
	}
	j.stops, j.byNode[v.node] = append(j.stops, stop{visit: v}), append(j.byNode[v.node], len(j.stops))
	j.all, j.instant = append(j.all, nil), append(j.instant, nil)
	return len(j.stops) - 1
}

func (j *journeys) explore(s int) {
	at := j.stops[s].visit
	v, entity := &j.vertices[at.node], at.entity
	n := v.node
	stay := j.average(j.stayAt(at), entity)
	j.stops[s].stay = (stay + j.average(n.Cleanup, entity)) / n.perSet()
	if n.Collect.Ending() == Pack {
		j.unpackAll(s)
	}
	if at.ends {
		return
	}
	for _, i := range v.out {
		l, weight := &j.model.Links[i], 1.0
		if l.Role == Ordinary && j.Routing(n.ID) == ByTable {
			weight = l.WeightFor(j.types[entity].ID)
		}
		if weight == 0 || l.Role == Ordinary && (!j.admits(i, entity) || !j.isOnRoute(at, l)) ||
			l.Role == Renege && n.Patience != nil && l.While == "" && !n.givesUp(j.types[entity].ID) {
			continue
		}
		beyond := j.beyond(at, l)
		beyond.ends = j.neverLeads(i)
		next := j.stopAt(beyond)
		j.all.Add(s, next)
		if l.Role == Ordinary {
			j.stops[s].ways = append(j.stops[s].ways, traffic.Way{To: next, Share: weight})
		}
		if !v.conditional && (l.Role == Overflow ||
			l.Role == Ordinary && instant(stay) && !n.Hold && n.Collect == nil && n.CarriesTo == "" && (n.Stay() != nil || n.Kind == Queue) ||
			l.Role == Renege && n.Patience != nil && instant(j.average(n.Patience, entity))) {
			j.instant.Add(s, next)
		}
	}
}

// beyond is the visit that a link leads to.
func (j *journeys) beyond(at visit, l *Link) visit {
	if j.vertices[at.node].node.Routing == ByRoute && l.Role == Ordinary {
		at.begun = min(at.begun+1, len(j.types[at.entity].Steps()))
	}
	if after, changes := j.known[fields.Type][l.Become]; changes {
		at.entity, at.begun = after, 0
	}
	at.node = j.index[l.To]
	return at
}

func (j *journeys) markSure() {
	var todo []int32
	for s := 0; s < len(j.stops) && j.vertices[j.stops[s].node].node.Kind == Arrivals; s++ {
		todo = append(todo, int32(s))
	}
	for len(todo) > 0 {
		s := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if at := &j.stops[s]; !at.sure && !j.vertices[at.node].conditional {
			todo = append(todo, j.all[s]...)
		}
		j.stops[s].sure = true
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
			if t := j.types[j.stops[s].entity]; j.stops[s].sure && !j.stops[s].ends && lacks(j.stops[s]) && !slices.Contains(names, mention(t.Label, t.ID)) {
				names = append(names, mention(t.Label, t.ID))
			}
		}
		return inWords(names)
	}
	if types := lacking(func(s stop) bool { return s.ways == nil && j.nextStep(s.visit) == nil }); types != "" && j.OutWith(n.ID, Ordinary) != nil {
		r.fail("entities of type %s have no way out; give them a link that admits them, with a weight above 0", types)
	}
	fields.Walk(n, func(spot *fields.Spot) bool {
		t, isTime := spot.Pointer().(*Time)
		if isTime && t.ByType != nil && !spot.HasNoEntity() && !spot.Partial && !spot.IsItem {
			if types := lacking(func(s stop) bool { _, ok := t.For(j.types[s.entity].ID); return !ok }); types != "" {
				r.fail("entities of type %s can come here but have no %s; give them one", types, spot.Path())
			}
		}
		return !isTime
	})
}
