package edit

import (
	"sluice/engine/model"
	"sluice/internal/grouping"
)

// Command is a change that makes one undo step.
type Command struct {
	Name       string
	Change     func(*Draft)
	Field      string // if it is typing, which joins the typing before it in the same field
	Rearranges bool   // views then fit the diagram afresh
}

// The commands that add a value or a score, and select it.
var (
	AddParameter = Command{Name: "Add parameter", Change: (*Draft).addParameter}
	AddVariable  = Command{Name: "Add variable", Change: (*Draft).addVariable}
	AddAttribute = Command{Name: "Add attribute", Change: (*Draft).addAttribute}
	AddScore     = Command{Name: "Add score", Change: (*Draft).addScore}
)

// StartClockAt changes the clock at the start of the run, and keeps every schedule at its clock times.
func StartClockAt(start string) Command {
	return Command{Name: "Change the clock's start", Change: func(d *Draft) { d.startClockAt(start) }}
}

// Balk has each node send newcomers to an Exit if the condition for it holds, or
// with an empty one lets them stay.
func Balk(field string, condition func(id string) model.Formula, ids ...string) Command {
	return Command{Name: "Change who walks away", Field: field, Change: func(d *Draft) {
		for _, id := range ids {
			d.balk(id, condition(id))
		}
	}}
}

// OrderLines gives some Queues a discipline, or a rule such as shortest job
// first together with the attribute that it reads.
func OrderLines(order model.Discipline, ids ...string) Command {
	return Command{Name: "Change order of the line", Change: func(d *Draft) {
		d.formulasMoved = true
		for _, id := range ids {
			d.orderLine(id, order)
		}
	}}
}

// PasteRoutes reads cells from a spreadsheet: product, step, station and time.
// It adds the types, stations and links that they need. Rows with no product are for the selected type.
func PasteRoutes(cells string) Command {
	return Command{Name: "Paste routes", Rearranges: true, Change: func(d *Draft) { d.refused = d.pasteRoutes(cells) }}
}

// AddStep ends a type's route with a step at a node or, with none, at a new Process.
func AddStep(typeID, node string) Command {
	return Command{Name: "Add a step", Change: func(d *Draft) { d.addStep(typeID, node) }}
}

// AddMeasure times entities from one node to another or, with no first node, from their arrival.
func AddMeasure(from, to string) Command {
	return Command{Name: "Add measure", Change: func(d *Draft) { d.addMeasure(from, to) }}
}

// MeasureSelection times entities between the two selected nodes, in the order in which they meet them.
var MeasureSelection = Command{Name: "Add measure", Change: func(d *Draft) {
	if ids := d.Selected.Nodes; CanMeasure(d.Model, d.Selected) {
		d.addMeasure(ends(d.Model, ids[0], ids[1]))
	}
}}

// AddStock adds a resource that some nodes use up, with a policy for reordering, and selects it.
func AddStock(users ...string) Command {
	return Command{Name: "Add stock", Change: func(d *Draft) { d.addStock(users...) }}
}

// MakeStock has a resource used up and reordered or, if not, given back after each service.
func MakeStock(id string, usedUp bool) Command {
	return Command{Name: "Change stock", Change: func(d *Draft) { d.makeStock(id, usedUp) }}
}

// AddVehicle adds a resource that moves, with which some Processes carry entities to where they go next.
func AddVehicle(users ...string) Command {
	return Command{Name: "Add vehicle", Change: func(d *Draft) { d.addVehicle(users...) }}
}

// Group makes a group of some nodes, and selects it. A group whose nodes are all among them goes inside.
func Group(s Selection) Command {
	return Command{Name: "Group", Change: func(d *Draft) {
		if len(s.Nodes) > 0 {
			d.addGroup(s)
		}
	}}
}

// Ungroup removes the selected groups, and keeps all that is in them.
var Ungroup = Command{Name: "Ungroup", Change: func(d *Draft) {
	if ids := d.Selected.Groups(d.Model); ids != nil {
		d.ungroup(ids...)
	}
}}

// TakeOut takes what is selected out of the group round it.
var TakeOut = Command{Name: "Take out of the group", Change: func(d *Draft) { d.takeOut(d.Selected) }}

// Regroup moves a node or group into another group, or with "" into none.
func Regroup(into, id string) Command {
	return Command{Name: "Change group", Change: func(d *Draft) {
		if !grouping.Of(d.Model).Holds(id, into) {
			d.Join(into, id)
		}
	}}
}

// Fold draws each of some groups as one card or, if not, as a frame round its members.
func Fold(folded bool, ids ...string) Command {
	return Command{Name: FoldName(folded), Change: func(d *Draft) {
		for _, id := range ids {
			d.Fold(id, folded)
		}
	}}
}

// FoldOrUnfold folds the selected groups or, if the first is folded, unfolds them.
func FoldOrUnfold(m *model.Model, s Selection) Command {
	ids := s.Groups(m)
	return Fold(ids == nil || !grouping.Of(m).Group(ids[0]).Folded, ids...)
}

// FoldAll folds the outermost groups, or unfolds every group.
func FoldAll(folded bool) Command {
	return Command{Name: FoldName(folded) + " all", Rearranges: true, Change: func(d *Draft) {
		d.foldAll(grouping.Of(d.before), grouping.Top, folded)
	}}
}

// Align moves the selected nodes and groups or, if one group is selected, its members.
func Align(how Alignment) Command {
	return Command{Name: "Align", Change: func(d *Draft) { d.align(d.Selected, how) }}
}

// Repeat adds copies of the selected nodes, linked as those are.
func Repeat(how Repetition) Command {
	return Command{Name: "Repeat", Change: func(d *Draft) { d.refused = d.repeat(d.Selected, how) }}
}
