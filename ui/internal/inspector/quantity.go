package inspector

import (
	"slices"
	"strings"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/notation"
	"sluice/internal/relative"
)

// takeSection is for links into an assembly.
func takeSection(links ref[model.Link]) object {
	if !links.all(func(l model.Link) bool {
		return l.Take != nil || l.Min != nil || assembles(links.page.graph.Node(l.To))
	}) {
		return nil
	}
	var whole object
	if to := links.first().To; links.single() {
		whole = links.page.form.Link("parts", "All parts", func() { links.page.doc.Select(canvas.Selection{Nodes: []string{to}}) })
	}
	take, least := takeCells(links)
	return section("For each set", whole, line(take.captioned("Needs"), least.captioned("Or at least").
		explained("With a least number, a set goes ahead when no more are there.")))
}

func assembles(n *model.Node) bool { return n != nil && orZero(n.Collect).Rule == model.Assemble }

// takeCells edits how many a set needs from some links. The first link into a
// node gives the leader, so it always gives some.
func takeCells(links ref[model.Link]) (take, least cell) {
	leads := links.some(func(l model.Link) bool {
		in := links.page.graph.In(l.To)
		return in != nil && links.page.model.Links[in[0]].From == l.From
	})
	allowed := model.WholeFromZero
	if leads {
		allowed = model.WholeFromOne
	}
	needs := field(links, "take", func(l *model.Link) **model.Quantity { return &l.Take })
	enough := field(links, "min", func(l *model.Link) **int { return &l.Min })
	if links.single() {
		source := links.page.model.NameOf(links.first().From)
		needs, enough = needs.named("Needed from "+source), enough.named("Least from "+source)
	}
	return quantityEntry(needs, leads), entry(enough, optional(countIn[int](allowed, model.MaxCount), "all"))
}

// quantityEntry is the box for how many go into a set. Unless that is fixed, it
// may be a formula that the run works out.
func quantityEntry(r ref[*model.Quantity], fixed bool) cell {
	q := as(r, func(q *model.Quantity) model.Quantity {
		if q == nil {
			return model.Quantity{Count: 1}
		}
		return *q
	}, func(p **model.Quantity, q model.Quantity) { *p = &q })
	reads := formula.Steady
	if fixed {
		reads = formula.Fixed
	}
	q.source = sourceIn(q, reads, func(q model.Quantity) written[model.Quantity] { return writtenAs(q, formulaOf(&q, "count")) },
		func(q *model.Quantity, w written[model.Quantity]) {
			*q = w.value
			fields.PutFormula(q, "count", w.formula())
		})
	return entry(q, quantities())
}

func quantities() codec[model.Quantity] {
	whole := count[int](model.MaxCount)
	return codec[model.Quantity]{
		Text: whole.Text, readChange: whole.readChange,
		write: func(q model.Quantity) string {
			if q.Unlimited {
				return "all"
			}
			return whole.write(q.Count)
		},
		read: func(text string) (model.Quantity, error) {
			if slices.Contains([]string{"all", notation.Unlimited}, strings.ToLower(strings.TrimSpace(text))) {
				return model.Quantity{Unlimited: true}, nil
			}
			n, err := whole.read(text)
			return model.Quantity{Count: n}, err
		},
		change: func(q model.Quantity, c relative.Change) (_ model.Quantity, err error) {
			if !q.Unlimited {
				q.Count, err = whole.change(q.Count, c)
			}
			return q, err
		},
	}
}
