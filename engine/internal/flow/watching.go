package flow

import (
	"slices"

	"sluice/engine/result"
	"sluice/internal/formula"
)

// Nothing polls a while. It is looked at again when something that it reads changes.

// watchers are told of each change in one thing. They only note it: the model
// may be halfway through a move.
type watchers []func()

func (ws watchers) tell() {
	for _, changed := range ws {
		changed()
	}
}

// watch has a function called whenever a steady formula may have changed its value.
func (s *Sim) watch(f *live, changed func()) {
	onMove := func(*entity) { changed() }
	for _, in := range f.inputs {
		switch {
		case in.Sort == formula.Variable:
			v := &s.values.variables[in.Index]
			v.watchers = append(v.watchers, changed)
		case in.Sort == formula.Resource:
			if s.resourceWatchers == nil {
				s.resourceWatchers = map[int]watchers{}
			}
			s.resourceWatchers[in.Index] = append(s.resourceWatchers[in.Index], changed)
		case in.op == "count":
			s.nodes[in.Index].add(nodeHooks{enter: onMove, leave: onMove})
		case in.op == "free":
			s.nodes[in.Index].add(nodeHooks{enter: onMove, leave: onMove, reconsidered: changed})
		default:
			s.nodes[in.Index].add(nodeHooks{reconsidered: changed})
		}
	}
}

// input is a variable, node or resource that a formula reads.
type input struct {
	formula.Name
	op        formula.Op
	scheduled bool // it can change while no entity does anything
}

func (c compiler) inputsOf(term *formula.Term) (all []input) {
	for t := range term.All() {
		ids := t.Args
		if t.Op == formula.Named && t.Of&formula.Variable != 0 {
			ids = []*formula.Term{t}
		} else if b := formula.BuiltinOf(t.Op); b.Takes == 0 || b.Reads != formula.State {
			continue
		}
		for _, id := range ids {
			in := input{Name: c.nameOf(id), op: t.Op, scheduled: t.Op != "count"}
			if in.Sort == formula.Variable {
				in.scheduled = c.Model.Variables[in.Index].Value.Schedule != nil
			}
			if in.Sort&(formula.Variable|formula.Node|formula.Resource) != 0 && !slices.Contains(all, in) {
				all = append(all, in)
			}
		}
	}
	return all
}

// mayComeToHold reports whether a change of capacity could make a difference to a formula.
func (f *live) mayComeToHold() bool {
	return f != nil && slices.ContainsFunc(f.inputs, func(in input) bool { return in.scheduled })
}

func (c *chooser) watchConditions() {
	n := c.node
	for at, way := range c.ways {
		if way.while == nil {
			continue
		}
		if way.while.isPersonal && n.passing && len(c.ways) > 1 {
			c.cursors[at].keepList()
		}
		c.sim.watch(way.while, func() {
			if n.waiting > 0 {
				if way.while.isPersonal {
					c.cursors[at].rewind()
				}
				n.tellFollowers()
				c.sim.unsettle(n)
			}
		})
	}
	n.lineWait = chosenWait{n.lineWait, c}
}

// chosenWait is the wait of those who have chosen their links, and may be waiting on a while.
type chosenWait struct {
	wait
	*chooser
}

// mostSampled is how far down a line one is sought to stand for all who pass each other.
const mostSampled = 64

func (w chosenWait) one(t tracer) *entity {
	e := w.node.strand.first
	if w.node.passing {
		for range t.anyOf(min(w.node.waiting, mostSampled)) {
			e = e.next
		}
	}
	return e
}

// condition is the first link that the entity has chosen and that has a while, or nil.
func (w chosenWait) condition(e *entity) *link {
	for at, l := range w.node.links {
		if w.ways[at].while != nil && w.chose(e, l) {
			return l
		}
	}
	return nil
}

func (w chosenWait) obstacle(t tracer, e *entity) obstacle {
	if !w.node.passing {
		e = w.node.first()
	}
	if slices.ContainsFunc(w.node.links, e.accepts) {
		return w.wait.obstacle(t, e)
	}
	if l := w.condition(e); l != nil {
		return obstacle{owner: w.node.owner, reason: result.Unmet, via: l}
	}
	l := w.node.links[slices.Index(w.of(e), true)] // All that it chose are off shift.
	return obstacle{owner: l.dest.servedBy().owner, reason: result.OffShift, via: l}
}

func (w chosenWait) closure(t tracer) obstacle {
	o := w.wait.closure(t)
	o.next = w.one(t)
	return o
}

func (w chosenWait) heldBy(j *jam, e *entity, visit func(vertex)) bool {
	return w.condition(e) == nil && w.wait.heldBy(j, e, visit)
}

func (w chosenWait) couldEnd() bool {
	return slices.ContainsFunc(w.ways, func(way wayPlan) bool { return way.while.mayComeToHold() }) || w.wait.couldEnd()
}
