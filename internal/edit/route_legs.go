package edit

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/itinerary"
	"sluice/internal/lists"
)

// A leg is a move that a route needs: to a station or, with none, out of the shop.
type leg struct{ from, to, typeID string }

func (l leg) ofAll() leg { return leg{from: l.from, to: l.to} }

func legsOf(m *model.Model) (legs []leg) {
	g, stations := m.Graph(), itinerary.Stations(m)
	for _, t := range m.Types {
		if t.Steps() == nil {
			continue
		}
		after := startsOf(m, g, t.ID)
		for _, step := range append(slices.Clone(t.Steps()), model.RouteStep{}) {
			for _, n := range after {
				for _, from := range lists.Without(choosersAfter(m, g, stations, n), []string{step.To}) {
					legs = append(legs, leg{from, step.To, t.ID})
				}
			}
			after = itinerary.Workplaces(m, g, step.To)
		}
	}
	return legs
}

// startsOf lists the nodes in which entities begin a type's route.
func startsOf(m *model.Model, g *model.Graph, typeID string) (starts []*model.Node) {
	for _, l := range m.Links {
		if from := g.Node(l.From); from != nil && g.Node(l.To) != nil && (l.Become == typeID || itinerary.Creates(m, from, typeID)) {
			starts = append(starts, g.Destination(l.To))
		}
	}
	return starts
}

// choosersAfter lists where those in a node choose their next step: there, unless
// its links lead on to nodes that send by route, such as a common store.
func choosersAfter(m *model.Model, g *model.Graph, stations map[string]bool, n *model.Node) (choosers []string) {
	ahead := []*model.Node{n}
	for i := 0; i < len(ahead); i++ {
		if ahead[i].Routing == model.ByRoute {
			choosers = append(choosers, ahead[i].ID)
			continue
		}
		for _, link := range g.OutWith(ahead[i].ID, model.Ordinary) {
			if next := g.Node(m.Links[link].To); !stations[next.ID] && !slices.Contains(ahead, next) {
				ahead = append(ahead, next)
			}
		}
	}
	if choosers == nil && n.Kind != model.Exit {
		return []string{n.ID}
	}
	return choosers
}
