package inspector

import (
	"testing"

	"sluice/canvas"
)

func TestAReorderPolicyInPlainWords(t *testing.T) {
	u := openClinic(t, "xray")
	u.tap("xray.needs/add")
	u.menu(2)
	u.canRun()
	u.enter("stock.units", "12.5")
	u.enter("stock.stock.reorder_at", "5")
	u.choose("stock.stock.size", "In lots of")
	u.shows("stock.stock.amount", "45")
	u.enter("stock.stock.amount", "8")
	u.enter("stock.stock.lead.value", "2 h")
	u.tap("stock.stock.review/fold")
	u.enter("stock.stock.review", "30")
	u.tap("stock.stock/costs/fold")
	u.enter("stock.stock.owing_cost", "6")
	u.enter("stock.stock.order_cost", "7")
	u.enter("stock.stock.unit_cost", "8")
	u.has("stock.units", "12.5")
	u.has("stock.stock", `{"reorder_at":5,"amount":8,"review":30,"lead":120,"owing_cost":0.1,"order_cost":7,"unit_cost":8}`)
	u.tap("stock.stock.reorders")
	u.canRun()

	u.pick("xray")
	for typed, want := range map[string]string{"0,25": "0.25", "3": "3", "poisson(2)": `"poisson(2)"`} {
		u.enter("xray.needs/stock.units", typed)
		u.has("xray.needs.0.units", want)
		u.canRun()
	}
	if u.lookFor("xray.needs/stock.until/keep") != nil {
		t.Error("stock can be kept until later")
	}
}

func TestAResourceBecomesStockAndBack(t *testing.T) {
	u := openClinic(t)
	u.doc.Select(canvas.Selection{Resource: "nurses"})
	u.tap("nurses.stock/fold")
	u.tap("nurses.stock/on")
	u.shows("nurses.stock.up_to", "3")
	u.canRun()
	u.tap("nurses.stock/on")
	u.has("nurses.stock", "null")
	u.has("nurses.units", "3")
}
