package inspector

import (
	"testing"

	"sluice/canvas"
	"sluice/engine/model"
)

func TestARouteIsPastedAndThenTyped(t *testing.T) {
	const key = "type gear.route"
	u := open(t, model.New())
	u.tap("routes/fold")
	clipboard().SetContent("Gear\t1\tSaw\tsoon")
	u.tap("routes/paste")
	u.says("Row 1")
	clipboard().SetContent("Gear\t1\tSaw\t5\nGear\t2\tDrill\t2")
	u.tap("routes/paste")
	u.enter(key+"/0.time", "90 s")
	u.tap(key + "/add")
	u.menu(0)
	u.tap(key + "/2/menu")
	u.menu(1)
	u.choose(key+"/0.to", "Drill")
	u.tap(key + "/2/menu")
	u.menu(0)
	u.choose(key+"/2.time.dist", "Exponential")
	u.has("gear.route", `[{"to":"drill_line","time":1.5},{"to":"saw_line","time":1.5},{"to":"drill_line","time":{"dist":"exponential","mean":2}}]`)
	u.canRun()

	u.paste(key+"/0.time", "Saw\t3\nPaint\t4")
	u.has("gear.route", `[{"to":"saw_line","time":3},{"to":"paint_line","time":4}]`)
	u.canRun()
	u.doc.Undo()
	u.doc.Select(canvas.Selection{})
	u.says("3 steps")
}
