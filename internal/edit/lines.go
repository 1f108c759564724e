package edit

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/lists"
	"sluice/internal/trait"
)

// supplyLines gives each node that collects the Queues in which its sets gather:
// one in front of a batch, and otherwise one for each link in.
func (d *Draft) supplyLines(was *model.Graph) {
	for _, n := range slices.Clone(d.Nodes) {
		if n.Collect == nil {
			continue
		}
		in, old := d.Graph().In(n.ID), was.Node(n.ID)
		if old != nil && ruleOf(old) == n.Collect.Rule {
			in = lists.Keep(in, func(i int) bool { return d.isNew(was, &d.Links[i]) })
		}
		if in != nil && ruleOf(d.Node(n.ID)) == model.Batch && len(d.Graph().In(n.ID)) > 1 {
			d.joinLines(n.ID)
			continue
		}
		for _, i := range slices.Backward(in) {
			if d.lacksLine(was, &d.Links[i]) {
				d.insertLine(i)
			}
		}
	}
}

// lacksLine also holds for a Process or Bag, whose places those who wait for a
// set would keep. One that was pasted with its link stays as it was made.
func (d *Draft) lacksLine(was *model.Graph, l *model.Link) bool {
	kind, pasted := d.Node(l.From).Kind, was.Node(l.From) == nil && was.Node(l.To) == nil
	if kind == model.Arrivals {
		return false // It lacks an Entry first.
	}
	return l.Role != model.Ordinary || !trait.Of(kind).Holds || kind != model.Queue && !pasted
}

// insertLine puts a Queue on a link into a node that collects, and returns its id.
// The line for a part is called after where the part comes from, and stands level with that.
func (d *Draft) insertLine(link int) string {
	from, to := d.Node(d.Links[link].From), d.Node(d.Links[link].To)
	if lack := After(from, model.Queue).X - before(to, model.Queue).X; lack > 0 && Centre(from).X < Centre(to).X {
		d.shiftFrom(Centre(to).X-linkRoom, lack, from.ID)
	}
	name, at := to.Name()+" line", before(to, model.Queue)
	if ruleOf(to) != model.Batch {
		name, at = lineAfter(d.sourceOf(from)), diagram.Point{X: at.X, Y: Centre(from).Y}
	}
	line := d.add(model.Queue, name, at)
	d.Splice(link, line)
	d.notice("Added “%s”, where they wait for %s.", d.NameOf(line), to.Name())
	return line
}

// lineAfter names a Queue for a part. A station's "line" would be the one in front of it.
func lineAfter(source *model.Node) string {
	if trait.Of(source.Kind).Serves {
		return source.Name() + " output"
	}
	return source.Name() + " line"
}

// sourceOf looks back through Paths and an Entry, whose names say little.
func (d *Draft) sourceOf(n *model.Node) *model.Node {
	g := d.Graph()
	for range d.Nodes { // A file may hold a ring of Paths.
		in := g.In(n.ID)
		if trait.Of(n.Kind).Holds || len(in) != 1 {
			break
		}
		n = g.Node(d.Links[in[0]].From)
	}
	return n
}

// joinLines leads all the links into a batch to one Queue in front of it.
func (d *Draft) joinLines(batch string) {
	line := d.lineFor(batch)
	for _, i := range slices.Backward(d.Graph().In(batch)) {
		switch l := &d.Links[i]; {
		case l.From == line:
		case slices.ContainsFunc(d.Links, func(k model.Link) bool { return k.From == l.From && k.To == line && k.Role == l.Role }):
			d.notice("There is a link from %s to “%s” already.", d.NameOf(l.From), d.NameOf(line))
			d.Links = dropAt(d.Links, i)
		default:
			l.To = line
			d.notice("The link from %s joins “%s”, since a batch comes from one line.", d.NameOf(l.From), d.NameOf(line))
		}
	}
}

// lineFor finds a Queue that leads to a batch, and only to batches, or else adds one.
func (d *Draft) lineFor(batch string) string {
	g := d.Graph()
	in := g.In(batch)
	for _, i := range in {
		from := d.Links[i].From
		elsewhere := lists.Keep(g.OutWith(from, model.Ordinary), func(k int) bool { return ruleOf(g.Node(d.Links[k].To)) != model.Batch })
		own := lists.Keep(in, func(k int) bool { return d.Links[k].From == from })
		if g.Node(from).Kind == model.Queue && d.Links[i].Role == model.Ordinary && elsewhere == nil && len(own) == 1 {
			return from
		}
	}
	return d.insertLine(in[0])
}
