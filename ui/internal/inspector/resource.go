package inspector

import (
	"slices"
	"strings"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/look"
)

func resourceBody(r ref[model.Resource]) body {
	name := part(r, "label", func(r model.Resource) string { return r.Name() },
		func(r *model.Resource, name string) { r.Label = strings.TrimSpace(name) })
	id := r.first().ID
	b := body{title: titleEntry(name, id), subtitle: "Resource (id: " + id + ")"}
	if r.first().Stock != nil {
		b.sections, b.folds = stockParts(r)
	} else {
		units := field(r, "units", func(r *model.Resource) *model.Capacity { return &r.Units })
		b.sections = []object{line(placesInput(units, false, units.help()))}
		b.folds = []object{shiftsFold(units), resourceClearsFold(r, units)}
		if own := r.first(); own.Speed == nil || own.Overtime != nil { // A trip cannot be broken off.
			b.folds = append(b.folds, overtimeFold(field(r, "overtime", func(r *model.Resource) **bool { return &r.Overtime }), units))
		}
		b.folds = append(append(b.folds, movesFold(r)),
			declaredFolds(r, "id", "units", "clears", "discipline", "preempt", "stock", "overtime", "speed", "home")...)
	}
	b.sections = append(b.sections, basisSection(r.first().Basis), section("Needed by", r.page.skillsLink(), r.page.users(id)), r.page.deleter("Delete resource"))
	b.folds = append(b.folds, prioritiesFold(r), usedUpFold(r))
	return b
}

func prioritiesFold(r ref[model.Resource]) object {
	discipline := part(r, "discipline", func(r model.Resource) model.Discipline { return r.Discipline },
		func(r *model.Resource, d model.Discipline) {
			r.Discipline, r.Preempt = d, r.Preempt && d == model.ByPriority
		})
	preempt := part(r, "preempt", func(r model.Resource) bool { return r.Preempt }, func(r *model.Resource, on bool) {
		if r.Preempt = on; on {
			r.Discipline = model.ByPriority
		}
	})
	brief := ""
	if r.first().Discipline == model.ByPriority || r.first().Preempt {
		brief = "urgent first"
	}
	return r.page.fold(discipline.key, "Priorities", brief, func() object {
		order := line(choice(discipline, declaredChoices[model.Discipline](discipline.declared)))
		if r.first().Stock != nil && !r.first().Preempt {
			return order
		}
		return column(fieldGap, order, check(preempt, preempt.help()))
	})
}

func (p *page) users(resource string) object {
	var lines []object
	for _, n := range p.model.Nodes {
		if use := useOf(n, resource); use != "" {
			label := look.Row(fieldGap, look.Stretch(1, look.Label(n.Name()).Truncated()), look.Muted(use))
			lines = append(lines, p.jump("user "+n.ID, label, canvas.Selection{Nodes: []string{n.ID}}))
		}
	}
	if lines == nil {
		return hint("Nothing yet. Select a Process and add it under Needs.")
	}
	return column(0, lines...)
}

// useOf says what a node wants of a resource, or is empty.
func useOf(n model.Node, resource string) string {
	var uses []string
	if i := findNeed(n.Needs, resource); i >= 0 && n.Needs[i].Any != nil {
		uses = append(uses, ordinal(slices.Index(n.Needs[i].Options(), resource)+1)+" choice")
	} else if i >= 0 {
		uses = append(uses, "needs "+amountOf(n.Needs[i]))
	}
	if slices.ContainsFunc(n.Breakdowns.Causes(), func(b model.Breakdowns) bool { return needing(resource)(b.Needs) }) {
		uses = append(uses, "for repairs")
	}
	return strings.Join(uses, ", ")
}
