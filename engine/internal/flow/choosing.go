package flow

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/trait"
)

// In a node with conditions, live weights or routing by route, each entity
// decides for itself which links it accepts, once, as it becomes ready. They are
// narrowed by type, then by its route, then by if, then by weight.

type chooserPlan struct {
	node    int
	ways    []wayPlan // by link out
	byRoute bool
	byTable bool
}

type wayPlan struct {
	test, while *live     // nil if it has none
	weights     []float64 // by type, if the node routes by table
	formulas    []*live   // by type, in place of a weight
}

func (w wayPlan) isConditional() bool { return w.test != nil || w.while != nil }

// isSifted reports whether a node's entities must choose one by one. In a model
// with conditions that is also wherever a type could come and find no way out,
// since no check can rule that out before the run.
func (c compiler) isSifted(p *nodePlan) bool {
	ranked := p.OrderBy != "" || p.urgent && c.setsPriority
	if slices.ContainsFunc(c.graph.Out(p.ID), c.isAskedInLine) || p.Routing == model.ByRoute || p.Routing == model.ToAll || ranked && p.passing {
		return true
	}
	byTable := c.graph.Routing(p.ID) == model.ByTable
	return c.conditional && p.Kind != model.Arrivals && len(p.out) > 0 && slices.ContainsFunc(c.types, func(t model.Type) bool {
		return !slices.ContainsFunc(p.out, func(i int) bool {
			return c.Model.Links[i].Admits(t.ID) && (!byTable || c.Model.Links[i].WeightFor(t.ID) > 0)
		})
	})
}

// isAskedInLine reports whether a link has a formula for those who are ready, or has them make offers.
func (c compiler) isAskedInLine(link int) bool {
	to := c.Model.Links[link].To
	return c.graph.Node(to).Collect != nil && !c.onFiles[to] || c.hasCondition(link)
}

func (c compiler) hasCondition(link int) bool {
	l := &c.Model.Links[link]
	hasFormula := func(t model.Type) bool { return trait.LiveWeight(l, t.ID) != "" }
	return l.Role != model.Overflow && c.graph.Conditional(l.From) && (l.If != "" || l.While != "" || slices.ContainsFunc(c.types, hasFormula))
}

func compileChoosing(c compiler) builder {
	var plans []*chooserPlan
	widest := 0
	for i := range c.nodes {
		if p := &c.nodes[i]; p.sifted {
			plans, widest = append(plans, c.chooser(p)), max(widest, len(p.out))
		}
	}
	if plans == nil {
		return nil
	}
	return func(s *Sim) {
		s.choosers = make(map[int]*chooser, len(plans))
		all := &choices{sim: s, width: widest, weights: make([]float64, widest)}
		for _, p := range plans {
			n := &s.nodes[p.node]
			ch := &chooser{choices: all, chooserPlan: p, node: n, cursors: slices.Repeat([]cursorInLine{{node: n}}, len(p.ways))}
			n.sifter, n.special, s.choosers[p.node] = ch, true, ch
			ch.watchConditions()
		}
	}
}

func (c compiler) chooser(p *nodePlan) *chooserPlan {
	plan := &chooserPlan{node: p.index, byRoute: p.Routing == model.ByRoute, byTable: c.graph.Routing(p.ID) == model.ByTable}
	if p.selective = true; plan.byTable {
		p.routing = firstOpen // It accepts only the link that it draws.
	}
	for _, i := range p.out {
		l := &c.Model.Links[i]
		way := wayPlan{test: c.live(l.If, c.inLink(i, "if")), while: c.live(l.While, c.inLink(i, "while"))}
		if plan.byTable {
			way.weights, way.formulas = c.weights(i)
		}
		plan.ways, p.fickle = append(plan.ways, way), p.fickle || way.while != nil
	}
	p.pushes = p.pushes || p.fickle
	return plan
}

func (c compiler) weights(link int) (weights []float64, formulas []*live) {
	l := &c.Model.Links[link]
	for i, t := range c.types {
		var f *live
		switch {
		case l.Weight != nil && l.Weight.ByType != nil:
			f = c.live(trait.LiveWeight(l, t.ID), c.inLink(link, "weight").within(t.ID))
		case i == 0:
			f = c.live(trait.LiveWeight(l, t.ID), c.inLink(link, "weight"))
		default:
			f = formulas[0]
		}
		weights, formulas = append(weights, l.WeightFor(t.ID)), append(formulas, f)
	}
	return weights, formulas
}

