package flow

import (
	"slices"
	"strconv"

	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
)

// Where routing is by route, an entity takes a link to the next step of its
// type's route, and that step begins. A node's time may be that of the step.

type routesPlan struct {
	steps     [][]stepPlan // by type
	isStation []bool       // by node: it is a step of some route
}

type stepPlan struct {
	to   int
	time timePlan
}

func compileRoutes(c compiler) builder {
	if !slices.ContainsFunc(c.types, func(t model.Type) bool { return t.Route != nil }) &&
		c.nodesWith(func(n *model.Node) bool { return n.Routing == model.ByRoute }) == nil {
		return nil
	}
	p := &routesPlan{steps: make([][]stepPlan, len(c.types)), isStation: make([]bool, len(c.nodes))}
	for i, t := range c.types {
		for at, step := range t.Steps() {
			origin := inItem("type", t.ID, "route."+strconv.Itoa(at)+".time")
			p.steps[i] = append(p.steps[i], stepPlan{c.nodeAt[step.To], c.time(step.Time, origin)})
			p.isStation[c.nodeAt[step.To]] = true
		}
	}
	return p.build
}

// routes follows every entity along its route.
type routes struct {
	*routesPlan
	begun perEntity[int] // steps
	times [][]drawer     // by type and step
}

func (p *routesPlan) build(s *Sim) {
	r := &routes{routesPlan: p, times: make([][]drawer, len(p.steps))}
	s.routes = r
	for typ, steps := range p.steps {
		for _, step := range steps {
			r.times[typ] = append(r.times[typ], s.drawer(step.time))
		}
	}
	restart := func(e *entity) { *r.begun.of(e) = 0 }
	for i := range s.links {
		switch l, plan := &s.links[i], &s.plan.Model.Links[i]; {
		case plan.Become != "":
			l.add(restart)
		case l.from.Routing == model.ByRoute && plan.Role == model.Ordinary:
			l.add(r.beginStep)
		}
	}
	s.add(runHooks{retire: restart, imitate: func(piece, of *entity) { *r.begun.of(piece) = *r.begun.of(of) }, story: r.tell})
}

func (r *routes) beginStep(e *entity) {
	begun := r.begun.of(e)
	*begun = min(*begun+1, len(r.steps[e.typ]))
}

// nextStation is none if the entity has no steps left.
func (r *routes) nextStation(e *entity) int {
	if steps, begun := r.steps[e.typ], *r.begun.of(e); begun < len(steps) {
		return steps[begun].to
	}
	return none
}

// leadsOn reports whether a link leads to the entity's next step or, with none left, away from all routes.
func (r *routes) leadsOn(e *entity, l *link) bool {
	if next := r.nextStation(e); next != none {
		return l.dest.index == next
	}
	return !r.isStation[l.dest.index]
}

// stepTime draws the time of the step in hand. Without routes there is none.
func (r *routes) stepTime(s *Sim, e *entity) float64 {
	if r == nil || *r.begun.of(e) == 0 || !r.times[e.typ][*r.begun.of(e)-1].Exist() {
		stopOn(s.errorf("the time of %s is the step's, but entity %d, of type %q, has no step in hand with a time; give its route one",
			e.node.describe(), e.number, s.plan.types[e.typ].ID))
	}
	return r.times[e.typ][*r.begun.of(e)-1].time(e)
}

func (r *routes) tell(e *entity, story *result.Story, _ kernel.Time) { story.Step = *r.begun.of(e) }
