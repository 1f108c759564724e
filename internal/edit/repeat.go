package edit

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/fields"
	"sluice/internal/grouping"
	"sluice/internal/lists"
)

// MostRepeats is the most that a [Repetition] may count.
const MostRepeats = 100

// Repetition says how to repeat some nodes.
type Repetition struct {
	Count  int  // in all, with the nodes that are there
	InRow  bool // each leads to the next; otherwise they work side by side
	Shared bool // the copies share the resources that only those nodes need, and do not have their own
}

// OwnResources lists the resources that the selected nodes need, and no others do.
func OwnResources(m *model.Model, s Selection) []model.Resource {
	chosen := lists.Set(s.Nodes)
	usedBy := func(inside bool) map[string]bool {
		nodes := lists.Keep(m.Nodes, func(n model.Node) bool { return chosen[n.ID] == inside })
		return fields.References(&model.Model{Nodes: nodes}, fields.Resource)
	}
	here, elsewhere := usedBy(true), usedBy(false)
	return lists.Keep(m.Resources, func(r model.Resource) bool { return here[r.ID] && !elsewhere[r.ID] })
}

// repeat adds linked copies of the selected nodes, and selects them all.
func (d *Draft) repeat(s Selection, how Repetition) error {
	s.Notes = nil
	part := Excerpt(d.Model, s)
	ins, outs := grouping.Ends(d.Model, s.Nodes)
	if err := d.mayRepeat(part, how, len(ins) > 0 && len(outs) > 0); err != nil {
		return err
	}
	was, own := diagram.Outlines(d.Model), map[string]bool{}
	for _, r := range OwnResources(d.Model, s) {
		own[r.ID] = !how.Shared
	}
	members := s.Members(was.Groups())
	if part.Groups == nil { // A lone node is repeated inside its group.
		members = s.Nodes
	}
	home, had := was.Groups().Common(members...), roomOf(was, members)
	step := diagram.Point{Y: math.Ceil(had.Height()/diagram.Grid)*diagram.Grid + 2*clearance}
	if how.InRow {
		step = diagram.Point{X: math.Ceil(had.Width()/diagram.Grid)*diagram.Grid + linkRoom}
	}
	original, links := map[string]string{}, len(d.Links)
	for _, id := range s.Nodes {
		original[id] = id
	}
	copies, all := []map[string]string{original}, slices.Clone(s.Nodes)
	for range how.Count - 1 {
		move(part, All(part), step)
		next := part.Clone()
		d.setApart(next, own)
		copies = append(copies, d.merge(next, home))
		all = append(all, d.Select.Nodes...)
	}
	if how.InRow {
		d.linkInRow(links, copies, ins, outs)
	} else {
		d.linkSideBySide(links, copies)
	}
	tree := grouping.Of(d.Model)
	grown := lists.Keep(tree.Members(home), func(id string) bool { return holdsAny(tree, id, all) })
	d.clearWay(was, had, grown...)
	d.Select = &Selection{Nodes: all}
	return nil
}

func holdsAny(tree *grouping.Tree, id string, nodes []string) bool {
	return slices.ContainsFunc(nodes, func(node string) bool { return tree.Holds(id, node) })
}

func (d *Draft) mayRepeat(part *model.Model, how Repetition, passable bool) error {
	switch {
	case part == nil:
		return errors.New("select the nodes or the group to repeat")
	case how.Count < 2 || how.Count > MostRepeats:
		return fmt.Errorf("the number in all is from 2 to %d", MostRepeats)
	case how.InRow && !passable:
		return errors.New("copies in a row need a way in and a way on: leave the Arrivals and the Exit out of the selection")
	}
	return HasRoomFor(d.Model, part, how.Count-1)
}

// linkSideBySide gives each copy the links that the first has with the rest, among so many of
// the draft's first. Copies divide the weight of a link in, so that other links keep their shares.
func (d *Draft) linkSideBySide(links int, copies []map[string]string) {
	inside := copies[0]
	for i := range links {
		l := &d.Links[i]
		enters := inside[l.To] != "" && inside[l.From] == "" && l.Role == model.Ordinary // A node has one link of each other role.
		if enters {
			divideWeight(l, len(copies))
		}
		if enters || inside[l.From] != "" && inside[l.To] == "" {
			d.copyLink(i, copies[1:])
		}
	}
}

// linkInRow leads each copy to the next, and the last to where most went from the first.
// Each keeps the other ways out, as for scrap or for those who give up.
func (d *Draft) linkInRow(links int, copies []map[string]string, ins, outs []string) {
	inside := copies[0]
	var leaving []int
	for i, l := range d.Links[:links] {
		if inside[l.From] != "" && inside[l.To] == "" {
			leaving = append(leaving, i)
		}
	}
	onward := d.onward(leaving)
	for _, i := range lists.Without(leaving, onward) {
		d.copyLink(i, copies[1:])
	}
	var ways []model.Link
	for _, i := range onward {
		ways = append(ways, fields.Clone(d.Links[i]))
		d.Links[i].From = copies[len(copies)-1][d.Links[i].From]
	}
	if ways == nil {
		for _, id := range outs {
			ways = append(ways, model.Link{From: id})
		}
	}
	for at, from := range copies[:len(copies)-1] {
		for i, way := range ways {
			entrances := ins
			if len(ins) == len(ways) { // Lanes stay lanes.
				entrances = ins[i : i+1]
			}
			for _, in := range entrances {
				l := fields.Clone(way)
				l.From, l.To = from[way.From], copies[at+1][in]
				clearTake(&l)
				divideWeight(&l, len(entrances))
				d.Links = append(d.Links, l)
			}
		}
	}
}

// onward picks the ordinary links to the node that most go on to, if that is not for the lost.
func (d *Draft) onward(leaving []int) []int {
	graph := d.Graph()
	ways := lists.Keep(leaving, func(i int) bool {
		to := graph.Node(d.Links[i].To)
		return d.Links[i].Role == model.Ordinary && to != nil && !to.Lost
	})
	if ways == nil {
		return nil
	}
	main := slices.MaxFunc(ways, func(a, b int) int { return cmp.Compare(d.Links[a].WeightFor(""), d.Links[b].WeightFor("")) })
	return lists.Keep(ways, func(i int) bool { return d.Links[i].To == d.Links[main].To })
}

func (d *Draft) copyLink(link int, copies []map[string]string) {
	for _, ids := range copies {
		l := fields.Clone(d.Links[link])
		l.From, l.To = cmp.Or(ids[l.From], l.From), cmp.Or(ids[l.To], l.To)
		d.Links = append(d.Links, l)
	}
}

func divideWeight(l *model.Link, among int) {
	if l.Weight == nil || among == 1 {
		return
	}
	l.Weight.All /= float64(among)
	for id := range l.Weight.ByType {
		l.Weight.ByType[id] /= float64(among)
	}
}
