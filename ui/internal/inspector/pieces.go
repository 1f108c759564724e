package inspector

import (
	"slices"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/preset"
	"sluice/ui/internal/look"
)

var splittings = model.Choices[string]{
	{Value: "links", Label: "A piece for each link out", Help: "Link it to each branch. A Rejoin brings the pieces together again."},
	{Value: "count", Label: "So many pieces", Help: "Each finds its own way on. A Rejoin brings them together again."},
}

func splitEditor(nodes ref[model.Node]) object {
	how := part(nodes.fixed(), "splitting", func(n model.Node) string {
		if n.Split != nil {
			return "count"
		}
		return "links"
	}, func(n *model.Node, how string) {
		if how == "links" {
			n.Split, n.Routing = nil, model.ToAll
		} else if n.Split == nil {
			n.Split, n.Routing = new(2), ""
		}
	})
	cells := []cell{choice(how.named("Each entity becomes"), splittings)}
	if nodes.all(func(n model.Node) bool { return n.Split != nil }) {
		pieces := part(nodes, "split", func(n model.Node) int { return orZero(n.Split) }, func(n *model.Node, v int) { n.Split = &v })
		cells[0].stretch = 2.5
		cells = append(cells, input(pieces.named("Pieces"), count[int](model.MaxCount)))
	}
	return line(cells...)
}

// rejoinEditor has nothing to set. It leads to the splits that the node closes.
func rejoinEditor(nodes ref[model.Node]) object {
	var lines []object
	if id := nodes.first().ID; nodes.single() {
		for _, split := range preset.ClosedBy(nodes.page.model, nodes.page.graph, id) {
			label := look.Row(fieldGap, look.NodeIcon(preset.Of(split), 20), look.Stretch(1, look.Strong("Closes "+split.Name()).Truncated()), look.Muted("›"))
			lines = append(lines, nodes.page.jump(id+"/closes "+split.ID, label, canvas.Selection{Nodes: []string{split.ID}}))
		}
		if lines == nil {
			lines = append(lines, gist("No Split leads here yet"))
		}
	}
	return column(4, append(lines, hint("The pieces of one entity wait for each other, and then go on as one."))...)
}

// routingsFor leaves out splitting where the nodes cannot split.
func routingsFor(nodes ref[model.Node]) model.Choices[model.Routing] {
	barred := nodes.some(func(n model.Node) bool {
		return n.Routing != model.ToAll &&
			(!isPlain(n) || n.Patience != nil || n.Kind != model.Entry && !n.Kind.Has("capacity"))
	})
	return slices.DeleteFunc(slices.Clone(model.Routings), func(c model.Choice[model.Routing]) bool { return barred && c.Value == model.ToAll })
}
