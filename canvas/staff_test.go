package canvas

import (
	"math"
	"os"
	"slices"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/diagram"
	"sluice/internal/edit"
	"sluice/internal/preset"
)

func staffed(t *testing.T) *Document {
	t.Helper()
	d := line()
	d.AddResource()
	set(t, d, "process.needs", `[{"resource": "resource"}]`)
	wantValue(t, d, "process.wait_outside", "true")
	return d
}

func TestNoEditLeavesAnErrorOfWaitingInLine(t *testing.T) {
	unlimited := func(t *testing.T, d *Document) { set(t, d, "process.capacity", "unlimited") }
	for name, c := range map[string]struct {
		edit  func(*testing.T, *Document)
		stays bool
	}{
		"no needs":    {func(t *testing.T, d *Document) { set(t, d, "process.needs", "null") }, false},
		"no resource": {func(_ *testing.T, d *Document) { d.Select(Selection{Resource: "resource"}); d.Delete() }, false},
		"add stock":   {func(_ *testing.T, d *Document) { d.Do(edit.AddStock("process")) }, false},
		"make stock":  {func(_ *testing.T, d *Document) { d.Do(edit.MakeStock("resource", true)) }, false},
		"overflow":    {func(_ *testing.T, d *Document) { d.TurnAway("process") }, false},
		"pull":        {func(t *testing.T, d *Document) { set(t, d, "process.pull", "rotate") }, false},
		"batch": {func(_ *testing.T, d *Document) {
			d.Edit("", func(m *model.Model) { preset.Batch.SetUp(m.Node("process")) })
		}, false},
		"path": {func(_ *testing.T, d *Document) {
			d.apply("", func(e *edit.Draft) { e.AddOnLink(2, preset.Plain(model.Path), diagram.Point{}) })
		}, false},
		"entry":     {func(t *testing.T, d *Document) { unlimited(t, d); chain(d, "entry", "process") }, true},
		"duplicate": {func(_ *testing.T, d *Document) { d.SelectAll(); d.Duplicate() }, true},
		"giving up": {func(t *testing.T, d *Document) {
			unlimited(t, d)
			d.Edit("", func(m *model.Model) {
				m.Links = append(m.Links, model.Link{From: "queue", To: "process", Role: model.Renege})
			})
		}, true},
	} {
		t.Run(name, func(t *testing.T) {
			d := staffed(t)
			c.edit(t, d)
			wantSound(t, d)
			wantEqual(t, "waiting in line", d.Model().Node("process").WaitOutside, c.stays)
		})
	}
}

func TestOnlyNewStaffAreWaitedForInLine(t *testing.T) {
	d := staffed(t)
	set(t, d, "process.wait_outside", "false")
	d.AddResource()
	set(t, d, "process.needs", `[{"any": ["resource", "resource_2"]}]`)
	wantEqual(t, "waiting in line", d.Model().Node("process").WaitOutside, false)
	d.Select(Selection{Resource: "resource"})
	d.Delete()
	wantValue(t, d, "process.needs", `[{"resource":"resource_2","units":1}]`)
}

func TestWaitingInLineMendsWhatMisled(t *testing.T) {
	run := func(d *Document) *result.Result {
		r, err := study.Run(t.Context(), d.Model(), study.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return r
	}
	for name, want := range map[string]float64{"patience-lost-with-shared-staff": 0, "target-flattered-by-rota": 0.313} {
		text, err := os.ReadFile("../engine/study/testdata/misleading/" + name + ".json")
		if err != nil {
			t.Fatal(err)
		}
		d := open(t, string(text))
		warnings := run(d).WarningDetails
		at := slices.IndexFunc(warnings, func(w result.Warning) bool { return w.Sort == result.WarnWaitsInside })
		if at < 0 {
			t.Fatalf("%s has no warning: %v", name, warnings)
		}
		nodes := warnings[at].Nodes
		oneStep(t, d, func() { d.Mend(model.Problem{Mend: model.WaitInLine, Nodes: nodes[:1]}) })
		after := run(d).Nodes
		queue := after[nodes[1]]
		if got := queue.Mean(result.WithinTarget); math.Abs(got-want) > want/20 {
			t.Errorf("%s: %v are within the target, want %v", name, got, want)
		}
		if want == 0 {
			wantEqual(t, "those who gave up", queue.Mean(result.Reneged), 1)
			wantEqual(t, "the time from ringing at 1 to hanging up", after["gone"].Mean(result.TimeInSystem), 3)
		}
	}
}

func TestMorePlacesThanStaffIsMended(t *testing.T) {
	d := staffed(t)
	set(t, d, "process.wait_outside", "false")
	set(t, d, "process.capacity", "3")
	set(t, d, "queue.target", "5")
	oneStep(t, d, func() { d.Mend(d.Model().Check()[0]) })
	wantValue(t, d, "process.wait_outside", "true")
	wantEqual(t, "problems", len(d.Model().Check()), 0)
}

func TestAConveyorBehindAnEntryGetsAQueue(t *testing.T) {
	d := row(model.Arrivals, model.Exit)
	d.apply("", func(e *edit.Draft) { e.AddNode(preset.Conveyor, diagram.Point{X: 200, Y: 200}) })
	chain(d, "arrivals", "conveyor", "exit")
	wantLinks(t, d, "arrivals>entry entry>queue queue>conveyor conveyor>exit")
	wantSound(t, d)
}

func TestAVehicleBringsItsSitesAndWays(t *testing.T) {
	d := line()
	wantSaid(t, oneStep(t, d, func() { d.Do(edit.AddVehicle("process")) }), "distance from Process to Exit")
	wantSound(t, d)
	set(t, d, "process.label", "Dock")
	wantValue(t, d, "vehicle.home", `"Dock"`)

	d.SelectAll()
	other := NewDocument(model.New())
	for range 2 {
		if err := other.Paste(d.Copy()); err != nil {
			t.Fatal(err)
		}
	}
	wantSound(t, other)
	if got := other.Model().Distances; !slices.Equal(got, d.Model().Distances) {
		t.Errorf("pasted %v", got)
	}

	d.Select(Selection{Resource: "vehicle"})
	wantSaid(t, oneStep(t, d, d.Delete), "no longer carried")
	wantSound(t, d)
}

func TestAChangeoverTableFollowsItsTypes(t *testing.T) {
	d := line()
	d.AddType()
	d.AddType()
	set(t, d, "process.changeover", `{"table": {"entity": {"type_2": 5, "type_3": 6}, "type_2": {"type_3": 7}}}`)
	set(t, d, "type_3.label", "Soda")
	d.Select(Selection{Nodes: []string{"process"}})
	other := NewDocument(model.New())
	if err := other.Paste(d.Copy()); err != nil {
		t.Fatal(err)
	}
	wantEqual(t, "pasted types", len(other.Model().Types), 3)
	d.Select(Selection{Type: "type_2"})
	d.Delete()
	wantValue(t, d, "process.changeover", `{"table":{"entity":{"soda":6}}}`)
	wantSound(t, d)
}
