package canvas

import (
	"fmt"
	"testing"

	"sluice/engine/model"
	"sluice/internal/condition"
	"sluice/internal/dispatch"
	"sluice/internal/edit"
)

const plainLinks = "arrivals>entry entry>queue queue>process process>exit"

func balkAt(d *Document, most string) {
	d.Do(edit.Balk("", func(id string) model.Formula {
		if most == "" {
			return ""
		}
		return condition.LineOver(id, most)
	}, "queue"))
}

func TestBalkingBringsItsExitAndTakesItAway(t *testing.T) {
	d := line()
	plain := d.Model().Behaviour()
	wantSaid(t, oneStep(t, d, func() { balkAt(d, "5") }), "Walked away")
	wantLinks(t, d, plainLinks+" queue>walked_away:overflow")
	wantValue(t, d, "queue.capacity", `"unlimited"`)
	wantSound(t, d)

	set(t, d, "queue.capacity", "9")
	set(t, d, "queue.capacity", `"unlimited"`)
	wantValue(t, d, "queue.to.walked_away.if", `"count(queue)>5"`)
	d.Edit("", func(m *model.Model) { m.Node("queue").Capacity = nil })
	oneStep(t, d, func() { balkAt(d, "") })
	wantEqual(t, "behaviour", d.Model().Behaviour(), plain)
}

func TestALinkWithAConditionNeedsNoPatience(t *testing.T) {
	d := line()
	balkAt(d, "5")
	d.Edit("", func(m *model.Model) { m.Links[4].Role, m.Links[4].While = model.Renege, "free(process) = 0" })
	wantValue(t, d, "queue.patience", "null")
	wantSound(t, d)
	d.Edit("", func(m *model.Model) { m.Links[4].While = "" })
	wantLinks(t, d, plainLinks)
}

func TestRulesOfOrderBringTheirAttributesAndTakeThemAway(t *testing.T) {
	d := line()
	plain := d.Model().Behaviour()
	for _, order := range []model.Discipline{dispatch.ShortestJob, dispatch.EarliestDue, dispatch.ShortestJob, model.LIFO, dispatch.Lowest, model.FIFO} {
		oneStep(t, d, func() { d.Do(edit.OrderLines(order, "queue")) })
		wantEqual(t, "order", dispatch.Of(d.Model(), d.Model().Node("queue")), order)
		wantSound(t, d)
		switch order {
		case dispatch.ShortestJob:
			wantValue(t, d, "process.time", `"work"`)
			wantValue(t, d, "work.value", `{"dist":"triangular","min":2,"mode":4,"max":6}`)
		case dispatch.EarliestDue:
			wantValue(t, d, "due.value", `"now+60"`)
			wantEqual(t, "attributes", len(d.Model().Attributes), 1)
		}
	}
	wantEqual(t, "behaviour", d.Model().Behaviour(), plain)
}

func TestAnAttributeThatIsReadElsewhereStays(t *testing.T) {
	d := line()
	d.Do(edit.OrderLines(dispatch.ShortestJob, "queue"))
	set(t, d, "process.to.exit.set", `["priority = work"]`)
	d.Do(edit.OrderLines(model.FIFO, "queue"))
	wantValue(t, d, "process.time", `"work"`)
	wantSound(t, d)
}

func TestShortestJobFirstNeedsAProcess(t *testing.T) {
	d, said := row(model.Queue), ""
	d.OnNotice(func(text string) { said = text })
	d.Do(edit.OrderLines(dispatch.ShortestJob, "queue"))
	wantSaid(t, said, "to a Process first")
	wantEqual(t, "undo", d.CanUndo(), false)
}

func TestStockWorksAsItIsAdded(t *testing.T) {
	d := line()
	oneStep(t, d, func() { d.Do(edit.AddStock("process")) })
	wantValue(t, d, "stock.stock", `{"reorder_at":20,"up_to":50,"lead":60}`)
	set(t, d, "process.needs.0.units", "0.5")
	set(t, d, "queue.adds", `{"stock": 1}`)
	wantSound(t, d)
	oneStep(t, d, func() { d.Do(edit.MakeStock("stock", false)) })
	wantValue(t, d, "process.needs", `[{"resource":"stock","units":1}]`)
	wantSound(t, d)
}

func TestMeasuresAndGroupsSurviveEdits(t *testing.T) {
	d := line()
	d.Select(Selection{Nodes: []string{"exit", "queue"}})
	oneStep(t, d, func() { d.Do(edit.MeasureSelection) })
	d.Do(edit.Group(edit.Selection{Nodes: []string{"queue", "process"}}))
	d.Do(edit.Group(edit.Selection{Nodes: []string{"process", "exit"}}))
	d.Select(Selection{Nodes: []string{"process"}})
	d.Duplicate()
	d.Edit("", func(m *model.Model) { m.Node("process_2").Label = "Other" })
	d.Delete()
	d.Tidy()
	wantValue(t, d, "queue_to_exit.from", `"queue"`)
	wantEqual(t, "groups", fmt.Sprint(d.Model().Groups), "[{group Group [queue] false} {group_2 Group 2 [process exit] false}]")
	wantSound(t, d)
}
