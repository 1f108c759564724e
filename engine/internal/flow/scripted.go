package flow

import (
	"cmp"
	"slices"

	"sluice/engine/kernel"
	"sluice/engine/model"
)

// An Arrivals with groups, whose gaps or sizes are formulas, works both out as each
// group comes, before any of it is created. One with a table gives each group a row.

// mostEmpty is how many groups in a row may be empty if nothing else would end the run.
const mostEmpty = 1 << 22

type scriptPlan struct {
	node    int
	rows    []int       // the position in the table of each time, in the order of the times
	types   []int       // by row, or nil
	columns [][]float64 // by attribute and row; nil for one that is drawn
}

func compileScripts(c compiler) builder {
	var plans []*scriptPlan
	for _, p := range c.nodesWith(func(n *model.Node) bool { return n.Kind == model.Arrivals }) {
		if p.With != nil {
			plans = append(plans, c.table(p))
		} else if p.source.every.formulas != nil && p.source.group.Exist() || p.source.group.formulas != nil {
			plans = append(plans, &scriptPlan{node: p.index})
		}
	}
	if plans == nil {
		return nil
	}
	return func(s *Sim) {
		comes := s.newEvent(arrivalRank, func(id int32) { s.arriveByScript(&s.nodes[id]) })
		for _, p := range plans {
			a := s.nodes[p.node].arrivals
			a.script, a.timer.Tag = &script{scriptPlan: p, came: none}, comes.Tag
		}
	}
}

func (c compiler) table(p *nodePlan) *scriptPlan {
	plan := &scriptPlan{node: p.index, rows: make([]int, len(p.Times))}
	for i := range plan.rows {
		plan.rows[i] = i
	}
	slices.SortStableFunc(plan.rows, func(a, b int) int { return cmp.Compare(p.Times[a], p.Times[b]) })
	for _, id := range p.With.Types {
		plan.types = append(plan.types, c.typeAt[id])
	}
	for _, a := range c.Model.Attributes {
		plan.columns = append(plan.columns, p.With.Values[a.ID])
	}
	return plan
}

type script struct {
	*scriptPlan
	came      int // groups, before the present one
	nextGroup kernel.Time
	empty     int // groups in a row
}

// given is the present group's value of an attribute, if the source has a table with one.
func (a *source) given(attribute int) (float64, bool) {
	if a.script == nil || a.script.columns == nil || a.script.columns[attribute] == nil {
		return 0, false
	}
	return a.script.columns[attribute][a.script.rows[a.script.came]], true
}

func (s *Sim) arriveByScript(n *node) {
	a := n.arrivals
	if a.inGroup == 0 {
		s.beginGroup(n, a)
	}
	members := a.inGroup
	if a.inGroup = max(0, members-1); a.inGroup > 0 {
		s.Set(&a.timer, s.Now())
	} else if a.script.nextGroup < s.plan.horizon {
		s.Set(&a.timer, a.script.nextGroup)
	}
	if members == 0 {
		s.drain.upkeepEvents++ // Nothing has happened to anybody.
		return
	}
	typ := a.nextType()
	if types := a.script.types; types != nil {
		typ = types[a.script.rows[a.script.came]]
	}
	e := s.create(n, typ)
	s.carry(e, s.enter(e, n))
}

func (s *Sim) beginGroup(n *node, a *source) {
	size := int64(1)
	if f := a.groups.formulaFor(nil); f != nil {
		size = int64(s.count(f, nil))
	} else if a.groups.Exist() {
		size = int64(a.groups.Draw(0))
	}
	a.inGroup = min(size, a.remaining)
	a.remaining -= a.inGroup
	if a.script.came, a.script.nextGroup = a.script.came+1, kernel.Never; a.remaining > 0 {
		a.script.nextGroup = a.after(s.Now())
	}
	if a.script.empty++; size > 0 {
		a.script.empty = 0
	} else if a.script.empty%auditEvery == 0 {
		stopOn(s.ctx.Err())
		if a.script.empty >= mostEmpty && (s.plan.horizon == kernel.Never || a.script.nextGroup == s.Now()) {
			stopOn(s.errorf("the groups of %s are always empty, so the run cannot end; give the run a length, and the gaps a time above 0", n.describe()))
		}
	}
}

// compileEmptyGroups is for a run with no length, whose last groups may all turn
// out empty. Its window closes at the last thing that happens to an entity, so it
// is summed up whenever only such arrivals are left.
func compileEmptyGroups(c compiler) builder {
	doubtful := c.nodesWith(func(n *model.Node) bool { return n.Kind == model.Arrivals && n.Every == nil })
	doubtful = slices.DeleteFunc(doubtful, func(p *nodePlan) bool { return p.source.group.formulas == nil })
	if len(doubtful) == 0 || c.horizon < kernel.Never {
		return nil
	}
	return func(s *Sim) {
		s.keepCalling(s.newChore(func() {
			others := s.eventsDue()
			for _, p := range doubtful {
				others -= oneIf(s.nodes[p.index].arrivals.timer.IsSet())
			}
			if others == 0 && s.Now() >= s.plan.warmup && !s.stopped {
				s.closeDrained()
			}
		}), true)
	}
}
