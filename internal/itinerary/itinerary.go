// Package itinerary says where the routes of a model's types lead, for the
// diagram that shows them and the editor that links them.
package itinerary

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/trait"
)

// Stations is the set of the nodes that are a step of some route.
func Stations(m *model.Model) map[string]bool {
	all := map[string]bool{}
	for _, t := range m.Types {
		for _, step := range t.Steps() {
			all[step.To] = true
		}
	}
	return all
}

// Creates reports whether a node is an Arrivals that brings entities of a type.
func Creates(m *model.Model, n *model.Node, typeID string) bool {
	switch {
	case n.Kind != model.Arrivals:
		return false
	case n.With != nil && n.With.Types != nil:
		return slices.Contains(n.With.Types, typeID)
	case n.Mix == nil:
		return m.EntityTypes()[0].ID == typeID
	}
	return n.Mix[typeID] > 0
}

// CanBeStation reports whether a step may lead to a node.
func CanBeStation(n *model.Node) bool { return trait.Of(n.Kind).Holds || n.Kind == model.Exit }

// QueueOf is the Queue in which entities wait for a node, or nil.
func QueueOf(m *model.Model, g *model.Graph, id string) *model.Node {
	for i := range m.Nodes {
		if n := &m.Nodes[i]; n.Kind == model.Queue && n.ID != id && slices.Contains(Workplaces(m, g, n.ID), g.Node(id)) {
			return n
		}
	}
	return nil
}

// OnlyWay gives the stations that a type passes after a node, unless it has a choice of ways.
func OnlyWay(m *model.Model, from, typeID string) (steps []model.RouteStep) {
	g := m.Graph()
	for range m.Nodes {
		ways := slices.DeleteFunc(slices.Clone(g.OutWith(from, model.Ordinary)), func(i int) bool { return !m.Links[i].Admits(typeID) })
		if len(ways) != 1 || m.Links[ways[0]].Become != "" {
			return nil
		}
		next := g.Destination(m.Links[ways[0]].To)
		if next.Kind == model.Exit {
			return steps
		}
		if from = Workplaces(m, g, next.ID)[0].ID; CanBeStation(next) {
			steps = append(steps, model.RouteStep{To: next.ID})
		}
	}
	return nil
}

// Workplaces lists the nodes in which a step at a station is served: those that
// a Queue leads to, or else the station itself.
func Workplaces(m *model.Model, g *model.Graph, station string) (places []*model.Node) {
	n := g.Node(station)
	if n == nil {
		return nil
	}
	if n.Kind == model.Queue && n.Routing != model.ByRoute {
		for _, i := range g.OutWith(station, model.Ordinary) {
			if next := g.Destination(m.Links[i].To); trait.Of(next.Kind).Serves {
				places = append(places, next)
			}
		}
	}
	if places == nil {
		return []*model.Node{n}
	}
	return places
}

// Links follows a type from the Arrivals that create it, for as long as it keeps its type.
func Links(m *model.Model, t model.Type) (links []int) {
	type stop struct {
		node  string
		begun int
	}
	g, steps, stations, seen := m.Graph(), t.Steps(), Stations(m), map[stop]bool{}
	var follow func(at stop)
	follow = func(at stop) {
		if seen[at] {
			return
		}
		seen[at] = true
		for _, i := range g.OutWith(at.node, model.Ordinary) {
			l, next := &m.Links[i], stop{m.Links[i].To, at.begun}
			taken := l.Admits(t.ID)
			switch to := g.Destination(l.To).ID; {
			case g.Routing(at.node) != model.ByRoute:
			case at.begun < len(steps):
				taken, next.begun = taken && to == steps[at.begun].To, at.begun+1
			default:
				taken = taken && !stations[to]
			}
			if !taken {
				continue
			}
			if links = append(links, i); l.Become == "" {
				follow(next)
			}
		}
	}
	for i := range m.Nodes {
		if n := &m.Nodes[i]; Creates(m, n, t.ID) {
			follow(stop{node: n.ID})
		}
	}
	for _, l := range m.Links {
		if l.Become == t.ID {
			follow(stop{node: l.To})
		}
	}
	slices.Sort(links)
	return slices.Compact(links)
}
