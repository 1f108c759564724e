package model

import (
	"slices"

	"sluice/internal/fields"
)

// stations is the set of the nodes that are a step of some route.
func (m *Model) stations() map[string]bool {
	all := map[string]bool{}
	for _, t := range m.Types {
		for _, step := range t.Steps() {
			all[step.To] = true
		}
	}
	return all
}

// nextStep is nil unless the node sends entities by their route, and this one has a step left.
func (j *journeys) nextStep(at visit) *RouteStep {
	if steps := j.types[at.entity].Steps(); j.vertices[at.node].node.Routing == ByRoute && at.begun < len(steps) {
		return &steps[at.begun]
	}
	return nil
}

// isOnRoute reports whether a route leaves an ordinary link open to a visitor.
func (j *journeys) isOnRoute(at visit, l *Link) bool {
	if j.vertices[at.node].node.Routing != ByRoute {
		return true
	}
	if next := j.nextStep(at); next != nil {
		return j.Destination(l.To).ID == next.To
	}
	return !j.stations[j.Destination(l.To).ID]
}

// takesStep reports whether a visitor's time is just that of its step.
func (j *journeys) takesStep(at visit) bool {
	t := j.vertices[at.node].node.Time
	if t == nil || t.Formula == "" && t.ByType == nil {
		return false
	}
	own, _ := t.For(j.types[at.entity].ID)
	return fields.IsStep(string(own.Formula))
}

// stepTime is that of the step in hand, or nil.
func (j *journeys) stepTime(at visit) *Time {
	if at.begun == 0 {
		return nil
	}
	return j.types[at.entity].Steps()[at.begun-1].Time
}

// stayAt is the node's time or, if that is the step's and there is one, the step's.
func (j *journeys) stayAt(at visit) *Time {
	if t := j.stepTime(at); t != nil && j.takesStep(at) {
		return t
	}
	return j.vertices[at.node].node.Stay()
}

func (j *journeys) checkRoutes() {
	type fault struct{ node, entity int }
	seen := map[fault]bool{}
	for _, s := range j.stops {
		t, r := j.types[s.entity], j.atNode(j.vertices[s.node].node)
		before := len(j.errors)
		switch next := j.nextStep(s.visit); {
		case !s.sure || s.ends || seen[fault{s.node, s.entity}] || before >= maxFaults:
		case next != nil && s.ways == nil && j.Node(next.To) != nil:
			r.mend(LinkRoutes).fail("step %d of the route of %s is %s, but no link leads there from here; add one",
				s.begun+1, mention(t.Label, t.ID), mention(j.Node(next.To).Label, next.To))
		case j.takesStep(s.visit) && s.begun == 0:
			r.fail("its time is the step's, but %s can come here with no step begun; route by route in a node before it",
				mention(t.Label, t.ID))
		case j.takesStep(s.visit) && j.stepTime(s.visit) == nil:
			r.fail("its time is the step's, but step %d of the route of %s has none; give it one", s.begun, mention(t.Label, t.ID))
		}
		if len(j.errors) > before {
			seen[fault{s.node, s.entity}] = true
		}
	}
	if len(j.stations) > 0 && !slices.ContainsFunc(j.model.Nodes, func(n Node) bool { return n.Routing == ByRoute }) {
		j.at("").warn("No node sends entities by their routes, so the routes do nothing; set routing to %s where they choose", ByRoute.mention())
	}
}
