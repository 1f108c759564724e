package inspector

import (
	"math"
	"strings"

	"sluice/engine/model"
	"sluice/internal/edit"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/notation"
)

// usedUpFold turns a resource into stock, and back.
func usedUpFold(r ref[model.Resource]) object {
	key, on := r.key+".stock", r.first().Stock != nil
	if _, chosen := r.page.panel.unfolded[key+"/fold"]; !chosen {
		r.page.panel.unfolded[key+"/fold"] = false // What it brings is in the sections above.
	}
	return r.page.fold(key, "Used up, like stock", unlessZero(notation.YesOrNo)(on), func() object {
		box := r.page.form.Check(key+"/on", "Each service takes some for good", on, false, func(on bool) { r.page.doc.Do(edit.MakeStock(r.first().ID, on)) })
		return explainedCheck(box, hint("For fuel, parts or supplies. Those who find too little wait for a delivery."))
	})
}

// stockParts are the settings of a resource that is used up.
func stockParts(r ref[model.Resource]) (sections, folds []object) {
	stock := given(field(r, "stock", func(r *model.Resource) **model.Stock { return &r.Stock }))
	units := field(r, "units", func(r *model.Resource) *model.Capacity { return &r.Units })
	level := writtenPart(units, "amount", formula.Fixed, func(c model.Capacity) written[float64] { return writtenAs(c.Most(), formulaOf(&c, "amount")) },
		func(c *model.Capacity, w written[float64]) {
			*c = model.Capacity{Amount: &w.value}
			fields.PutFormula(c, "amount", w.formula())
		}).named("Starts with")
	level.key, level.path = units.key, units.path
	sections = []object{line(input(level, number(model.FromZero))), reorderCheck(stock, level.first())}
	if stock.first().ReorderAt == nil {
		return sections, []object{stockCostsFold(r, stock)}
	}
	lead := as(field(stock, "lead", func(s *model.Stock) **model.Time { return &s.Lead }), orZero, func(p **model.Time, t model.Time) { *p = &t })
	review := field(stock, "review", func(s *model.Stock) **float64 { return &s.Review })
	return append(sections, policyEditor(stock), section(lead.name, fromData(lead), timeEditor(lead))),
		[]object{foldedInput(review, optional(review.declaredAmount(), "after each request")), stockCostsFold(r, stock)}
}

func reorderCheck(stock ref[model.Stock], level float64) object {
	reorders := part(stock.fixed(), "reorders", func(s model.Stock) bool { return s.ReorderAt != nil }, func(s *model.Stock, on bool) {
		if s.ReorderAt, s.UpTo, s.Amount = nil, nil, nil; on {
			s.ReorderAt, s.UpTo = new(math.Floor(level/2)), new(max(1, level))
		}
	})
	explanation := ""
	if !reorders.first() {
		explanation = "Nothing is ordered. Only the nodes that add to it raise the level."
	}
	return check(reorders.named("Order more"), explanation)
}

var orderSizes = model.Choices[string]{{Value: "up_to", Label: "Up to"}, {Value: "amount", Label: "In lots of"}}

func policyEditor(stock ref[model.Stock]) object {
	at := part(stock, "reorder_at", func(s model.Stock) float64 { return orZero(s.ReorderAt) }, func(s *model.Stock, v float64) { s.ReorderAt = &v })
	size := part(stock, "up_to", func(s model.Stock) float64 { return orZero(s.UpTo) }, func(s *model.Stock, v float64) { s.UpTo = &v })
	if stock.first().Amount != nil {
		size = part(stock, "amount", func(s model.Stock) float64 { return orZero(s.Amount) }, func(s *model.Stock, v float64) { s.Amount = &v })
	}
	how := part(stock.fixed(), "size", func(model.Stock) string { return size.declared.Name }, func(s *model.Stock, how string) {
		switch from := orZero(s.ReorderAt); {
		case how == "amount" && s.Amount == nil:
			s.UpTo, s.Amount = nil, new(positive(orZero(s.UpTo)-from))
		case how == "up_to" && s.Amount != nil:
			s.UpTo, s.Amount = new(from+*s.Amount), nil
		}
	}).named("Size of an order")
	return column(fieldGap, line(input(at, at.declaredAmount()).explained(at.help())),
		line(cell{control: bareChoice(how, orderSizes)}, entry(size, size.declaredAmount()).explained(size.help())))
}

func stockCostsFold(r ref[model.Resource], stock ref[model.Stock]) object {
	held := field(r, "cost", func(r *model.Resource) **float64 { return &r.Cost }).named("Cost of holding")
	costs := []ref[*float64]{
		held,
		field(stock, "owing_cost", func(s *model.Stock) **float64 { return &s.OwingCost }),
		field(stock, "order_cost", func(s *model.Stock) **float64 { return &s.OrderCost }),
		field(stock, "unit_cost", func(s *model.Stock) **float64 { return &s.UnitCost }),
	}
	var given []string
	for i, cost := range costs {
		if cost.some(isSet) {
			given = append(given, []string{"holding", "owing", "orders", "units"}[i])
		}
	}
	return r.page.fold(stock.key+"/costs", "Costs", strings.Join(given, ", "), func() object {
		cells := make([]cell, len(costs))
		for i, cost := range costs {
			cells[i] = input(cost, optional(cost.declaredAmount(), "none"))
		}
		return column(fieldGap, line(cells[0], cells[1].explained("For each unit that is held, and each that is owed")),
			line(cells[2], cells[3].explained("Paid as an order is placed")))
	})
}
