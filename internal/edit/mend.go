package edit

import (
	"slices"

	"sluice/engine/model"
)

// Mend applies a problem's remedy. A problem that no longer fits the model, as
// one found before the last edit may not, changes nothing.
func (d *Draft) Mend(p model.Problem) {
	if p.Mend != model.WaitInLine && !slices.ContainsFunc(d.Check(), func(q model.Problem) bool { return same(p, q) }) {
		return
	}
	switch p.Mend {
	case model.InsertEntry:
		d.insertEntry(*p.Link)
	case model.InsertQueue:
		d.insertQueue(*p.Link)
	case model.RemoveLink:
		d.Links = dropAt(d.Links, *p.Link)
	case model.AddExit:
		d.addWayOut(p.Nodes[0], model.Ordinary)
	case model.AddRenegeLink:
		d.addWayOut(p.Nodes[0], model.Renege)
	case model.EvenWeights:
		d.weigh(d.linksOut(p.Nodes[0], model.Ordinary))
	case model.RouteByTable:
		d.Node(p.Nodes[0]).Routing = model.ByTable
	case model.RouteToLeastBusy:
		d.Node(p.Nodes[0]).Routing = model.LeastBusy
	case model.ClearTheLine:
		d.clearTheLine(p)
	case model.CountAsLost:
		d.Node(p.Nodes[0]).Lost = true
	case model.LinkRoutes:
		d.linkRoutes()
	case model.WaitInLine:
		d.waitInLine(p.Nodes[len(p.Nodes)-1])
	case model.NoMend:
	}
}

func (d *Draft) clearTheLine(p model.Problem) {
	if r := d.Resource(p.Resource); r != nil {
		r.Clears = true
	} else {
		d.Node(p.Nodes[0]).Clears = true
	}
}

func same(p, q model.Problem) bool {
	return p.Mend == q.Mend && p.Resource == q.Resource && slices.Equal(p.Nodes, q.Nodes) &&
		(p.Link == q.Link || p.Link != nil && q.Link != nil && *p.Link == *q.Link)
}

func (d *Draft) insertEntry(link int) {
	from := d.Links[link].From
	d.Splice(link, d.add(model.Entry, "", After(d.Node(from), model.Entry)))
	d.notice("Added an Entry, where those from %s come in.", d.NameOf(from))
}

func (d *Draft) insertQueue(link int) {
	to := d.Links[link].To
	if d.Node(to).Collect != nil {
		d.insertLine(link)
		return
	}
	notice, end := "Added a Queue, where they wait while %s is full.", d.Graph().Destination(to)
	if end.Kind == model.Exit {
		notice = "Added a Queue before %s."
	}
	d.Splice(link, d.add(model.Queue, "", before(d.Node(to), model.Queue)))
	d.notice(notice, end.Name())
}
