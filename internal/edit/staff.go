package edit

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/lists"
	"sluice/internal/skills"
)

// followStaff has entities wait in line for a Process that is newly given staff, wherever they can.
func (d *Draft) followStaff(was *model.Graph) {
	now := d.Graph()
	for i := range d.Nodes {
		n := &d.Nodes[i]
		if old := was.Node(n.ID); old != nil && skills.Has(d.Model, n) && !skills.Has(d.before, old) && now.MayWaitOutside(n.ID) {
			n.WaitOutside = true
		}
	}
	d.settleWaiting(was)
}

// settleWaiting makes good each Process for which the edit has made it impossible
// to wait in line: it gets the Queues that it lacks, or else they wait inside.
func (d *Draft) settleWaiting(was *model.Graph) {
	now := d.Graph()
	for i := range d.Nodes {
		id := d.Nodes[i].ID
		if old := was.Node(id); !d.Nodes[i].WaitOutside || now.MayWaitOutside(id) || old != nil && old.WaitOutside && !was.MayWaitOutside(id) {
			continue
		}
		lacking := lists.Keep(now.In(id), func(link int) bool {
			return d.Links[link].Role != model.Ordinary || now.Node(d.Links[link].From).Kind == model.Entry
		})
		supplied := *d.Model
		if supplied.Links = dropAt(d.Links, lacking...); !supplied.Graph().MayWaitOutside(id) {
			d.waitInside(&d.Nodes[i], now)
			continue
		}
		for _, link := range slices.Backward(lacking) {
			d.Splice(link, d.add(model.Queue, "", before(d.Node(id), model.Queue)))
			d.notice("Added a Queue, where they wait for the staff of %s.", d.NameOf(id))
		}
		now = d.Graph()
	}
}

func (d *Draft) waitInside(n *model.Node, g *model.Graph) {
	n.WaitOutside = false
	because := "they come down a Path"
	switch {
	case !skills.Has(d.Model, n):
		return
	case n.Collect != nil:
		because = "they come in as sets"
	case n.Pull != "":
		because = "there is a rule for who comes in next"
	case g.OutWith(n.ID, model.Overflow) != nil:
		because = "there is a “when full” link"
	case slices.ContainsFunc(n.Needs, func(need model.Need) bool { return skills.IsStock(d.Model, need) }):
		because = "they need stock too"
	}
	d.notice("Entities now wait for staff inside %s, and not in line, since %s.", n.Name(), because)
}

// waitInLine also answers a run's warning, which is not among the model's problems.
func (d *Draft) waitInLine(id string) {
	if d.Graph().MayWaitOutside(id) {
		d.Node(id).WaitOutside = true
	}
}

// tidyNeeds follows the removal of a resource that was one of several.
func (d *Draft) tidyNeeds() {
	for i := range d.Nodes {
		skills.EachList(&d.Nodes[i], func(needs *[]model.Need) { *needs = skills.Tidied(*needs) })
	}
}
