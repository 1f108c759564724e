package reach

import "sluice/engine/model"

// Fate is what becomes of those who give up at a node, or are turned away from it.
type Fate struct {
	Back  float64 // the share who try it again
	Lost  float64 // the share who reach an Exit instead, with no service on the way
	Orbit []Stay  // where they wait to try again
}

// Stay is an unlimited Bag or a Path, with the share of those in it who come back.
type Stay struct {
	ID   string
	Back float64
}

// AllComeBack reports whether nobody escapes the wait for the node.
func (f Fate) AllComeBack() bool { return f.Back > 1-1e-9 && f.Orbit != nil }

// FateOf follows a node's link of this role through Entries, Paths and unlimited
// Bags. A Bag from which nobody comes back is taken for a service elsewhere.
func (m Map) FateOf(id string, role model.Role) Fate {
	links := m.OutWith(id, role)
	if len(links) == 0 {
		return Fate{}
	}
	first := m.Model.Links[links[0]].To
	if m.Destination(first).Kind == model.Exit {
		return Fate{Lost: 1}
	}
	w := walk{Map: m, found: map[string]Fate{id: {Back: 1}}}
	fate := w.from(m.Node(first))
	if fate.Back == 0 {
		return Fate{}
	}
	fate.Orbit = w.orbit
	return fate
}

type walk struct {
	Map
	found map[string]Fate // by node
	orbit []Stay
}

func (w *walk) from(n *model.Node) (fate Fate) {
	if known, seen := w.found[n.ID]; seen {
		return known
	}
	stays := n.Kind == model.Path || n.Kind == model.Bag && n.Places().Unlimited
	switch {
	case n.Kind == model.Exit:
		return Fate{Lost: 1}
	case !stays && n.Kind != model.Entry:
		return Fate{}
	}
	w.found[n.ID] = Fate{}
	total := 0.0
	for _, i := range w.OutWith(n.ID, model.Ordinary) {
		l := &w.Model.Links[i]
		if weight := w.weightOf(l); weight > 0 {
			next := w.from(w.Node(l.To))
			fate.Back, fate.Lost, total = fate.Back+weight*next.Back, fate.Lost+weight*next.Lost, total+weight
		}
	}
	if total > 0 {
		fate.Back, fate.Lost = fate.Back/total, fate.Lost/total
	}
	if w.found[n.ID] = fate; stays && fate.Back > 0 {
		w.orbit = append(w.orbit, Stay{n.ID, fate.Back})
	}
	return fate
}

// weightOf takes the types to be equally common, and so the ways of any routing but a table.
func (m Map) weightOf(l *model.Link) (sum float64) {
	if m.Routing(l.From) != model.ByTable {
		return 1
	}
	for _, t := range m.Model.EntityTypes() {
		sum += l.WeightFor(t.ID)
	}
	return sum
}
