package inspector

import (
	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/condition"
	"sluice/internal/edit"
	"sluice/internal/formula"
	"sluice/internal/words"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

const balkTitle = "Leave if the line is longer than"

// balkFold sets the condition of a Queue's overflow link with one number.
func balkFold(queues ref[model.Node]) object {
	key, n := queues.key+"/balk", optional(number(model.WholeFromZero), "nobody leaves")
	brief := summary(queues, func(q model.Node) string { return queues.page.lineLimit(q.ID) })
	link := queues.page.graph.OutWith(queues.first().ID, model.Overflow)
	switch {
	case !queues.single() || link == nil || queues.page.model.Links[link[0]].If == "":
		return queues.page.fold(key, balkTitle, brief, func() object {
			return line(firstBalkEntry(queues, key, brief, n).explained("Newcomers who find more than this many here walk away"))
		})
	case brief == "":
		text := words.Capitalised(condition.OfLink(queues.page.model, &queues.page.model.Links[link[0]]))
		return queues.page.fold(key, "Newcomers leave", text, func() object {
			return queues.page.jump(key, look.Label(text+" ›").Wrapped(), canvas.Selection{Links: link[:1]})
		})
	}
	most := writtenPart(queues.page.links(link[:1]), "if", formula.OnEntity, func(l model.Link) written[*float64] {
		text, _ := condition.LineLimit(queues.page.model, l.From, l.If)
		return writtenAs(new(asWritten(text).value), asWritten(text).formula())
	}, func(l *model.Link, most written[*float64]) { l.If = lineOver(l.From, most) }).named(balkTitle)
	most.key = key
	return queues.page.fold(key, balkTitle, brief, func() object {
		return line(entry(most, n).explained("Newcomers who find more than this many here go to " + linkTarget(queues.page.model, link[0])))
	})
}

// firstBalkEntry is the same box where the link, and its Exit, may have to be added.
func firstBalkEntry(queues ref[model.Node], key, brief string, plain codec[*float64]) cell {
	n := orFormula(plain, queues.page.scope(formula.OnEntity))
	if n.Value = brief; brief == form.Mixed {
		n.Value, n.Placeholder = "", form.Mixed
	}
	n.Apply = func(typed string) error {
		most, err := n.read(typed)
		if err == nil {
			queues.page.doc.Do(edit.Balk(key, func(id string) model.Formula { return lineOver(id, most) }, idsOf(queues)...))
		}
		return err
	}
	return cell{control: queues.page.form.Entry(key, n.Text)}
}

func (p *page) lineLimit(queue string) (most string) {
	for _, i := range p.graph.OutWith(queue, model.Overflow) {
		most, _ = condition.LineLimit(p.model, queue, p.model.Links[i].If)
	}
	return most
}

func lineOver(queue string, most written[*float64]) model.Formula {
	if most.value == nil {
		return ""
	}
	return condition.LineOver(queue, asText(writtenAs(*most.value, most.formula())))
}
