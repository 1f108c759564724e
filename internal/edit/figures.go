package edit

import (
	"slices"

	"sluice/engine/model"
)

// addMeasure times entities from one node to another or, with no first node, from
// their arrival. It selects the model, which lists the measures.
func (d *Draft) addMeasure(from, to string) {
	start := "Arrival"
	if from != "" {
		start = d.NameOf(from)
	}
	label := namesOf(d.Measures).take(start+" to "+d.NameOf(to), " ")
	d.Measures = append(d.Measures, model.Measure{ID: d.FreeID(label), Label: label, From: from, To: []string{to}})
	d.Select = &Selection{}
}

// CanMeasure reports whether two nodes are selected, at one of which a measure could stop.
func CanMeasure(m *model.Model, s Selection) bool {
	return len(s.Nodes) == 2 && slices.ContainsFunc(s.Nodes, func(id string) bool { return m.Node(id).Kind != model.Arrivals })
}

// ends puts two nodes in the order in which entities meet them, if there is only
// one. Nobody enters an Arrivals, so as the first that is none.
func ends(m *model.Model, a, b string) (from, to string) {
	g := m.Graph()
	leads := func(from, to string) bool { return leadsTo(m, g, from, func(id string) bool { return id == to }) }
	if g.Node(b).Kind == model.Arrivals || leads(b, a) && !leads(a, b) {
		a, b = b, a
	}
	if g.Node(a).Kind == model.Arrivals {
		return "", b
	}
	return a, b
}
