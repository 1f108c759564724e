package edit

import (
	"maps"
	"slices"

	"gonum.org/v1/gonum/stat"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/itinerary"
	"sluice/internal/lists"
	"sluice/internal/trait"
)

// followRoutes makes the rest of the model fit the routes that the edit has changed.
// Those that come with pasted nodes fit already.
func (d *Draft) followRoutes() {
	if !d.routesTyped && !slices.ContainsFunc(d.Types, d.isRerouted) {
		return
	}
	d.enterByQueues()
	d.bringRoutedTypes()
	d.routeTheOthers()
	d.timeBySteps()
	d.dropOldLegs()
	d.linkRoutes()
}

func (d *Draft) isRerouted(t model.Type) bool {
	return hasType(d.before, t.ID) && !slices.EqualFunc(t.Steps(), stepsOf(d.before, t.ID), func(a, b model.RouteStep) bool {
		return a.To == b.To && (a.Time == nil) == (b.Time == nil)
	})
}

func stepsOf(m *model.Model, typeID string) []model.RouteStep {
	if at := slices.IndexFunc(m.Types, func(t model.Type) bool { return t.ID == typeID }); at >= 0 {
		return m.Types[at].Steps()
	}
	return nil
}

// enterByQueues leads each step at a new station to the Queue in front of that.
func (d *Draft) enterByQueues() {
	doors := map[string]string{}
	for id := range itinerary.Stations(d.before) {
		doors[id] = id
	}
	for _, t := range d.Types {
		for i, step := range t.Steps() {
			if doors[step.To] == "" {
				doors[step.To] = d.doorOf(step.To)
			}
			t.Steps()[i].To = doors[step.To]
		}
	}
}

// doorOf is the Queue in front of a node, which it adds if jobs would otherwise
// wait at their last station, and so hold each other up for good.
func (d *Draft) doorOf(id string) string {
	g := d.Graph()
	if n := g.Node(id); n == nil || !trait.Of(n.Kind).Serves {
		return id
	}
	if queue := itinerary.QueueOf(d.Model, g, id); queue != nil {
		return queue.ID
	}
	if !g.Exclusive(id) {
		return id
	}
	queue := d.add(model.Queue, d.NameOf(id)+" line", d.freeSpot(model.Queue, before(g.Node(id), model.Queue)))
	for _, i := range g.In(id) {
		d.Links[i].To = queue
	}
	d.Links = append(d.Links, model.Link{From: queue, To: id})
	return queue
}

// bringRoutedTypes gives a share of the arrivals to each type that has its first route, and would never come.
func (d *Draft) bringRoutedTypes() {
	var brought []string
	for _, t := range d.Types {
		if t.Steps() == nil || stepsOf(d.before, t.ID) != nil || slices.ContainsFunc(d.Links, func(l model.Link) bool { return l.Become == t.ID }) {
			continue
		}
		arrivals := d.Node(d.mainArrivals())
		if arrivalsOf(d.Model, t.ID) != nil || arrivals.With != nil {
			continue
		}
		if arrivals.Mix == nil {
			arrivals.Mix = model.Mix{d.Types[0].ID: 1}
		}
		arrivals.Mix[t.ID], brought = stat.Mean(slices.Sorted(maps.Values(arrivals.Mix)), nil), append(brought, t.Name())
	}
	d.noticeOf("Gave %s a share of the arrivals. Select the Arrivals to change it.", brought)
}

func arrivalsOf(m *model.Model, typeID string) []model.Node {
	return lists.Keep(m.Nodes, func(n model.Node) bool { return itinerary.Creates(m, &n, typeID) })
}

// mainArrivals is the first Arrivals. It adds that, and an Entry for it, if need be.
func (d *Draft) mainArrivals() string {
	at := slices.IndexFunc(d.Nodes, func(n model.Node) bool { return n.Kind == model.Arrivals })
	if at < 0 {
		all := extent(d.Model)
		at = len(d.Nodes)
		d.add(model.Arrivals, "", diagram.Point{X: all.Min.X - 2*pitch(model.Entry, model.Queue), Y: all.Centre().Y}.Snapped())
	}
	arrivals := d.Nodes[at]
	if d.linksOut(arrivals.ID, model.Ordinary) == nil {
		entry := d.add(model.Entry, "", d.freeSpot(model.Entry, After(&arrivals, model.Entry)))
		d.Links = append(d.Links, model.Link{From: arrivals.ID, To: entry})
	}
	return arrivals.ID
}

// routeTheOthers writes down the way that each other type has been taking, when
// the first route is made. With no route it would have no steps, and leave at once.
func (d *Draft) routeTheOthers() {
	if len(itinerary.Stations(d.before)) > 0 {
		return
	}
	var routed []string
	for i, t := range d.Types {
		if arrivals := arrivalsOf(d.Model, t.ID); t.Steps() == nil && len(arrivals) == 1 {
			if steps := itinerary.OnlyWay(d.Model, arrivals[0].ID, t.ID); steps != nil {
				d.Types[i].Route, routed = &steps, append(routed, t.Name())
			}
		}
	}
	d.noticeOf("The way so far is now the route of %s.", routed)
}
