package edit

import (
	"math"
	"slices"

	"sluice/internal/diagram"
	"sluice/internal/grouping"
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
		d.pushAside(without(tree.Members(outer), ids), had, ids)
		if outer == grouping.Top {
			return
		}
		had, _ = was.Room(outer)
		ids = []string{outer}
	}
}

// pushAside moves all that was on one side of some room by the same distance, so that
// rows stay rows, and nothing comes to cover anything else.
func (d *Draft) pushAside(others []string, had diagram.Rect, grown []string) {
	now := diagram.Outlines(d.Model)
	needed := roomOf(now, grown).Grow(2 * clearance)
	ways := [4]diagram.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}}
	sides := func(r diagram.Rect) [4]bool {
		return [4]bool{r.Min.X >= had.Max.X, r.Max.X <= had.Min.X, r.Min.Y >= had.Max.Y, r.Max.Y <= had.Min.Y}
	}
	var pushes [4]float64
	for _, id := range others {
		r, drawn := now.Room(id)
		lacks := []float64{needed.Max.X - r.Min.X, r.Max.X - needed.Min.X, needed.Max.Y - r.Min.Y, r.Max.Y - needed.Min.Y}
		for way, beside := range sides(r) {
			if !beside {
				lacks[way] = math.Inf(1)
			}
		}
		if least := slices.Min(lacks); drawn && r.Overlaps(needed.Grow(-clearance)) && !math.IsInf(least, 1) {
			way := slices.Index(lacks, least)
			pushes[way] = max(pushes[way], math.Ceil(least/diagram.Grid)*diagram.Grid)
		}
	}
	shifted := map[diagram.Point][]string{}
	for _, id := range others {
		var by diagram.Point
		r, _ := now.Room(id)
		for way, beside := range sides(r) {
			if beside {
				by = by.Add(diagram.Point{X: ways[way].X * pushes[way], Y: ways[way].Y * pushes[way]})
			}
		}
		shifted[by] = append(shifted[by], id)
	}
	for by, ids := range shifted {
		d.Move(Selection{Nodes: now.Groups().Nodes(ids...)}, by)
	}
}

// roomOf is all that some nodes and groups take.
func roomOf(l *diagram.Layout, ids []string) (all diagram.Rect) {
	found := false
	for _, id := range ids {
		if r, drawn := l.Room(id); drawn {
			if !found {
				all, found = r, true
			}
			all = all.Union(r)
		}
	}
	return all
}