// choices holds what each ready entity has decided.
type choices struct {
	sim     *Sim
	slab    []bool // for each entity, by link out of its node
	width   int
	weights []float64 // reused
}

func (c *choices) of(e *entity) []bool { return c.slab[int(e.ID)*c.width:][:c.width] }

type chooser struct {
	*choices
	*chooserPlan
	node    *node
	cursors []cursorInLine // by link out, if entities may pass each other
}

// blank is the entity's choices, before it has made any.
func (c *chooser) blank(e *entity) []bool {
	if short := len(c.sim.entities)*c.width - len(c.slab); short > 0 {
		c.slab = append(c.slab, make([]bool, short)...)
	}
	open := c.of(e)[:len(c.ways)]
	clear(open)
	return open
}

// assign decides for an entity.
func (c *chooser) assign(e *entity, linkOut int) { c.blank(e)[linkOut] = true }

func (c *chooser) decide(e *entity) {
	open := c.blank(e)
	for at, l := range c.node.links {
		admits := c.sim.plan.links[l.index].admits
		open[at] = (admits == nil || admits[e.typ]) && (!c.byRoute || c.sim.routes.leadsOn(e, l))
	}
	c.narrowByTests(e, open)
	if c.byTable {
		c.drawByWeight(e, open)
	}
	if !slices.Contains(open, true) {
		stopOn(c.sim.errorf("entity %d, of type %q, has no way out of %s: %s", e.number, c.sim.plan.types[e.typ].ID, c.node.describe(), c.remedy(e)))
	}
}

// narrowByTests leaves the links whose if holds or, if none does, those with no if.
func (c *chooser) narrowByTests(e *entity, open []bool) {
	anyHolds := false
	for at := range c.ways {
		if test := c.ways[at].test; test != nil && open[at] {
			open[at] = c.sim.holds(test, e)
			anyHolds = anyHolds || open[at]
		}
	}
	for at := 0; anyHolds && at < len(open); at++ {
		open[at] = open[at] && c.ways[at].test != nil
	}
}

func (c *chooser) drawByWeight(e *entity, open []bool) {
	weights := c.weights[:len(open)]
	for at := range c.ways {
		switch way := &c.ways[at]; {
		case !open[at]:
			weights[at] = 0
		case way.formulas[e.typ] != nil:
			weights[at] = c.sim.amount(way.formulas[e.typ], e)
		default:
			weights[at] = way.weights[e.typ]
		}
	}
	clear(open)
	if at, found := c.node.routeDraws.Pick(weights); found {
		open[at] = true
	}
}

func (c *chooser) remedy(e *entity) string {
	if c.byRoute {
		if next := c.sim.routes.nextStation(e); next != none {
			return "no link that it may take leads to its next step, " + c.sim.nodes[next].describe() + "; add one"
		}
	}
	if slices.ContainsFunc(c.ways, func(w wayPlan) bool { return w.test != nil }) {
		return "no condition holds for it; add a link with none, to be taken otherwise"
	}
	return "give it a link that admits it, with a weight above 0"
}

func (c *chooser) chose(e *entity, l *link) bool { return c.of(e)[l.outAt] }

func (c *chooser) accepts(e *entity, l *link) bool {
	while := c.ways[l.outAt].while
	return c.chose(e, l) && l.admit(e) && (while == nil || c.sim.holds(while, e))
}

func (c *chooser) joined(e *entity) {
	for at := 0; c.node.passing && at < len(c.cursors); at++ {
		if c.of(e)[at] {
			c.cursors[at].joined(e)
		}
	}
}

func (c *chooser) leaving(e *entity) {
	for at := 0; c.node.passing && at < len(c.cursors); at++ {
		c.cursors[at].leaving(e, c.of(e)[at])
	}
}

func (c *chooser) firstToAccept(l *link) *entity {
	if while := c.ways[l.outAt].while; c.node.waiting == 0 || while != nil && !while.isPersonal && !c.sim.holds(while, nil) {
		return nil
	}
	return c.cursors[l.outAt].find(func(e *entity) bool { return c.accepts(e, l) })
}

func (c *chooser) lookAgain() {
	for at := range c.cursors {
		c.cursors[at].rewind()
	}
}
