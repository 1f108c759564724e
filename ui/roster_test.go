//go:build cgo || ci

package ui

import (
	"strings"
	"testing"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/uitest"
)

func bankWithLunch(t *testing.T) *model.Model {
	m := uitest.With(t, uitest.With(t, uitest.Bank(t), "run.length", "180"), "run.warmup", "0")
	return uitest.With(t, m, "tellers.capacity", `{"steps":[{"at":0,"value":2},{"at":60,"value":0},{"at":90,"value":3}]}`)
}

func TestARosterIsFoundFromShiftsAndApplied(t *testing.T) {
	r := rigOf(t, bankWithLunch(t))
	r.doc.Select(canvas.Selection{Nodes: []string{"tellers"}})
	r.Click("Find the roster…")
	r.typeBeside("Serve", "100%")
	r.Expect("must be above 0% and below 100%")
	r.typeBeside("Serve", "85")
	r.Click("Find the roster")
	r.await("To serve 85% within 5 min in every period takes 9 staff-hours of Tellers, 2.5 more than today.")

	before := r.doc.Model()
	r.Click("Apply the roster")
	r.expectValue("tellers.capacity", `{"steps":[{"at":0,"value":3}]}`)
	if r.Expect("The model has this roster."); r.Shows("out of date") {
		t.Error("applying the roster makes it stale")
	}
	if kept := r.studies.Kept(); len(kept) != 1 || !strings.Contains(kept[0].Section().Lead, "9 staff-hours") {
		t.Errorf("the report would have %v", kept)
	}
	if r.doc.Undo(); r.doc.Model() != before {
		t.Error("applying is more than one undo step")
	}
	r.set("tellers.capacity", "+=1")
	r.await("This study is out of date")
}

func TestASweepVariesARosterAsARoster(t *testing.T) {
	r := rigOf(t, bankWithLunch(t))
	r.menu("Sweep a value")
	r.Expect("Now up to 3 by shift. Tries -1, +0, +1, +2 on every shift.")
	r.typeBeside("Add a value", "5")
	r.Expect("follows shifts")
	r.typeBeside("Add a value", "*=1 to 2 by 0.5")
	r.Expect("Tries ×1, ×1.5, ×2.")
	r.Click("Run the sweep")
	r.await("Tellers capacity (× 2)")
}

func TestTheBestRelativeChangeIsAppliedOnce(t *testing.T) {
	r := rigOf(t, uitest.With(t, steadyBank(t), "tellers.capacity", `{"steps":[{"at":0,"value":2}]}`))
	r.menu("Search for the best")
	r.Click("Find the best")
	r.await("Tellers capacity (1 more on every shift)")
	r.Click("Apply the best")
	r.expectValue("tellers.capacity", `{"steps":[{"at":0,"value":3}]}`)
	r.Expect("The model has these values.")
}

func TestASearchFirstOffersAWholeRosterWithItsCost(t *testing.T) {
	servers, units := bankWithLunch(t), bankWithLunch(t)
	desks := units.Node("tellers")
	units.Resources = []model.Resource{{ID: "clerks", Units: desks.Places()}}
	desks.Capacity, desks.Needs = &model.Capacity{Count: 9}, []model.Need{{Resource: "clerks", Units: 1}}
	for _, m := range []*model.Model{servers, units} {
		r := rigOf(t, m)
		r.menu("Search for the best")
		r.Expect("Tries -1, +0, +1, +2 on every shift.", "COST OF EACH")
	}
}
