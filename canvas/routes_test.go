package canvas

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/internal/dispatch"
	"sluice/internal/edit"
	"sluice/internal/itinerary"
)

const shopTable = "Product\tStep\tStation\tTime\n" +
	"Gear\t2\tsaw\t90 s\nGear\t1\tPROCESS\t3\nShaft\t1\tSaw\t2\nShaft\t2\tprocess\t\nShaft\t3\tSaw\t1\n"

func pasteShop(t *testing.T, d *Document) (notices string) {
	t.Helper()
	notices = oneStep(t, d, func() {
		if err := d.Try(edit.PasteRoutes(shopTable)); err != nil {
			t.Fatal(err)
		}
	})
	wantSound(t, d)
	return notices
}

func TestPastedRoutesBringAllThatTheyNeed(t *testing.T) {
	d := line()
	wantSaid(t, pasteShop(t, d), "was not there: saw.")
	wantLinks(t, d, plainLinks+" saw_line>saw process>saw_line saw>exit entry>saw_line saw>queue")
	wantValue(t, d, "gear.route", `[{"to":"queue","time":3},{"to":"saw_line","time":1.5}]`)
	wantValue(t, d, "shaft.route.1.time", `{"dist":"triangular","min":2,"mode":4,"max":6}`)
	wantValue(t, d, "arrivals.mix", `{"gear":1,"shaft":1}`)
	wantValue(t, d, "saw.time", `"step"`)
	wantEqual(t, "warnings", len(d.Model().Check()), 0)
	wantEqual(t, "the links of Gear", fmt.Sprint(itinerary.Links(d.Model(), d.Model().Types[0])), "[0 1 2 4 5 6]")

	if err := d.Paste("shaft\t1\tSaw\t2"); err != nil {
		t.Fatal(err)
	}
	wantLinks(t, d, plainLinks+" saw_line>saw process>saw_line saw>exit entry>saw_line")
}

func TestRoutesMakeAWholeModelOnAnEmptyCanvas(t *testing.T) {
	d := NewDocument(model.New())
	pasteShop(t, d)
	wantEqual(t, "warnings", len(d.Model().Check()), 0)
}

func TestARouteGrowsAndShrinksStepByStep(t *testing.T) {
	d := line()
	d.AddType()
	wantSaid(t, oneStep(t, d, func() { d.Do(edit.AddStep("type_2", "")) }), "now the route of Type 1")
	wantValue(t, d, "entity.route", `[{"to":"queue"}]`)
	wantSound(t, d)
	d.Do(edit.AddStep("type_2", "process"))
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
	pasteShop(t, d)
	d.Select(Selection{Links: []int{5, 7}})
	d.Delete()
	oneStep(t, d, func() { d.Mend(d.Model().Check().Errors()[0]) })
	wantSound(t, d)
}

func TestShortestJobFirstFollowsTheTimesOfSteps(t *testing.T) {
	d := line()
	pasteShop(t, d)
	d.Do(edit.OrderLines(dispatch.ShortestJob, "saw_line"))
	set(t, d, "gear.route.1.time", "9")
	wantValue(t, d, "saw_line.order_by", `"9*(type=gear)+1.5*(type=shaft)"`)
	wantSound(t, d)
}

func TestAShopCanBeCopiedAndLoseAStation(t *testing.T) {
	d := line()
	pasteShop(t, d)
	d.SelectAll()
	other := NewDocument(model.New())
	if err := other.Paste(d.Copy()); err != nil {
		t.Fatal(err)
	}
	wantEqual(t, "the copy's behaviour", other.Model().Behaviour(), d.Model().Behaviour())

	d.Select(Selection{Nodes: []string{"saw_line", "saw"}})
	d.Delete()
	wantValue(t, d, "shaft.route.0.to", `"queue"`)
	wantSound(t, d)
}

// However routes are changed, the model runs, and jobs go to their stations and no others.
func TestRoutesStayLinkedThroughAnyEdits(t *testing.T) {
	for seed := range uint64(10) {
		d, random := line(), rand.New(rand.NewPCG(seed, 0))
		for range 8 {
			var cells strings.Builder
			product := "ABC"[random.IntN(3)]
			for step := range 1 + random.IntN(4) {
				fmt.Fprintf(&cells, "%c\t%d\t%s\t%s\n", product, step, []string{"Process", "Saw", "Drill", "Paint"}[random.IntN(4)], []string{"", "1"}[random.IntN(2)])
			}
			if err := d.Try(edit.PasteRoutes(cells.String())); err != nil {
				t.Fatal(err)
			}
			wantSound(t, d)
			m, taken := d.Model(), map[int]bool{}
			for _, entity := range m.Types {
				for _, i := range itinerary.Links(m, entity) {
					taken[i] = true
				}
			}
			for i, l := range m.Links {
				isStation, isExit := itinerary.Stations(m)[l.To], m.Node(l.To).Kind == model.Exit
				if m.Node(l.From).Routing == model.ByRoute && !isExit && taken[i] != isStation {
					t.Errorf("seed %d: the link from %s to %s is taken: %v", seed, l.From, l.To, taken[i])
				}
			}
		}
	}
}

func TestARouteKeepsToTheStoreThatSendsItOn(t *testing.T) {
	d := open(t, `{"format": 1, "run": {"length": 9}, "types": [{"id": "job", "route": [{"to": "a"}]}],
		"nodes": [{"id": "in", "kind": "arrivals", "every": 5}, {"id": "door", "kind": "entry"}, {"id": "store", "kind": "queue", "routing": "route"},
			{"id": "a", "kind": "process", "time": 1}, {"id": "scrap", "kind": "exit", "lost": true}, {"id": "out", "kind": "exit"}],
		"links": [{"from": "in", "to": "door"}, {"from": "door", "to": "store"}, {"from": "store", "to": "a"}, {"from": "store", "to": "out"},
			{"from": "a", "to": "store", "weight": 9}, {"from": "a", "to": "scrap", "weight": 1}]}`)
	d.Do(edit.AddStep("job", "a"))
	wantLinks(t, d, "in>door door>store store>a store>out a>store=9 a>scrap=1")
	wantSound(t, d)
}
