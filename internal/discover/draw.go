package discover

import (
	"cmp"
	"fmt"
	"strings"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/fields"
)

// drawing is a model as it is made from a record.
type drawing struct {
	*record
	*paths
	Options
	model *model.Model

	labels  map[string]bool // that are taken, in lower case
	doors   map[place]doors
	pools   map[*team]string
	leadsTo map[*way]string // the Bag of each way that has one
}

// doors is the ids of the nodes by which a place is entered and left.
type doors struct{ in, out string }

func (r *record) draw(o Options) (*drawing, error) {
	if !(0 <= o.Detail && o.Detail <= 1) {
		return nil, fmt.Errorf("the detail is %v, but must be from 0 to 1", o.Detail)
	}
	d := &drawing{
		record: r, paths: r.findPaths(o.Detail), Options: o,
		model:  &model.Model{Format: model.Format, Name: o.Name, TimeUnit: r.unit, Run: r.run()},
		labels: map[string]bool{}, doors: map[place]doors{}, pools: map[*team]string{}, leadsTo: map[*way]string{},
	}
	d.model.Description = fmt.Sprintf("Discovered from a log of %s.", cases(len(r.cases)))
	for _, a := range r.common {
		d.labels[strings.ToLower(r.stations[a].name)] = true
	}
	order := d.inFlowOrder()
	for _, at := range order {
		d.addPlace(at)
	}
	for _, at := range order {
		d.addDelays(at)
	}
	for _, at := range order {
		d.addLinks(at)
	}
	if d.model.Check().Err() != nil {
		d.slowInstantLoops()
	}
	if err := d.model.Check().Err(); err != nil {
		return nil, fmt.Errorf("no model that runs can be drawn from this log: %w", err)
	}
	return d, nil
}

// inFlowOrder lists the places along the commonest ways first, and the exit last.
func (d *drawing) inFlowOrder() (order []place) {
	seen := map[place]bool{{role: exit}: true}
	var visit func(at place)
	visit = func(at place) {
		if !seen[at] {
			seen[at], order = true, append(order, at)
			for _, w := range d.out[at] {
				visit(w.to)
			}
		}
	}
	visit(place{role: entrance})
	return append(order, place{role: exit})
}

// addNode keeps an activity's name for its station alone, since logs are matched to models by name.
func (d *drawing) addNode(n model.Node) (id string) {
	for label, number := n.Label, 2; n.Kind != model.Process && d.labels[strings.ToLower(n.Label)]; number++ {
		n.Label = fmt.Sprint(label, " ", number)
	}
	d.labels[strings.ToLower(n.Label)] = true
	n.ID = d.model.FreeID(n.Label)
	d.model.Nodes = append(d.model.Nodes, n)
	return n.ID
}

func (d *drawing) link(from, to string, weight *model.Weight) {
	d.model.Links = append(d.model.Links, model.Link{From: from, To: to, Weight: weight})
}

// addChain makes a place of nodes in a row.
func (d *drawing) addChain(at place, nodes ...model.Node) {
	var ends doors
	for i, n := range nodes {
		id := d.addNode(n)
		if i == 0 {
			ends.in = id
		} else {
			d.link(ends.out, id, nil)
		}
		ends.out = id
	}
	d.doors[at] = ends
}

func (d *drawing) addPlace(at place) {
	instant := func(label, basis string) model.Node {
		return model.Node{Kind: model.Bag, Label: label, Time: &model.Time{}, Basis: basis}
	}
	switch at.role {
	case entrance:
		d.addChain(at, d.typedArrivals(), model.Node{Kind: model.Entry, Label: "Entry"})
	case activity:
		d.addChain(at, d.stationNodes(&d.stations[at.index])...)
	case fork:
		n := instant("Split", "The activities on these branches overlap within a case, and keep to no order.")
		n.Routing = model.ToAll
		d.addChain(at, n)
	case branch:
		if len(d.out[at]) > 1 {
			d.addChain(at, instant("Branch", "Cases differ in what they do first on this branch, if anything."))
		} else {
			d.doors[at] = d.doors[place{role: fork, index: at.index}]
		}
	case join:
		n := instant("Rejoin", "A case goes on when all its branches have ended.")
		n.Collect = &model.Collect{Rule: model.Rejoin}
		d.addChain(at, model.Node{Kind: model.Queue, Label: "Waiting to rejoin"}, n)
	case exit:
		d.addChain(at, model.Node{Kind: model.Exit, Label: "Exit"})
	}
}

func (d *drawing) typedArrivals() model.Node {
	n := fields.Clone(d.arrivals)
	if len(d.types) > 1 {
		n.Mix = model.Mix{}
		for _, t := range d.types {
			id := d.model.FreeID(t.name)
			d.model.Types = append(d.model.Types, model.Type{ID: id, Label: t.name})
			n.Mix[id] = rounded(share(t.cases, len(d.cases)))
		}
	}
	return n
}

func (d *drawing) addLinks(at place) {
	ways, from := d.out[at], d.doors[at].out
	var byType [][]float64
	if len(ways) > 1 {
		byType = d.sharesByType(ways)
	}
	for i, w := range ways {
		to, hasDelay := d.leadsTo[w]
		if !hasDelay {
			to = d.doors[w.to].in
		}
		switch {
		case to == from: // a branch with no node of its own
		case at.role == fork || len(ways) == 1:
			d.link(from, to, nil)
		case byType == nil:
			d.link(from, to, &model.Weight{All: rounded(w.flow / flowOf(ways))})
		default:
			weight := &model.Weight{ByType: map[string]float64{}}
			for t, shares := range byType {
				weight.ByType[d.model.Types[t].ID] = rounded(shares[i])
			}
			d.link(from, to, weight)
		}
	}
}

// slowInstantLoops gives a moment to the stations that take no time, since a loop of them could not run.
func (d *drawing) slowInstantLoops() {
	moment := cmp.Or(min(1, d.meanCase/1000), 1)
	slowed := func(t model.Time) model.Time {
		if t.Average() == 0 && t.ByType == nil {
			return model.Time{Value: rounded(d.inUnit(moment))}
		}
		return t
	}
	for i := range d.model.Nodes {
		if n := &d.model.Nodes[i]; n.Kind == model.Process {
			if n.Time.Average() == 0 {
				n.Basis += " A moment is allowed, since a loop must take some time."
			}
			n.Time = new(slowed(*n.Time))
			for id, t := range n.Time.ByType {
				n.Time.ByType[id] = slowed(t)
			}
		}
	}
}

// laidOut is the finished model, which has no memory in common with the record.
func (d *drawing) laidOut() *model.Model {
	m := d.model.Clone()
	diagram.Tidy(m)
	return m
}
