package edit

import (
	"cmp"
	"maps"
	"slices"

	"gonum.org/v1/gonum/stat"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/itinerary"
	"sluice/internal/table"
	"sluice/internal/trait"
	"sluice/internal/words"
)

// mostNamed is how many things a notice names before it counts the rest.
const mostNamed = 8

// SetRoutes gives each product its route, and adds the types and stations that
// the model lacks. A route with no product is for the type that is named.
func (d *Draft) SetRoutes(routes []table.Route, typeID string) {
	var newTypes, newStations []string
	stations := d.stationsByName()
	for _, route := range routes {
		at := slices.IndexFunc(d.Types, func(t model.Type) bool {
			return route.Product == "" && t.ID == typeID || slices.Contains([]string{table.NameKey(t.Name()), table.NameKey(t.ID)}, table.NameKey(route.Product))
		})
		if at < 0 {
			at = len(d.Types)
			label := d.typeNames().take(cmp.Or(route.Product, "Type 1"), " ")
			d.Types, newTypes = append(d.Types, model.Type{ID: d.FreeID(label), Label: label}), append(newTypes, label)
		}
		steps := make([]model.RouteStep, len(route.Steps))
		for i, step := range route.Steps {
			key := table.NameKey(step.Station)
			if stations[key] == "" {
				stations[key], newStations = d.addStation(step.Station), append(newStations, step.Station)
			}
			steps[i] = model.RouteStep{To: stations[key], Time: step.Time}
		}
		if d.Types[at].Route = &steps; route.Product == routes[0].Product {
			d.Select = &Selection{Type: d.Types[at].ID}
		}
	}
	d.noticeOf("Added the types %s.", newTypes)
	d.noticeOf("The model had no %s, so each is a new Process with a Queue.", newStations)
	d.routesTyped = true
}

func (d *Draft) noticeOf(format string, names []string) {
	if names != nil {
		d.notice(format, words.List(names, mostNamed))
	}
}

// stationsByName goes by labels before ids, since a node that has been renamed keeps its id.
func (d *Draft) stationsByName() map[string]string {
	ids := map[string]string{}
	for _, nameOf := range []func(*model.Node) string{func(n *model.Node) string { return n.ID }, (*model.Node).Name} {
		for i := range slices.Backward(d.Nodes) {
			if n := &d.Nodes[i]; itinerary.CanBeStation(n) {
				ids[table.NameKey(nameOf(n))] = n.ID
			}
		}
	}
	return ids
}

// addStation adds a Process under the others, and gives its id. A step there brings its Queue.
func (d *Draft) addStation(name string) string {
	const gap = rowHeight + 4*clearance
	at := Snap(diagram.Point{X: extent(d.Model).Max.X + 2*pitch(model.Queue, model.Process)})
	var lowest *model.Node
	for i := range d.Nodes {
		if n := &d.Nodes[i]; n.Kind == model.Process && (lowest == nil || Centre(n).Y > Centre(lowest).Y) {
			lowest, at = n, Centre(n).Add(diagram.Point{Y: gap})
		}
	}
	return d.add(model.Process, name, d.freeSpot(model.Process, at))
}

// AddStep ends a type's route with a step at a node or, with none, at a new station.
func (d *Draft) AddStep(typeID, to string) {
	if at := slices.IndexFunc(d.Types, func(t model.Type) bool { return t.ID == typeID }); at >= 0 {
		if to == "" {
			to = d.addStation("")
		}
		d.Types[at].Route = new(append(d.Types[at].Steps(), model.RouteStep{To: to}))
	}
}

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
	return filter(m.Nodes, func(n model.Node) bool { return itinerary.Creates(m, &n, typeID) })
}

// mainArrivals is the first Arrivals. It adds that, and an Entry for it, if need be.
func (d *Draft) mainArrivals() string {
	at := slices.IndexFunc(d.Nodes, func(n model.Node) bool { return n.Kind == model.Arrivals })
	if at < 0 {
		all := extent(d.Model)
		at = len(d.Nodes)
		d.add(model.Arrivals, "", Snap(diagram.Point{X: all.Min.X - 2*pitch(model.Entry, model.Queue), Y: all.Centre().Y}))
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
