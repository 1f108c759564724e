package inspector

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/condition"
	"sluice/internal/dispatch"
	"sluice/internal/edit"
	"sluice/internal/formula"
	"sluice/internal/notation"
)

// orderEditor offers the rules that order a line by a formula beside the disciplines.
func orderEditor(queues ref[model.Node]) object {
	discipline := field(queues, "discipline", func(n *model.Node) *model.Discipline { return &n.Discipline })
	by := field(queues, "order_by", func(n *model.Node) *model.Formula { return &n.OrderBy })
	typing := by.key + "/text" // What is typed may amount to a rule, and must not then turn into one.
	order, same := common(queues, func(n model.Node) model.Discipline {
		if n.OrderBy != "" && queues.page.panel.unfolded[typing] {
			return dispatch.Lowest
		}
		return dispatch.Of(queues.page.model, &n)
	})
	labels, index := make([]string, len(dispatch.Orders)), -1
	for i, c := range dispatch.Orders {
		if labels[i] = c.Label; same && c.Value == order {
			index = i
		}
	}
	list := cell{notes: orderInScenarios(queues, discipline), control: queues.page.form.Select(discipline.key, labels, index, func(i int) {
		queues.page.panel.unfolded[typing] = dispatch.Orders[i].Value == dispatch.Lowest
		queues.page.doc.Do(edit.OrderLines(dispatch.Orders[i].Value, idsOf(queues)...))
	})}.captioned(discipline.name)
	switch {
	case !same:
		return line(list)
	case order == dispatch.Lowest:
		queues.page.panel.unfolded[typing] = true
		return column(4, line(list), line(entry(by, queues.page.needed(formula.OnEntity)).explained(by.help())))
	case order == dispatch.EarliestDue:
		return column(fieldGap, line(list), dueEditor(by))
	case order == dispatch.ShortestJob:
		return line(list.explained(summary(by, queues.page.jobSizeInWords)))
	}
	return line(list.explained(dispatch.Orders.Of(order).Help))
}

// needed is a formula that cannot be left out.
func (p *page) needed(place formula.Reads) codec[model.Formula] {
	n := p.formulas(p.scope(place), "")
	read := n.read
	n.read = func(text string) (model.Formula, error) {
		f, err := read(text)
		if f == "" {
			err = notation.ErrEmpty
		}
		return f, err
	}
	return n
}

func (p *page) jobSizeInWords(size model.Formula) string {
	if t, err := formula.Parse(string(size)); err == nil && t.Has("type") {
		return "By the mean time that each type takes at the Process that follows"
	}
	return "By “" + condition.Words(p.model, size) + "”, each job's time at the Process that follows"
}

// dueEditor names the due date if there is a choice, and says when it falls if that is counted from arriving.
func dueEditor(by ref[model.Formula]) object {
	var choices model.Choices[model.Formula]
	for _, id := range dispatch.DueDates(by.page.model) {
		choices = append(choices, model.Choice[model.Formula]{Value: model.Formula(id), Label: by.page.model.NameOf(id)})
	}
	id, same := common(by, itself)
	due := subject(by.page, string(id), func(m *model.Model) []model.Attribute { return m.Attributes },
		func(_ int, a *model.Attribute) bool { return a.ID == string(id) })
	counted := where(due, func(a model.Attribute) bool {
		_, counted := dispatch.Allowance(a)
		return counted
	})
	var lines []object
	if len(choices) > 1 || !same || len(counted.values) == 0 {
		lines = append(lines, line(choice(by.named("Due date"), choices)))
	}
	if len(counted.values) > 0 {
		allowance := part(counted, "value", func(a model.Attribute) string {
			text, _ := dispatch.Allowance(a)
			return text
		}, func(a *model.Attribute, text string) { a.Value = dispatch.DueAfter(text) }).named("Due this long after arriving")
		allowance.key = by.key + "/due"
		lines = append(lines, line(input(inlined(allowance, formula.OnEntity), duration(by.page.unit(), model.FromZero)).
			explained("With one time for all, the first to arrive is due first. It may vary, as in uniform(30, 90).")))
	}
	return column(fieldGap, lines...)
}

// A lineOrder is the two fields of which a Queue has one.
type lineOrder struct {
	discipline model.Discipline
	by         model.Formula
}

// orderInScenarios offers the orders that need nothing added to the model.
func orderInScenarios(queues ref[model.Node], discipline ref[model.Discipline]) []object {
	order := as(queues, func(n model.Node) lineOrder {
		if n.OrderBy != "" {
			return lineOrder{by: n.OrderBy}
		}
		return lineOrder{discipline: model.Disciplines.Of(n.Discipline).Value}
	}, func(n *model.Node, o lineOrder) { n.Discipline, n.OrderBy = o.discipline, o.by }).named(discipline.name)
	order.key = discipline.key
	var orders []lineOrder
	for _, c := range model.Disciplines {
		orders = append(orders, lineOrder{discipline: c.Value})
	}
	paths, queue := []string{discipline.path}, queues.first()
	if queues.single() {
		rules := []model.Formula{dispatch.JobSize(queues.page.model, queue.ID), queue.OrderBy}
		for _, id := range dispatch.DueDates(queues.page.model) {
			rules = append(rules, model.Formula(id))
		}
		for _, by := range rules {
			if by != "" && !slices.Contains(orders, lineOrder{by: by}) {
				orders = append(orders, lineOrder{by: by})
			}
		}
	}
	if len(orders) > len(model.Disciplines) || order.some(func(o lineOrder) bool { return o.by != "" }) {
		paths = append(paths, queues.path+".order_by")
	}
	n := codec[lineOrder]{write: func(o lineOrder) string {
		queue.Discipline, queue.OrderBy = o.discipline, o.by
		return dispatch.Orders.Of(dispatch.Of(queues.page.model, &queue)).Label
	}}
	now, _ := common(order, itself)
	return inScenariosAt(order, paths, n, &menu[lineOrder]{orders, slices.Index(orders, now)})
}
