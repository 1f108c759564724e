package inspector

import (
	"fmt"
	"strings"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
)

// A nodePart is a section or a fold. It is shown if every selected node has its
// field, unless its editor finds nothing to edit and returns nil.
type nodePart struct {
	field  string
	editor func(ref[model.Node]) object
}

var (
	nodeSections = []nodePart{
		{"every", arrivalsSection},
		{"mix", mixSection},
		{"time", timeSection},
		{"capacity", capacitySection},
		{"routing", leavingSection},
		{"needs", needsSection},
	}
	nodeFolds = []nodePart{
		{"group", groupFold},
		{"limit", limitFold},
		{"time", walkFold},
		{"patience", patienceFold},
		{"target", targetFold},
		{"breakdowns", nodeShiftsFold},
		{"breakdowns", breakdownsFold},
		{"wakes", wakesFold},
		{"cost", nodeCostFold},
	}
)

func nodesBody(nodes ref[model.Node]) body {
	b := body{title: look.Title(phrase.Count(len(nodes.values), "node", "nodes")), subtitle: "A change here goes to all of them"}
	if kind, same := shared(nodes, kindOf); same {
		b.icon = look.KindIcon(kind, 32)
	}
	if n := nodes.first(); nodes.single() {
		b.title = titleEntry(part(nodes, "label", func(n model.Node) string { return n.Name() },
			func(n *model.Node, name string) { n.Label = strings.TrimSpace(name) }), n.ID)
		b.subtitle = fmt.Sprintf("%s (id: %s)", n.Kind.Label(), n.ID)
	}
	b.sections, b.folds = nodeParts(nodes, nodeSections), nodeParts(nodes, nodeFolds)
	if are(nodes, model.Exit) {
		b.sections = append(b.sections, hint("Entities leave the model here, and their time in the system is counted."))
	}
	if b.icon == nil {
		b.sections = append(b.sections, kindsSection(nodes))
	}
	return b
}

// kindsSection narrows a selection of several kinds, which share few settings, to one.
func kindsSection(nodes ref[model.Node]) object {
	var lines []object
	for _, kind := range model.Kinds {
		if ids := idsOf(where(nodes, func(n model.Node) bool { return n.Kind == kind.Value })); len(ids) > 0 {
			label := look.Row(fieldGap, look.KindIcon(kind.Value, 20), look.Stretch(1, look.Label(kind.Label)), look.Muted(fmt.Sprint(len(ids), " ›")))
			lines = append(lines, nodes.jump("only "+kind.Label, label, canvas.Selection{Nodes: ids}))
		}
	}
	return section("Edit one kind", nil, column(0, lines...))
}

func idsOf(nodes ref[model.Node]) []string {
	ids := make([]string, len(nodes.values))
	for i, n := range nodes.values {
		ids[i] = n.ID
	}
	return ids
}

func nodeParts(nodes ref[model.Node], parts []nodePart) []object {
	var shown []object
	for _, p := range parts {
		if have(nodes, p.field) {
			shown = append(shown, p.editor(nodes))
		}
	}
	return present(shown)
}

func kindOf(n model.Node) model.Kind { return n.Kind }

func have(nodes ref[model.Node], jsonName string) bool {
	return nodes.all(func(n model.Node) bool { return n.Kind.Has(jsonName) })
}

func are(nodes ref[model.Node], kind model.Kind) bool {
	return nodes.all(func(n model.Node) bool { return n.Kind == kind })
}
