package edit

import (
	"math"
	"slices"

	"sluice/internal/diagram"
	"sluice/internal/grouping"
	"sluice/internal/lists"
)

// clearWay moves aside what some members of one group cover, now that they take more than the
// room that they had. It then does the same for each frame round them, which was as given.
func (d *Draft) clearWay(was *diagram.Layout, had diagram.Rect, ids ...string) {
	tree := grouping.Of(d.Model)
	if tree.Shown(ids[0]) != ids[0] {
		return
	}
	for {
		outer := tree.Outer(ids[0])
		d.pushAside(outer, had, ids)
		if outer == grouping.Top {
			return
		}
		had, _ = was.Room(outer)
		ids = []string{outer}
	}
}

// The ways in which things are pushed.
var ways = [...]diagram.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}

// A neighbour is something that may have to make room.
type neighbour struct {
	Selection
	room diagram.Rect
}

// sidesOf says in which ways a neighbour lies from some room. One that reaches over
// the room, as the words under an Exit may, is judged by its middle.
func (n neighbour) sidesOf(r diagram.Rect) [len(ways)]bool {
	own := n.room
	if own.Overlaps(r) {
		own.Min.X, own.Max.X = own.Centre().X, own.Centre().X
	}
	return [...]bool{own.Min.X >= r.Max.X, own.Max.X <= r.Min.X, own.Min.Y >= r.Max.Y, own.Max.Y <= r.Min.Y}
}

// pushAside moves all that was on one side of some room by the same distance, so that
// rows stay rows, and nothing comes to cover anything else.
func (d *Draft) pushAside(group string, had diagram.Rect, grown []string) {
	now := diagram.Outlines(d.Model)
	needed, neighbours := roomOf(now, grown).Grow(2*clearance), d.neighbours(now, group, grown)
	var pushes [len(ways)]float64
	for _, n := range neighbours {
		r := n.room
		lacks := []float64{needed.Max.X - r.Min.X, r.Max.X - needed.Min.X, needed.Max.Y - r.Min.Y, r.Max.Y - needed.Min.Y}
		for way, beside := range n.sidesOf(had) {
			if !beside {
				lacks[way] = math.Inf(1)
			}
		}
		if least := slices.Min(lacks); r.Overlaps(needed.Grow(-clearance)) && !math.IsInf(least, 1) {
			way := slices.Index(lacks, least)
			pushes[way] = max(pushes[way], math.Ceil(least/diagram.Grid)*diagram.Grid)
		}
	}
	shifted := map[diagram.Point]Selection{}
	for _, n := range neighbours {
		var by diagram.Point
		for way, beside := range n.sidesOf(had) {
			if beside {
				by = by.Add(diagram.Point{X: ways[way].X * pushes[way], Y: ways[way].Y * pushes[way]})
			}
		}
		shifted[by] = Selection{Nodes: append(shifted[by].Nodes, n.Nodes...), Notes: append(shifted[by].Notes, n.Notes...)}
	}
	for by, s := range shifted {
		d.Move(s, by)
	}
}

// neighbours lists the other members of a group. Notes are in none.
func (d *Draft) neighbours(l *diagram.Layout, group string, of []string) (all []neighbour) {
	for _, id := range lists.Without(l.Groups().Members(group), of) {
		if room, drawn := l.Room(id); drawn {
			all = append(all, neighbour{Selection{Nodes: l.Groups().Nodes(id)}, room})
		}
	}
	for i := 0; i < len(d.Notes) && group == grouping.Top; i++ {
		all = append(all, neighbour{Selection{Notes: []int{i}}, diagram.NoteBox(d.Notes[i])})
	}
	return all
}

// roomOf is all that some nodes and groups take.
func roomOf(l *diagram.Layout, ids []string) diagram.Rect {
	var rooms []diagram.Rect
	for _, id := range ids {
		if r, drawn := l.Room(id); drawn {
			rooms = append(rooms, r)
		}
	}
	return diagram.Enclosing(rooms)
}
