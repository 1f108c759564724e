package inspector

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/trait"
	"sluice/ui/internal/look"
)

func capacityOf(nodes ref[model.Node]) ref[model.Capacity] {
	r := part(nodes, "capacity", func(n model.Node) model.Capacity { return n.Places() },
		func(n *model.Node, c model.Capacity) {
			if n.Capacity == nil && c == n.Places() {
				return
			}
			if n.Capacity = &c; c.Unlimited {
				n.Cost = nil // It is per place.
			}
		})
	if are(nodes, model.Process) {
		return r.named("Servers")
	}
	return r.named("Places")
}

func isUnlimited(n model.Node) bool { return n.Places().Unlimited }

func capacitySection(nodes ref[model.Node]) object {
	if nodes.some(isConveyor) { // Its length says how many it holds.
		return nil
	}
	capacity := capacityOf(nodes)
	cells := []cell{placesInput(capacity, true, "")}
	if nodes.some(collects) { // Sets come in by their own rule, and are never turned away.
		return section(model.NodeField("capacity").Label, nil, line(cells[0].explained("A whole set counts as one.")), amongSections(nodeShiftsFold(nodes)))
	}
	var order object
	if nodes.some(func(n model.Node) bool { return nodes.page.graph.Exclusive(n.ID) || n.Pull != "" }) {
		pull := choice(field(nodes, "pull", func(n *model.Node) *model.Pull { return &n.Pull }), model.Pulls)
		if n := nodes.first(); nodes.single() && len(nodes.page.graph.In(n.ID)) > 1 {
			order = nodes.page.linkOrder(n.ID+"/in", "Links in, in order", nodes.page.graph.In(n.ID), linkSource)
		} else if nodes.single() {
			pull.notes = pull.notes[1:] // With one link in, there is no choice to explain.
		}
		cells[0].stretch, pull.stretch = 2, 3.5
		cells = append(cells, pull)
	}
	return section(model.NodeField("capacity").Label, nil, line(cells...), order, exclusiveCheck(nodes), amongSections(nodeShiftsFold(nodes)))
}

// exclusiveCheck asks, when it is unticked, which way the node is to stay open.
func exclusiveCheck(nodes ref[model.Node]) object {
	ids := idsOf(nodes)
	key := nodes.key + "/exclusive"
	on, same := common(nodes, func(n model.Node) bool { return nodes.page.graph.Exclusive(n.ID) })
	box := nodes.page.form.Check(key, "Exclusive", on, !same, func(on bool) {
		if on {
			nodes.page.doc.MakeExclusive(ids...)
			return
		}
		look.MenuUnder(nodes.page.form.Find(key),
			fyne.NewMenuItem("Make it unlimited", func() { capacityOf(nodes).set(model.Capacity{Unlimited: true}) }),
			fyne.NewMenuItem("Turn away when full", func() { nodes.page.doc.TurnAway(ids...) }))
	})
	explanation, same := common(nodes, nodes.page.whenFull)
	if !same {
		explanation = closedWhenFull
	}
	return explainedCheck(box, hint(explanation))
}

const closedWhenFull = "While full, newcomers wait where they are"

func (p *page) whenFull(n model.Node) string {
	if overflow := p.graph.OutWith(n.ID, model.Overflow); overflow != nil && !isUnlimited(n) {
		return "When full, newcomers go to " + linkTarget(p.model, overflow[0]) + ". Tick to make them wait instead."
	}
	if isUnlimited(n) {
		return "It always has room. Tick to give it a limit."
	}
	return closedWhenFull
}

func nodeShiftsFold(nodes ref[model.Node]) object {
	if !are(nodes, model.Process) {
		return nil
	}
	return column(0, shiftsFold(capacityOf(nodes)), nodeClearsFold(nodes),
		overtimeFold(field(nodes, "overtime", func(n *model.Node) **bool { return &n.Overtime }), capacityOf(nodes)))
}

// shiftsFold lets a capacity follow a schedule.
func shiftsFold(capacity ref[model.Capacity]) object {
	shifts := as(capacity, func(c model.Capacity) *model.Schedule { return c.Schedule },
		func(c *model.Capacity, s *model.Schedule) {
			if s != nil {
				*c = model.Capacity{Schedule: s}
			} else if c.Schedule != nil {
				*c = withoutShifts(c.Schedule)
			}
		}).named("Shifts")
	shifts.key += "/shifts"
	brief := summary(shifts, unlessZero(func(s *model.Schedule) string { return peakInWords(s, exact) }))
	return shifts.page.fold(shifts.key, shifts.name, brief, func() object {
		explanation := hint(capacity.name + " can change through the day or the week. When a shift ends, work in hand is finished first.")
		if !shifts.some(isSet) {
			add := capacity.page.form.Button(shifts.key+"/add", look.Outlined, "Add shifts…", func() {
				capacity.edit(func(c *model.Capacity) {
					steps := []model.Step{{Value: float64(max(1, c.Count))}}
					fields.PutFormula(&steps[0], "value", formulaOf(c, "count"))
					*c = model.Capacity{Schedule: &model.Schedule{Steps: steps, Repeat: new(capacity.page.lasting(day))}}
				})
				capacity.page.openSheet(shifts.key)
			})
			return column(fieldGap, explanation, look.Row(0, add), rosterLink(capacity))
		}
		remove := capacity.page.form.Button(shifts.key+"/remove", look.Quiet, "Remove", func() { shifts.set(nil) })
		t := timetable{ref: given(shifts), value: shiftSize(capacity), heading: capacity.name}
		return column(3, t.summary(remove), rosterLink(capacity), t.stepsInScenarios())
	})
}

// rosterLink is nil unless a Queue waits for these staff.
func rosterLink(capacity ref[model.Capacity]) object {
	id, _, _ := strings.Cut(capacity.path, ".")
	if !capacity.single() || capacity.page.panel.OnRoster == nil {
		return nil
	}
	for _, staff := range trait.RosterStaff(capacity.page.model) {
		if slices.Contains(staff, id) {
			link := capacity.page.form.Link(capacity.key+"/roster", "Find the roster…", func() { capacity.page.panel.OnRoster(id) })
			return look.Row(0, link.WithTip("The fewest in each hour that meet a waiting target"))
		}
	}
	return nil
}

func nodeCostFold(nodes ref[model.Node]) object {
	cost := field(nodes, "cost", func(n *model.Node) **float64 { return &n.Cost })
	if nodes.some(isUnlimited) && !cost.some(isSet) {
		return nil
	}
	return declaredFold(nodes, cost.declared)
}
