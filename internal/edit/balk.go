package edit

import (
	"slices"

	"sluice/engine/model"
)

// balk sends a node's newcomers away if a condition holds, down its overflow
// link, which it may have to add. With no condition they stay again.
func (d *Draft) balk(id string, condition model.Formula) {
	n := d.Node(id)
	if n != nil && condition != "" && d.linksOut(id, model.Overflow) == nil {
		if !n.Places().Unlimited {
			d.notice("Those who find %s full now leave too.", n.Name())
		}
		d.addWayOutAs(balking, id, model.Overflow)
	}
	for _, i := range d.linksOut(id, model.Overflow) {
		d.Links[i].If = condition
	}
}

var balking = wayOut{"Walked away", "Added “%s”, for those who find the line in %s too long."}

// settleConditions takes from a link the condition that its new role cannot have.
func (d *Draft) settleConditions(l *model.Link) {
	barred := map[model.Role]*model.Formula{model.Overflow: &l.While, model.Renege: &l.If}[l.Role]
	if barred != nil && *barred != "" {
		d.notice("A link in that role cannot have the condition “%s”, so that is gone.", *barred)
		*barred = ""
	}
}

// takenOnCondition reports whether a node's link in a role is there for its condition too.
func takenOnCondition(m *model.Model, g *model.Graph, id string, role model.Role) bool {
	return slices.ContainsFunc(g.OutWith(id, role), func(i int) bool { return m.Links[i].If != "" || m.Links[i].While != "" })
}

// followConditions drops each overflow or renege link that nobody can take once its condition has gone.
func (d *Draft) followConditions(was *model.Graph) {
	for _, l := range d.before.Links {
		n := d.Node(l.From)
		if l.Role == model.Ordinary || n == nil || !takenOnCondition(d.before, was, l.From, l.Role) || takenOnCondition(d.Model, d.Graph(), l.From, l.Role) {
			continue
		}
		if l.Role == model.Overflow && n.Places().Unlimited || l.Role == model.Renege && n.Patience == nil {
			d.dropRole(new(*n), l.Role, "Nobody leaves %s that way now, so the link is gone.")
		}
	}
}
