package canvas

import (
	"errors"

	"sluice/canvas/internal/edit"
	"sluice/engine/model"
	"sluice/internal/grouping"
)

// AddGroup makes a group of some nodes, and selects it. A group whose nodes are all among them goes inside.
func (d *Document) AddGroup(ids ...string) { d.addGroup(Selection{Nodes: ids}) }

func (d *Document) addGroup(s Selection) {
	if len(s.Nodes) > 0 {
		d.apply("Group", func(draft *edit.Draft) { draft.AddGroup(s) })
	}
}

// SelectedGroups lists the groups that are selected whole, and are in no other that is.
func (d *Document) SelectedGroups() []string { return d.Selection().Groups(d.groups()) }

func (d *Document) groups() *grouping.Tree { return grouping.Of(d.Model()) }

// Ungroup removes the selected groups, and keeps all that is in them.
func (d *Document) Ungroup() {
	if ids := d.SelectedGroups(); ids != nil {
		d.apply("Ungroup", func(draft *edit.Draft) { draft.Ungroup(ids...) })
	}
}

// CanTakeOut reports whether something selected is in a group that is not.
func (d *Document) CanTakeOut() bool { return edit.Leavers(d.groups(), d.Selection()) != nil }

// TakeOut takes what is selected out of the group round it.
func (d *Document) TakeOut() {
	d.apply("Take out of the group", func(draft *edit.Draft) { draft.TakeOut(d.Selection()) })
}

// Regroup moves a node or group into another group, or with "" into none.
func (d *Document) Regroup(into, id string) {
	if !d.groups().Holds(id, into) {
		d.apply("Change group", func(draft *edit.Draft) { draft.Join(into, id) })
	}
}

// Fold draws each of some groups as one card or, if not, as a frame round its members.
func (d *Document) Fold(folded bool, ids ...string) {
	d.applyToEach(edit.FoldName(folded), ids, func(draft *edit.Draft, id string) { draft.Fold(id, folded) })
}

// FoldOrUnfold folds the selected groups or, if the first is folded, unfolds them.
func (d *Document) FoldOrUnfold() {
	if ids := d.SelectedGroups(); ids != nil {
		d.Fold(!d.groups().Group(ids[0]).Folded, ids...)
	}
}

// FoldAll folds the outermost groups, or unfolds every group.
func (d *Document) FoldAll(folded bool) {
	tree := d.groups()
	d.rearrange(edit.FoldName(folded)+" all", d.drafted(func(draft *edit.Draft) {
		var visit func(group string)
		visit = func(group string) {
			for _, id := range tree.Members(group) {
				if g := tree.Group(id); g != nil && g.Folded != folded {
					draft.Fold(id, folded)
				}
				if !folded {
					visit(id)
				}
			}
		}
		visit(grouping.Top)
	}))
}

// Alignment is a way to line up or space out what is selected. It is also its name.
type Alignment = edit.Alignment

// Alignments lists them all.
func Alignments() []Alignment {
	return []Alignment{edit.InRow, edit.InColumn, edit.LeftEdges, edit.TopEdges, edit.EvenlyAcross, edit.EvenlyDown}
}

// CanAlign reports whether enough is selected.
func (d *Document) CanAlign(how Alignment) bool {
	return len(edit.Aligned(d.groups(), d.Selection())) >= how.Fewest()
}

// Align moves the selected nodes and groups or, if one group is selected, its members.
func (d *Document) Align(how Alignment) {
	d.apply("Align", func(draft *edit.Draft) { draft.Align(d.Selection(), how) })
}

// Repetition says how many there are to be in all, whether they are in a row or side by
// side, and whether they share the resources that nothing else needs.
type Repetition = edit.Repetition

// OwnResources lists the resources that only the selected nodes need.
func (d *Document) OwnResources() []model.Resource {
	return edit.OwnResources(d.Model(), d.Selection())
}

// Repeat adds copies of the selected nodes, linked as those are, or says why it cannot.
func (d *Document) Repeat(how Repetition) (err error) {
	d.apply("Repeat", func(draft *edit.Draft) { err = draft.Repeat(d.Selection(), how) })
	return err
}

// Block returns the selected nodes as a model of this name, with all that they need, for [View.AddBlock].
func (d *Document) Block(name string) (*model.Model, error) {
	if len(d.Selection().Nodes) == 0 {
		return nil, errors.New("select the group to save")
	}
	part := edit.Excerpt(d.Model(), d.Selection())
	part.Name = name
	block := edit.Block(part)
	tree := grouping.Of(block)
	tree.Group(tree.Members(grouping.Top)[0]).Label = name
	return block, nil
}

// Group makes a group of what is selected, and asks for its name.
func (v *View) Group() {
	before := v.doc.Model()
	if v.doc.addGroup(v.doc.Selection()); v.doc.Model() != before {
		v.Rename()
	}
}
