package edit

import (
	"cmp"
	"errors"
	"slices"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/grouping"
	"sluice/internal/trait"
	"sluice/internal/words"
)

// Block returns a copy of a model in which every node has a position, and all are in one group.
// A group that it has to add takes the model's name.
func Block(m *model.Model) *model.Model {
	block := m.Clone()
	diagram.Place(block)
	tree := grouping.Of(block)
	members := tree.Members(grouping.Top)
	if block.Groups = groupsWithin(block, tree, members); len(members) != 1 || tree.Group(members[0]) == nil {
		name := cmp.Or(block.Name, "Block")
		block.Groups = append(block.Groups, model.Group{ID: block.FreeID(name), Label: name, Nodes: members})
	}
	return block
}

// BlockOf returns the selected nodes as a [Block] of this name, with all that they need.
func BlockOf(m *model.Model, s Selection, name string) (*model.Model, error) {
	if len(s.Nodes) == 0 {
		return nil, errors.New("select the group to save")
	}
	part := Excerpt(m, s)
	part.Name = name
	block := Block(part)
	tree := grouping.Of(block)
	tree.Group(tree.Members(grouping.Top)[0]).Label = name
	return block, nil
}

// Outline is the room that a block takes, round its middle.
func Outline(block *model.Model) diagram.Rect {
	r := extent(block)
	return diagram.RectOf(r.Min.Sub(r.Centre()), r.Max.Sub(r.Centre()))
}

// BlockFitsOn reports whether entities can pass through a block that is put on a link.
func BlockFitsOn(m *model.Model, link int, block *model.Model) bool {
	ins, outs := grouping.Ends(block, All(block).Nodes)
	return len(ins) == 1 && len(outs) > 0 && trait.Of(block.Node(ins[0]).Kind).Keeps && FitsOn(m, link, model.Queue)
}

// AddBlock adds a [Block], which it takes over, near a point.
func (d *Draft) AddBlock(block *model.Model, at diagram.Point) {
	d.settleSharing(block)
	d.Paste(block, &at)
}

// AddBlockOnLink puts a [Block], which it takes over, in the course of a link, and moves others aside.
func (d *Draft) AddBlockOnLink(link int, block *model.Model, at diagram.Point) {
	d.settleSharing(block)
	d.convert(block)
	ins, outs := grouping.Ends(block, All(block).Nodes)
	was := diagram.Outlines(d.Model)
	move(block, All(block), at.Sub(diagram.Point{X: extent(block).Centre().X, Y: Centre(block.Node(ins[0])).Y}).Snapped())
	ids := d.merge(block, was.GroupAt(at))

	first := &d.Links[link]
	onward := model.Link{To: first.To, Take: first.Take, Min: first.Min}
	copyFormula(&onward, "min", first, "min")
	clearTake(first)
	first.To = ids[ins[0]]
	for i, out := range outs {
		onward.From = ids[out]
		d.Links = slices.Insert(d.Links, link+1+i, onward)
	}
	d.clearWay(was, diagram.Rect{Min: at, Max: at}, d.Select.Group)
}

// settleSharing gives a block its own of whatever its entities keep from node to node, such as
// beds or cards, since that is the block's limit. It says which resources it shares with the model.
func (d *Draft) settleSharing(block *model.Model) {
	kept := map[string]bool{}
	for i := range block.Nodes {
		for _, need := range block.Nodes[i].Needs {
			kept[need.Resource] = kept[need.Resource] || need.Until != ""
		}
	}
	d.setApart(block, kept)
	var shared []string
	for _, r := range block.Resources {
		if d.resourceCalled(r.Name()) != "" {
			shared = append(shared, r.Name())
		}
	}
	if shared != nil {
		d.notice("The block shares %s with the rest of the model.", words.List(shared, 4))
	}
}

// setApart names some of a part's resources so that pasting adds them, and does not share the draft's.
func (d *Draft) setApart(part *model.Model, resources map[string]bool) {
	used := d.names()
	for i := range part.Resources {
		if r := &part.Resources[i]; resources[r.ID] {
			r.Label = used.take(r.Name(), " ")
		}
	}
}
