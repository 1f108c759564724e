package canvas

import (
	"fmt"
	"testing"

	"sluice/engine/model"
	"sluice/internal/dispatch"
	"sluice/internal/itinerary"
)

const shopTable = "Product\tStep\tStation\tTime\n" +
	"Gear\t2\tsaw\t90 s\nGear\t1\tPROCESS\t3\nShaft\t1\tSaw\t2\nShaft\t2\tprocess\t\nShaft\t3\tSaw\t1\n"

func pasteRoutes(t *testing.T, d *Document, cells string) (notices string) {
	t.Helper()
	notices = oneStep(t, d, func() {
		if err := d.PasteRoutes(cells); err != nil {
			t.Fatal(err)
		}
	})
	wantSound(t, d)
	return notices
}

func TestPastedRoutesBringAllThatTheyNeed(t *testing.T) {
	d := line()
	wantSaid(t, pasteRoutes(t, d, shopTable), "had no saw")
	wantLinks(t, d, plainLinks+" saw_line>saw process>saw_line saw>exit entry>saw_line saw>queue")
	wantValue(t, d, "gear.route", `[{"to":"queue","time":3},{"to":"saw_line","time":1.5}]`)
	wantValue(t, d, "shaft.route.1.time", `{"dist":"triangular","min":2,"mode":4,"max":6}`)
	wantValue(t, d, "arrivals.mix", `{"gear":1,"shaft":1}`)
	wantValue(t, d, "saw.time", `"step"`)
	wantEqual(t, "warnings", len(d.Model().Check()), 0)
	wantEqual(t, "the links of Gear", fmt.Sprint(itinerary.Links(d.Model(), d.Model().Types[0])), "[0 1 2 4 5 6]")

	pasteRoutes(t, d, "shaft\t1\tSaw\t2")
	wantLinks(t, d, plainLinks+" saw_line>saw process>saw_line saw>exit entry>saw_line")
}

func TestRoutesMakeAWholeModelOnAnEmptyCanvas(t *testing.T) {
	d := NewDocument(model.New())
	pasteRoutes(t, d, shopTable)
	wantEqual(t, "warnings", len(d.Model().Check()), 0)
}

func TestARouteGrowsAndShrinksStepByStep(t *testing.T) {
	d := line()
	d.AddType()
	wantSaid(t, oneStep(t, d, func() { d.AddStep("type_2", "") }), "now the route of Type 1")
	wantValue(t, d, "entity.route", `[{"to":"queue"}]`)
	wantSound(t, d)
	d.AddStep("type_2", "process")
	wantLinks(t, d, plainLinks+" process_2_line>process_2 entry>process_2_line process_2>queue")

	set(t, d, "type_2.route.1.time", "7")
	wantValue(t, d, "process.time", `"step"`)
	wantValue(t, d, "entity.route.0.time.mode", "4")
	wantSound(t, d)
	d.Edit("", func(m *model.Model) { m.Types[0].Route, m.Types[1].Route = nil, nil })
	wantValue(t, d, "process.time.mode", "4")
	wantValue(t, d, "entry.routing", "null")
	wantSound(t, d)
}

func TestTheMendLinksRoutes(t *testing.T) {
	d := line()
	pasteRoutes(t, d, shopTable)
	d.Select(Selection{Links: []int{5, 7}})
	d.Delete()
	oneStep(t, d, func() { d.Mend(d.Model().Check().Errors()[0]) })
	wantSound(t, d)
}

func TestShortestJobFirstFollowsTheTimesOfSteps(t *testing.T) {
	d := line()
	pasteRoutes(t, d, shopTable)
	d.OrderLines(dispatch.ShortestJob, "saw_line")
	set(t, d, "gear.route.1.time", "9")
	wantValue(t, d, "saw_line.order_by", `"9*(type=gear)+1.5*(type=shaft)"`)
	wantSound(t, d)
}
