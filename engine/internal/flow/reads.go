package flow

import (
	"math"

	"sluice/engine/kernel"
	"sluice/internal/formula"
)

// What the names in a formula stand for.

func (c compiler) read(t *formula.Term) formula.Func[*values] {
	switch t.Op {
	case formula.Named:
		return readName(c.nameOf(t))
	case "type":
		return func(v *values) float64 { return float64(v.entity.typ + 1) }
	case "priority":
		return func(v *values) float64 { return v.sim.priorityOf(v.entity) }
	case "age":
		return func(v *values) float64 { return (v.sim.Now() - v.entity.created).Units() }
	case "number":
		return func(v *values) float64 { return float64(v.entity.number) }
	case "piece":
		c.formulas.readsPiece = true
		return func(v *values) float64 { return float64(v.sim.families.pieceOf(v.entity)) }
	case "size":
		return overCompany("total", func(*values) float64 { return 1 })
	case "now":
		return func(v *values) float64 { return v.sim.Now().Units() }
	case "hour", "weekday":
		return c.readCalendar(t.Op)
	case "count":
		return c.readCount(t.Args)
	}
	owner := c.nameOf(t.Args[0])
	if owner.Sort == formula.Resource {
		return readResource(t.Op, owner.Index)
	}
	return readPlaces(t.Op, owner.Index)
}

// overCompany works a formula out on an entity and on all who go with it.
func overCompany(op formula.Op, each formula.Func[*values]) formula.Func[*values] {
	join := map[formula.Op]func(a, b float64) float64{"largest": math.Max, "smallest": math.Min}[op]
	return func(v *values) float64 {
		own, all, first := v.entity, 0.0, true
		v.sim.company.each(own, func(e *entity) {
			if value := each(v.on(e)); join == nil || first {
				all, first = all+value, false
			} else {
				all = join(all, value)
			}
		})
		v.on(own)
		return all
	}
}

func (c compiler) nameOf(t *formula.Term) formula.Name {
	name, _ := c.names().Find(t.ID, t.Of)
	return name
}

func readName(name formula.Name) formula.Func[*values] {
	switch at := name.Index; name.Sort {
	case formula.Attribute:
		return func(v *values) float64 { return v.slab[v.row+at] }
	case formula.Variable:
		return func(v *values) float64 { return v.variables[at].value }
	default: // a type
		return func(*values) float64 { return float64(at + 1) }
	}
}

// readCalendar works in billionths of a second, so that an hour begins exactly.
func (c compiler) readCalendar(op formula.Op) formula.Func[*values] {
	const hour, day, week = 3600 * kernel.Unit, 24 * 3600 * kernel.Unit, 7 * 24 * 3600 * kernel.Unit
	seconds, _ := c.Model.Run.StartClock()
	start, unit := kernel.FromUnits(seconds), kernel.Time(c.Model.TimeUnit.Seconds())
	sinceMonday := func(v *values) kernel.Time { return (start + v.sim.Now()%(week/unit)*unit) % week }
	if op == "hour" {
		return func(v *values) float64 { return float64(sinceMonday(v)%day) / float64(hour) }
	}
	return func(v *values) float64 { return float64(sinceMonday(v)/day + 1) }
}

func (c compiler) readCount(ids []*formula.Term) formula.Func[*values] {
	nodes := make([]int, len(ids))
	for i, id := range ids {
		nodes[i] = c.nodeAt[id.ID]
	}
	return func(v *values) float64 {
		inside := 0
		for _, i := range nodes {
			n := &v.sim.nodes[i]
			if inside += n.inside; n.conduct == exits && v.entity != nil && v.entity.node == n {
				inside++ // An Exit keeps no count of the one who is passing through.
			}
		}
		return float64(inside)
	}
}

func readPlaces(op formula.Op, at int) formula.Func[*values] {
	return func(v *values) float64 {
		switch n := &v.sim.nodes[at]; {
		case op == "down" && !n.isDown():
			return float64(n.broken())
		case op == "free" && n.barred:
			return 0
		case n.capacity == unlimited:
			return math.Inf(1)
		case op == "free":
			return float64(n.free())
		default:
			return float64(n.capacity)
		}
	}
}

func readResource(op formula.Op, at int) formula.Func[*values] {
	switch op {
	case "uses":
		return func(v *values) float64 { return float64(v.sim.depot.usedBy(v.entity, at)) }
	case "free":
		return func(v *values) float64 {
			r := &v.sim.depot.resources[at]
			return r.amountOf(max(0, r.Units()-r.Used()))
		}
	}
	return func(v *values) float64 {
		r := &v.sim.depot.resources[at]
		return r.amountOf(r.Units())
	}
}
