package inspector

import (
	"fmt"
	"strings"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/look"
)

func resourceBody(r ref[model.Resource]) body {
	name := part(r, "label", func(r model.Resource) string { return r.Name() },
		func(r *model.Resource, name string) { r.Label = strings.TrimSpace(name) })
	units := field(r, "units", func(r *model.Resource) *model.Capacity { return &r.Units })
	return body{
		title: titleEntry(name, r.first().ID), subtitle: "Resource (id: " + r.first().ID + ")",
		sections: []object{
			line(placesInput(units, false, units.help())),
			section("Needed by", nil, r.users(r.first().ID)),
			r.deleter("Delete resource"),
		},
		folds: append([]object{shiftsFold(units), resourceClearsFold(r, units), prioritiesFold(r)},
			declaredFolds(r, "id", "units", "clears", "discipline", "preempt")...),
	}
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
	return r.fold(discipline.key, "Priorities", brief, func() object {
		return column(fieldGap, line(choice(discipline, declaredChoices[model.Discipline](discipline.declared))),
			check(preempt, preempt.help()))
	})
}

func (p *page) users(resource string) object {
	var lines []object
	for _, n := range p.model.Nodes {
		if i := findNeed(n.Needs, resource); i >= 0 {
			label := look.Row(fieldGap, look.Stretch(1, look.Label(n.Name()).Truncated()), look.Muted(fmt.Sprint("needs ", n.Needs[i].Units)))
			lines = append(lines, p.jump("user "+n.ID, label, canvas.Selection{Nodes: []string{n.ID}}))
		}
	}
	if lines == nil {
		return hint("Nothing yet. Select a Process and add it under Needs.")
	}
	return column(0, lines...)
}
