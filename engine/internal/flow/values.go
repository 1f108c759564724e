package flow

import (
	"slices"
	"strconv"

	"sluice/engine/internal/random"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/formula"
)

// Each entity carries its attributes in a slab beside the entities. Nodes and
// links set them, and variables, and the entity's priority.

// values is what formulas are worked out in, in one replication.
type values struct {
	sim    *Sim
	entity *entity // that is being read, or nil
	row    int     // where its attributes begin in the slab

	slab      []float64 // for each entity its attributes, and then any priority of its own
	width     int
	variables []variable
	streams   []random.Stream
	scratch   []float64
}

func (s *Sim) buildValues() {
	p := s.plan
	s.values = values{sim: s, width: len(p.Model.Attributes), scratch: make([]float64, p.formulas.scratch)}
	if p.setsPriority {
		s.values.width++
	}
	for _, key := range p.formulas.streams {
		s.values.streams = append(s.values.streams, s.streamNamed(key))
	}
}

// on turns to an entity, or with nil to none.
func (v *values) on(e *entity) *values {
	if v.entity = e; e != nil {
		v.row = int(e.ID) * v.width
	}
	return v
}

// of is the entity's row of the slab.
func (v *values) of(e *entity) []float64 { return v.slab[int(e.ID)*v.width:][:v.width] }

// newRow makes room for an entity that has just been spawned.
func (v *values) newRow(e *entity) []float64 {
	if short := len(v.sim.entities)*v.width - len(v.slab); short > 0 {
		v.slab = append(v.slab, make([]float64, short)...)
	}
	return v.of(e)
}

func (s *Sim) priorityOf(e *entity) float64 {
	if s.plan.setsPriority {
		return s.values.of(e)[s.values.width-1]
	}
	return float64(s.plan.types[e.typ].Priority)
}

// resetPriority gives an entity that of its type.
func (s *Sim) resetPriority(e *entity) {
	if s.plan.setsPriority {
		s.values.of(e)[s.values.width-1] = float64(s.plan.types[e.typ].Priority)
	}
}

func compileAttributes(c compiler) builder {
	attributes := c.Model.Attributes
	if len(attributes) == 0 && !c.setsPriority {
		return nil
	}
	plans := make([]timePlan, len(attributes))
	for i, a := range attributes {
		plans[i] = c.partialTime(a.Value, inItem("attribute", a.ID, "value"))
	}
	sources := c.nodesWith(func(n *model.Node) bool { return n.Kind == model.Arrivals })
	return func(s *Sim) {
		draws := make([]drawer, len(plans))
		for i, p := range plans {
			draws[i] = s.drawer(p)
		}
		for _, p := range sources {
			from := s.nodes[p.index].arrivals
			from.endow = func(e *entity) { s.endow(e, draws, from) }
		}
		s.add(runHooks{imitate: func(piece, of *entity) { copy(s.values.newRow(piece), s.values.of(of)) }, story: s.tellValues})
	}
}

// endow gives a new entity its values. One from its Arrivals' table takes the place of a draw.
func (s *Sim) endow(e *entity, draws []drawer, from *source) {
	own := s.values.newRow(e)
	s.resetPriority(e)
	for i := range draws {
		if given, has := from.given(i); has {
			own[i] = given
		} else {
			own[i] = draws[i].number(e)
		}
	}
}

func (s *Sim) tellValues(e *entity, story *result.Story, _ kernel.Time) {
	for i, a := range s.plan.Model.Attributes {
		story.Values = append(story.Values, result.Value{ID: a.ID, Value: s.values.of(e)[i]})
	}
	if s.plan.setsPriority {
		story.Values = append(story.Values, result.Value{ID: "priority", Value: s.priorityOf(e)})
	}
}

// assignment is one line of a set.
type assignment struct {
	value    *live
	at       int // among the variables, or in the entity's row
	variable bool
}

func (c compiler) assignments(lines []model.Formula, at origin) (all []assignment) {
	for i, line := range lines {
		term, _ := formula.ParseAssignment(string(line))
		a := assignment{value: c.liveTerm(string(line), term.Args[1], at.within(strconv.Itoa(i))), at: len(c.Model.Attributes)}
		if name, isValue := c.names().Find(term.Args[0].ID, formula.Value); isValue {
			a.at, a.variable = name.Index, name.Sort == formula.Variable
		}
		all = append(all, a)
	}
	return all
}

func compileSetting(c compiler) builder {
	type setter struct {
		at    int
		lines []assignment
	}
	var nodes, links []setter
	for _, p := range c.nodesWith(func(n *model.Node) bool { return len(n.Set) > 0 }) {
		nodes = append(nodes, setter{p.index, c.assignments(p.Set, inNode(p.Node, "set"))})
	}
	for i := range c.Model.Links {
		if lines := c.Model.Links[i].Set; len(lines) > 0 {
			links = append(links, setter{i, c.assignments(lines, c.inLink(i, "set"))})
		}
	}
	if nodes == nil && links == nil {
		return nil
	}
	return func(s *Sim) {
		for _, n := range nodes {
			s.nodes[n.at].add(nodeHooks{enter: func(e *entity) { s.assign(n.lines, e) }, acts: true})
		}
		for _, l := range links {
			s.links[l.at].add(func(e *entity) { s.assign(l.lines, e) })
		}
	}
}

func (s *Sim) assign(lines []assignment, e *entity) {
	for _, a := range lines {
		if value := s.value(a.value, e); a.variable {
			s.values.variables[a.at].set(s.Now(), value)
		} else {
			s.values.of(e)[a.at] = value
		}
	}
}

// setsPriority reports whether an entity's priority can differ from its type's.
func setsPriority(m *model.Model) bool {
	sets := func(line model.Formula) bool {
		term, _ := formula.ParseAssignment(string(line))
		return term.Args[0].Op == "priority"
	}
	return slices.ContainsFunc(m.Nodes, func(n model.Node) bool { return slices.ContainsFunc(n.Set, sets) }) ||
		slices.ContainsFunc(m.Links, func(l model.Link) bool { return slices.ContainsFunc(l.Set, sets) })
}
