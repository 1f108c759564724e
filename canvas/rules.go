package canvas

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"sluice/canvas/internal/edit"
	"sluice/canvas/internal/history"
	"sluice/engine/model"
	"sluice/internal/table"
)

// Balk has each node send newcomers to an Exit if the condition for it holds, or
// with an empty one lets them stay. Like EditField, it joins the typing before it.
func (d *Document) Balk(field string, condition func(id string) model.Formula, ids ...string) {
	d.applyIn(field, "Change who walks away", func(draft *edit.Draft) {
		for _, id := range ids {
			draft.Balk(id, condition(id))
		}
	})
}

// OrderLines gives some Queues a discipline, or a rule such as shortest job
// first together with the attribute that it reads.
func (d *Document) OrderLines(order model.Discipline, ids ...string) {
	draft := d.drafted(func(draft *edit.Draft) {
		for _, id := range ids {
			draft.OrderLine(id, order)
		}
	})
	before := d.Model()
	if d.commit("", history.Step{Name: "Change order of the line"}, draft); d.Model() == before && draft.Notices != nil {
		d.notify(strings.Join(draft.Notices, "\n")) // They say why not.
	}
}

// PasteRoutes reads cells from a spreadsheet: product, step, station and time.
// It adds the types, stations and links that they need. Rows with no product are for the selected type.
func (d *Document) PasteRoutes(cells string) error {
	routes, err := table.ReadRoutes(cells, d.Model().TimeUnit)
	if err != nil {
		return err
	}
	if routes[0].Product == "" && d.Selection().Type == "" && len(d.Model().Types) > 0 {
		return errors.New("the table names no products: add that column, or paste it on one type's page")
	}
	draft := d.drafted(func(draft *edit.Draft) { draft.SetRoutes(routes, d.Selection().Type) })
	if len(draft.Nodes) > model.MaxNodes || len(draft.Links) > model.MaxLinks || len(draft.Types) > model.MaxTypes {
		return fmt.Errorf("a model has at most %d nodes, %d links and %d types", model.MaxNodes, model.MaxLinks, model.MaxTypes)
	}
	d.rearrange("Paste routes", draft)
	return nil
}

// AddStep ends a type's route with a step at a node or, with none, at a new Process.
func (d *Document) AddStep(typeID, node string) {
	d.apply("Add a step", func(draft *edit.Draft) { draft.AddStep(typeID, node) })
}

// AddMeasure times entities from one node to another or, with no first node, from their arrival.
func (d *Document) AddMeasure(from, to string) {
	d.apply("Add measure", func(draft *edit.Draft) { draft.AddMeasure(from, to) })
}

// CanMeasure reports whether two nodes are selected, at one of which a measure could stop.
func (d *Document) CanMeasure() bool {
	ids := d.Selection().Nodes
	return len(ids) == 2 && slices.ContainsFunc(ids, func(id string) bool { return d.Model().Node(id).Kind != model.Arrivals })
}

// MeasureSelection times entities between the two selected nodes, in the order in which they meet them.
func (d *Document) MeasureSelection() {
	if ids := d.Selection().Nodes; d.CanMeasure() {
		d.AddMeasure(edit.Ends(d.Model(), ids[0], ids[1]))
	}
}

// AddStock adds a resource that some nodes use up, with a policy for reordering, and selects it.
func (d *Document) AddStock(users ...string) {
	d.apply("Add stock", func(draft *edit.Draft) { draft.AddStock(users...) })
}

// MakeStock has a resource used up and reordered or, if not, given back after each service.
func (d *Document) MakeStock(id string, usedUp bool) {
	d.apply("Change stock", func(draft *edit.Draft) { draft.MakeStock(id, usedUp) })
}

// AddVehicle adds a resource that moves, with which some Processes carry entities to where they go next.
func (d *Document) AddVehicle(users ...string) {
	d.apply("Add vehicle", func(draft *edit.Draft) { draft.AddVehicle(users...) })
}
