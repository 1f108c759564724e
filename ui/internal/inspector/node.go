package inspector

import (
	"fmt"
	"slices"
	"strings"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/phrase"
	"sluice/internal/preset"
	"sluice/ui/internal/look"
)

// A nodeEditor gives a section or a fold, or nil if it finds nothing to edit.
type nodeEditor func(ref[model.Node]) object

// nodeSections are always open. Each is shown if every selected node has the first of its fields.
var nodeSections = []struct {
	editor nodeEditor
	fields []string
}{
	{arrivalsSection, []string{"every", "first", "times", "rates", "counts", "with"}},
	{mixSection, []string{"mix"}},
	{presetSection, []string{"collect", "split", "unpack"}},
	{conveyorSection, []string{"conveyor"}},
	{tripSection, []string{"carries_to"}},
	{timeSection, []string{"time", "length", "speed", "hold"}},
	{capacitySection, []string{"capacity", "pull", "clears", "overtime"}},
	{leavingSection, []string{"routing", "discipline", "order_by", "forward_exclusive"}},
	{needsSection, []string{"needs", "wait_outside"}},
}

// nodeFolds are for the fields that need more than [declaredFold].
var nodeFolds = map[string]nodeEditor{
	"group":      groupFold,
	"limit":      limitFold,
	"time":       walkFold,
	"patience":   patienceFold,
	"breakdowns": breakdownsFold,
	"wakes":      wakesFold,
	"collect":    presetFold,
	"set":        nodeSetsFold,
	"adds":       addsFold,
	"cost":       nodeCostFold,
	"priority":   priorityFold,
	"changeover": changeoverFold,
	"cleanup":    cleanupFold,
	"site":       siteFold,
}

func nodesBody(nodes ref[model.Node]) body {
	b := body{title: look.Title(phrase.Count(len(nodes.values), "node", "nodes")), subtitle: "A change here goes to all of them"}
	if p, same := common(nodes, presetOf); same {
		b.icon = look.NodeIcon(p, 32)
	} else if kind, same := common(nodes, kindOf); same {
		b.icon = look.NodeIcon(preset.Plain(kind), 32)
	}
	if n := nodes.first(); nodes.single() {
		b.title = titleEntry(part(nodes, "label", func(n model.Node) string { return n.Name() },
			func(n *model.Node, name string) { n.Label = strings.TrimSpace(name) }), n.ID)
		b.subtitle = fmt.Sprintf("%s (id: %s)", preset.Describe(&n), n.ID)
	}
	b.sections, b.folds = nodeParts(nodes)
	b.sections = append([]object{figuresSection(nodes)}, b.sections...)
	if are(nodes, model.Exit) {
		b.sections = append(b.sections, hint("Entities leave the model here, and their time in the system is counted."))
	}
	if nodes.single() {
		b.sections = append(b.sections, basisSection(nodes.first().Basis))
	}
	if b.icon == nil {
		b.sections = append(b.sections, kindsSection(nodes))
	}
	return b
}

// basisSection says what the settings were first based on, if that is known.
func basisSection(basis string) object {
	if basis == "" {
		return nil
	}
	return section("Based on", nil, hint(basis))
}

// kindsSection narrows a selection of several kinds, which have few settings in common, to one.
func kindsSection(nodes ref[model.Node]) object {
	var lines []object
	for _, kind := range model.Kinds {
		if ids := idsOf(where(nodes, func(n model.Node) bool { return n.Kind == kind.Value })); len(ids) > 0 {
			label := look.Row(fieldGap, look.NodeIcon(preset.Plain(kind.Value), 20), look.Stretch(1, look.Label(kind.Label)), look.Muted(fmt.Sprint(len(ids), " ›")))
			lines = append(lines, nodes.page.jump("only "+kind.Label, label, canvas.Selection{Nodes: ids}))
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

func nodeParts(nodes ref[model.Node]) (sections, folds []object) {
	var inSections []string
	for _, s := range nodeSections {
		if inSections = append(inSections, s.fields...); have(nodes, s.fields[0]) {
			sections = append(sections, s.editor(nodes))
		}
	}
	if are(nodes, model.Queue) && !nodes.some(isConveyor) {
		folds = append(folds, balkFold(nodes))
	}
	for _, f := range fields.Of[model.Node]() {
		switch own := nodeFolds[f.Name]; {
		case !have(nodes, f.Name):
		case own != nil:
			folds = append(folds, own(nodes))
		case !slices.Contains(inSections, f.Name):
			folds = append(folds, declaredFold(nodes, f))
		}
	}
	return present(sections), present(append(folds, nodePictureFold(nodes)))
}

func kindOf(n model.Node) model.Kind { return n.Kind }

func have(nodes ref[model.Node], jsonName string) bool {
	return nodes.all(func(n model.Node) bool { return n.Kind.Has(jsonName) })
}

func are(nodes ref[model.Node], kind model.Kind) bool {
	return nodes.all(func(n model.Node) bool { return n.Kind == kind })
}
