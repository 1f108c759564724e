package inspector

import (
	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/condition"
	"sluice/internal/formula"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// balkFold sets the condition of a Queue's overflow link with one number.
func balkFold(queues ref[model.Node]) object {
	const title = "Leave if the line is longer than"
	key, n := queues.key+"/balk", orNothing(queues.operand(condition.Numbers, formula.OnEntity), "nobody leaves")
	brief := summary(queues, func(q model.Node) string { return n.write(queues.lineLimit(q.ID)) })
	var link []int
	if queues.single() {
		link = queues.graph.OutWith(queues.first().ID, model.Overflow)
	}
	if link != nil && brief == "" && queues.model.Links[link[0]].If != "" {
		words := form.Sentence(condition.OfLink(queues.model, &queues.model.Links[link[0]]))
		return queues.fold(key, "Newcomers leave", words, func() object {
			return queues.jump(key, look.Label(words+" ›").Wrapped(), canvas.Selection{Links: link[:1]})
		})
	}
	return queues.fold(key, title, brief, func() object {
		spec := n.Text
		if spec.Value = brief; brief == form.Mixed {
			spec.Value, spec.Placeholder = "", form.Mixed
		}
		spec.Counts, spec.Apply = true, func(typed string) error {
			most, err := n.read(typed)
			if err == nil {
				queues.doc.Balk(key, func(id string) model.Formula { return lineOver(id, most) }, idsOf(queues)...)
			}
			return err
		}
		box := cell{control: queues.form.Entry(key, spec)}
		if link == nil || brief == "" {
			return line(box.explained("Newcomers who find more than this many here walk away"))
		}
		most := part(queues.links(link[:1]), "if", func(l model.Link) string {
			most, _ := condition.LineLimit(queues.model, l.From, l.If)
			return most
		}, func(l *model.Link, most string) { l.If = lineOver(l.From, most) }).named(title)
		most.key, n.Counts = key, true
		box.notes = inScenarios(most, n, nil)
		return line(box.explained("Newcomers who find more than this many here go to " + linkTarget(queues.model, link[0])))
	})
}

func (p *page) lineLimit(queue string) (most string) {
	for _, i := range p.graph.OutWith(queue, model.Overflow) {
		most, _ = condition.LineLimit(p.model, queue, p.model.Links[i].If)
	}
	return most
}

func lineOver(queue, most string) model.Formula {
	if most == "" {
		return ""
	}
	return condition.LineOver(queue, most)
}
