package edit

import (
	"cmp"
	"errors"
	"slices"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/itinerary"
	"sluice/internal/table"
	"sluice/internal/words"
)

// mostNamed is how many things a notice names before it counts the rest.
const mostNamed = 8

func (d *Draft) pasteRoutes(cells string) error {
	routes, err := table.ReadRoutes(cells, d.TimeUnit)
	if err != nil {
		return err
	}
	if routes[0].Product == "" && d.Selected.Type == "" && len(d.Types) > 0 {
		return errors.New("the table names no products: add that column, or paste it on one type's page")
	}
	d.setRoutes(routes, d.Selected.Type)
	return nil
}

// setRoutes gives each product its route, and adds the types and stations that
// the model lacks. A route with no product is for the type that is named.
func (d *Draft) setRoutes(routes []table.Route, typeID string) {
	var newTypes, newStations []string
	stations := d.stationsByName()
	for _, route := range routes {
		at := slices.IndexFunc(d.Types, func(t model.Type) bool {
			return route.Product == "" && t.ID == typeID || slices.Contains([]string{table.NameKey(t.Name()), table.NameKey(t.ID)}, table.NameKey(route.Product))
		})
		if at < 0 {
			at = len(d.Types)
			label := namesOf(d.Types).take(cmp.Or(route.Product, "Type 1"), " ")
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
	d.noticeOf("Added a Process and its Queue for each station that was not there: %s.", newStations)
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
	at := diagram.Point{X: extent(d.Model).Max.X + 2*pitch(model.Queue, model.Process)}.Snapped()
	var lowest *model.Node
	for i := range d.Nodes {
		if n := &d.Nodes[i]; n.Kind == model.Process && (lowest == nil || Centre(n).Y > Centre(lowest).Y) {
			lowest, at = n, Centre(n).Add(diagram.Point{Y: gap})
		}
	}
	return d.add(model.Process, name, d.freeSpot(model.Process, at))
}

// addStep ends a type's route with a step at a node or, with none, at a new station.
func (d *Draft) addStep(typeID, to string) {
	if at := slices.IndexFunc(d.Types, func(t model.Type) bool { return t.ID == typeID }); at >= 0 {
		if to == "" {
			to = d.addStation("")
		}
		d.Types[at].Route = new(append(d.Types[at].Steps(), model.RouteStep{To: to}))
	}
}
