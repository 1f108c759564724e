package flow

import (
	"slices"

	"sluice/engine/kernel"
	"sluice/engine/result"
	"sluice/internal/figure"
)

// A group counts the passages through its nodes. It only watches.

func compileGroups(c compiler) builder {
	groups := c.Model.Groups
	if len(groups) == 0 {
		return nil
	}
	outer := map[string]int{} // the group that each node or group is in
	for i, g := range groups {
		for _, id := range g.Nodes {
			outer[id] = i
		}
	}
	around := make([][]int, len(c.nodes)) // by node: its groups, the outermost first
	for i := range c.nodes {
		for g, inside := outer[c.nodes[i].ID]; inside; g, inside = outer[groups[g].ID] {
			around[i] = append(around[i], g)
		}
		slices.Reverse(around[i])
	}
	borders := c.borders(around)
	return func(s *Sim) {
		all := &grouping{sim: s, around: around, tallies: make([]groupTally, len(groups))}
		for _, i := range borders {
			s.nodes[i].add(nodeHooks{enter: func(e *entity) { all.moveTo(e, around[i]) }})
		}
		leave := func(e *entity) { all.moveTo(e, nil) }
		s.add(runHooks{retire: leave, board: leave, appear: all.appear, reset: func() { clear(all.tallies) }, figures: all.figures})
	}
}

// borders lists the nodes that can be entered from other groups than their own.
// One who overflows has not entered, and may have come from anywhere.
func (c compiler) borders(around [][]int) (nodes []int) {
	for i := range c.nodes {
		if c.nodes[i].source != nil && around[i] != nil {
			nodes = append(nodes, i)
		}
	}
	for i, l := range c.links {
		if c.nodes[l.from].overflow == i || !slices.Equal(around[l.from], around[l.to]) {
			nodes = append(nodes, l.to)
		}
	}
	slices.Sort(nodes)
	return slices.Compact(nodes)
}

type grouping struct {
	sim      *Sim
	around   [][]int
	tallies  []groupTally
	passages perEntity[[]passage] // those under way, the outermost first
}

type groupTally struct {
	entered, left  int64
	stayed, waited float64
}

type passage struct {
	group           int
	entered, waited kernel.Time // the entity's wait before it entered
}

// moveTo ends the entity's passages through all but these groups, and begins those that are new.
func (all *grouping) moveTo(e *entity, groups []int) {
	open, now, same := all.passages.of(e), all.sim.Now(), 0
	for same < min(len(*open), len(groups)) && (*open)[same].group == groups[same] {
		same++
	}
	for _, p := range (*open)[same:] {
		t := &all.tallies[p.group]
		t.left, t.stayed, t.waited = t.left+1, t.stayed+float64(now-p.entered), t.waited+float64(e.waited-p.waited)
	}
	*open = (*open)[:same]
	for _, g := range groups[same:] {
		all.tallies[g].entered++
		*open = append(*open, passage{g, now, e.waited})
	}
}

// appear gives an entity passages like another's, as if it had come the same way.
func (all *grouping) appear(e, beside *entity) {
	open := all.passages.of(e)
	for _, p := range *all.passages.of(beside) {
		all.tallies[p.group].entered++
		p.waited += e.waited - beside.waited
		*open = append(*open, p)
	}
}

func (all *grouping) figures(w *sheet) {
	areas := make([]float64, len(all.tallies))
	for i, groups := range all.around {
		for _, g := range groups {
			areas[g] += all.sim.nodes[i].insideArea.total
		}
	}
	for i, row := range all.sim.plan.Owners.In(figure.Groups) {
		t := &all.tallies[i]
		w.turnTo(row)
		w.count(result.Entered, t.entered)
		w.count(result.Left, t.left)
		w.average(result.Population, areas[i])
		w.meanTime(result.Stay, t.stayed, t.left)
		w.meanTime(result.Wait, t.waited, t.left)
	}
}
