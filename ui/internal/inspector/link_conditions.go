package inspector

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/formula"
)

func ifFold(links ref[model.Link]) object {
	holds := field(links, "if", func(l *model.Link) *model.Formula { return &l.If })
	switch {
	case !offersCondition(links, holds, model.Overflow, model.Arrivals, model.Path):
		return nil
	case haveRole(links, model.Overflow):
		return conditionFold(holds.named("Taken if"), formula.OnEntity, "Newcomers take it if this holds, even when there is room")
	case links.single() && links.page.lacksOtherwise(links.first()):
		return conditionFold(holds, formula.OnEntity, "Decided once, as the entity becomes ready. If no link holds, the run stops: add one with no condition, for all others.")
	}
	return conditionFold(holds, formula.OnEntity, holds.help())
}

func whileFold(links ref[model.Link]) object {
	holds := field(links, "while", func(l *model.Link) *model.Formula { return &l.While })
	switch {
	case !offersCondition(links, holds, model.Renege, model.Arrivals, model.Path, model.Entry):
		return nil
	case haveRole(links, model.Renege):
		return conditionFold(holds.named("Taken once"), formula.Steady, "Those who are waiting give up as soon as this holds")
	}
	return conditionFold(holds, formula.Steady, holds.help())
}

// offersCondition reports whether some links have a condition, or all could: those that
// are ordinary or in one role, and do not lead out of certain kinds of node.
func offersCondition(links ref[model.Link], holds ref[model.Formula], role model.Role, barred ...model.Kind) bool {
	return holds.some(func(f model.Formula) bool { return f != "" }) || links.all(func(l model.Link) bool {
		from := links.page.graph.Node(l.From)
		return from != nil && !slices.Contains(barred, from.Kind) && (l.Role == model.Ordinary || l.Role == role)
	})
}

func haveRole(links ref[model.Link], role model.Role) bool {
	return links.all(func(l model.Link) bool { return l.Role == role })
}

// lacksOtherwise reports whether every other way out of a link's node has a condition.
func (p *page) lacksOtherwise(l model.Link) bool {
	return !slices.ContainsFunc(p.graph.OutWith(l.From, model.Ordinary), func(i int) bool {
		return p.model.Links[i].To != l.To && p.model.Links[i].If == ""
	})
}

// decides reports whether conditions narrow the ways out of a node, so that no share holds for everyone.
func (p *page) decides(id string) bool {
	return slices.ContainsFunc(p.graph.OutWith(id, model.Ordinary), func(i int) bool { return p.model.Links[i].If != "" })
}
