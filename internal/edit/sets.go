package edit

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/preset"
)

// ruleOf is empty for a node that does not collect, or is nil.
func ruleOf(n *model.Node) model.Rule {
	if n == nil || n.Collect == nil {
		return ""
	}
	return n.Collect.Rule
}

// followSets keeps a node's links and other settings in step with how it collects or splits.
func (d *Draft) followSets(was *model.Graph) {
	for _, n := range slices.Clone(d.Nodes) {
		old := was.Node(n.ID)
		if old == nil {
			continue
		}
		if n.Routing == model.ToAll && n.Patience != nil && old.Patience == nil {
			d.Node(n.ID).Routing = ""
			d.notice("Those in %s may give up now, so they no longer split there.", n.Name())
		}
		if n.Collect != nil && (old.Collect == nil || was.OutWith(n.ID, model.Overflow) == nil) {
			d.dropRole(&n, model.Overflow, "Sets wait in front of %s until there is room, so the “when full” link is gone.")
		}
		if n.Collect != nil && old.Collect == nil {
			d.dropRole(&n, model.Interrupted, "A set in %s stays together, so the link for the interrupted is gone.")
		}
		if preset.Of(old) == preset.Pack && ruleOf(old) == model.Batch && len(was.In(n.ID)) == 1 {
			d.loadCarrier(n.ID)
		}
	}
}

// loadCarrier reads a second link into a node that packs a full batch as the
// load for the first, as boxes are for pallets.
func (d *Draft) loadCarrier(id string) {
	n, in := d.Node(id), d.Graph().In(id)
	c := n.Collect
	if len(in) != 2 || ruleOf(n) != model.Batch || c.Then != model.Pack || c.After != nil {
		return
	}
	load := &d.Links[in[1]]
	load.Take, load.Min = c.Size, c.Min
	n.Collect = &model.Collect{Rule: model.Assemble, By: c.By, Then: model.Pack}
	d.notice("Each from %s now carries a load from %s. To turn that round, select %s.",
		d.NameOf(d.Links[in[0]].From), d.sourceOf(d.Node(load.From)).Name(), n.Name())
}

// settleTakes removes the counts that the edit has left where they cannot be: on
// a link that leads into no assembly, or on the link that now comes first and might give no leader.
func (d *Draft) settleTakes() {
	if !slices.ContainsFunc(d.Links, func(l model.Link) bool { return l.Take != nil || l.Min != nil }) {
		return
	}
	was, now := d.before.Graph(), d.Graph()
	for i := range d.Links {
		l := &d.Links[i]
		if now.Node(l.From) == nil {
			continue
		}
		at, assembled := findLink(d.before, was, l), ruleOf(was.Node(l.To)) == model.Assemble
		wasFirst := assembled && at >= 0 && was.In(l.To)[0] == at
		switch unsure := !(l.Take.Number() >= 1) || l.Min != nil && *l.Min == 0; {
		case ruleOf(now.Node(l.To)) != model.Assemble:
			if at < 0 || assembled {
				clearTake(l)
			}
		case unsure && now.In(l.To)[0] == i && !wasFirst:
			clearTake(l)
			d.notice("Each set in %s now begins with one from %s.", d.NameOf(l.To), d.NameOf(l.From))
		}
	}
}

func clearTake(l *model.Link) {
	l.Take, l.Min = nil, nil
	copyFormula(l, "min", &model.Link{}, "min")
}
