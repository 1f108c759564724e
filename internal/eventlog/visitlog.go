package eventlog

import (
	"cmp"
	"slices"

	"sluice/engine/model"
	"sluice/internal/table"
)

func isVisitLog(sheet *table.Sheet) bool {
	return !slices.ContainsFunc([]string{"replication", "entity", "node", "entered", "started", "ready", "left"}, func(heading string) bool {
		return headed(sheet, heading) == nil
	})
}

func headed(sheet *table.Sheet, heading string) *table.Column {
	for _, c := range sheet.Columns {
		if headingKey(c.Name) == heading {
			return c
		}
	}
	return nil
}

// visitUnit is the unit that a visit log for people to read names in its column of waits, or nothing.
func visitUnit(sheet *table.Sheet) model.TimeUnit {
	for _, c := range sheet.Columns {
		if unit, named := c.Unit(); named && c.Mentions("wait") {
			return unit
		}
	}
	return ""
}

// originals gives the entity that each copy was split from. A copy's first visit has the
// node and the times of a later visit of another, at a node where most first visits are like that.
func originals(sheet *table.Sheet) map[string]string {
	type visit struct{ node, entered, started, ready string }
	replication, entity := headed(sheet, "replication"), headed(sheet, "entity")
	node, entered, started, ready := headed(sheet, "node"), headed(sheet, "entered"), headed(sheet, "started"), headed(sheet, "ready")
	each := func(do func(id string, v visit, isFirst bool)) {
		met := map[string]bool{}
		for row := 0; row < sheet.Len() && replication.Cell(row) == replication.Cell(0); row++ {
			id := entity.Cell(row)
			do(id, visit{node.Cell(row), entered.Cell(row), started.Cell(row), ready.Cell(row)}, !met[id])
			met[id] = true
		}
	}
	newcomers, of := map[visit][]string{}, map[string]string{}
	each(func(id string, v visit, isFirst bool) {
		if isFirst {
			newcomers[v] = append(newcomers[v], id)
		}
	})
	entrances := map[string]int{} // by node: how many more begin there alone than beside another
	for v := range newcomers {
		entrances[v.node]++
	}
	beside := map[visit]string{}
	each(func(id string, v visit, isFirst bool) {
		if !isFirst && newcomers[v] != nil && beside[v] == "" {
			beside[v] = id
			entrances[v.node] -= 2
		}
	})
	each(func(id string, v visit, isFirst bool) {
		if original := beside[v]; isFirst && original != "" && entrances[v.node] < 0 {
			of[id] = cmp.Or(of[original], original)
		}
	})
	return of
}

// timedVisits tells the rows of a visit log that are activities: those of the
// first replication, at nodes where some stay takes time.
func (c *cleaner) timedVisits() func(row int) bool {
	replication, node := headed(c.sheet, "replication"), headed(c.sheet, "node")
	started, ready := headed(c.sheet, "started"), headed(c.sheet, "ready")
	timed, several := map[string]bool{}, false
	for row := range c.sheet.Len() {
		if ready.Cell(row) != "" && ready.Cell(row) != started.Cell(row) {
			timed[node.Cell(row)] = true
		}
		several = several || replication.Cell(row) != replication.Cell(0)
	}
	c.note("This is a visit log. Nodes where no stay takes time, such as Queues and Exits, are not activities.")
	if several {
		c.note("Only replication %s is read, since each has a clock of its own.", replication.Cell(0))
	}
	return func(row int) bool {
		return replication.Cell(row) == replication.Cell(0) && timed[node.Cell(row)] && ready.Cell(row) != ""
	}
}
