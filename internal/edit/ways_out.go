package edit

import (
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/trait"
)

// A wayOut is the label of a new Exit, and the notice that tells of it.
type wayOut struct{ label, notice string }

var waysOut = map[model.Role]wayOut{
	model.Ordinary: {"Exit", "Added “%s”, where they leave after %s."},
	model.Overflow: {"Turned away", "Added “%s”, for those who find %s full."},
	model.Renege:   {"Gave up", "Added “%s”, for those who run out of patience in %s."},
}

// addWayOut links a node to a spare Exit, or else to a new one beside it.
func (d *Draft) addWayOut(id string, role model.Role) { d.addWayOutAs(waysOut[role], id, role) }

func (d *Draft) addWayOutAs(way wayOut, id string, role model.Role) {
	if spare := d.spareExit(way.label); spare != nil {
		d.Links = append(d.Links, model.Link{From: id, To: spare.ID, Role: role})
		d.notice("Linked %s to “%s”.", d.NameOf(id), spare.Name())
		return
	}
	exit := d.add(model.Exit, way.label, d.freeSpot(model.Exit, exitSpot(d.Node(id), role)))
	d.Links = append(d.Links, model.Link{From: id, To: exit, Role: role})
	d.notice(way.notice, d.NameOf(exit), d.NameOf(id))
}

// spareExit finds an Exit that nothing leads to, and that has the name which a
// new one would get, such as "Gave up" or "Gave up 2". It is nil if there is none.
func (d *Draft) spareExit(name string) *model.Node {
	g := d.Graph()
	at := slices.IndexFunc(d.Nodes, func(n model.Node) bool {
		return n.Kind == model.Exit && g.In(n.ID) == nil && strings.EqualFold(strings.TrimRight(n.Name(), " 0123456789"), name)
	})
	if at < 0 {
		return nil
	}
	return &d.Nodes[at]
}

// TurnAway gives a node an overflow link to a new Exit, unless it has one.
func (d *Draft) TurnAway(id string) {
	if n := d.Node(id); n != nil && trait.Of(n.Kind).Holds && n.Collect == nil && d.linksOut(id, model.Overflow) == nil {
		d.addWayOut(id, model.Overflow)
	}
}

// MakeExclusive gives a node a capacity and no overflow link.
func (d *Draft) MakeExclusive(id string) {
	n := d.Node(id)
	if n == nil || !trait.Of(n.Kind).Holds {
		return
	}
	if n.Places().Unlimited {
		n.Capacity = &model.Capacity{Count: usualPlaces}
		if n.Kind == model.Process {
			n.Capacity.Count = 1
		}
	}
	for _, i := range slices.Backward(d.linksOut(id, model.Overflow)) {
		d.dropLink(i)
	}
}
