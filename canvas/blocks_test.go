package canvas

import (
	"math"
	"slices"
	"strings"
	"testing"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/blocks"
	"sluice/internal/diagram"
	"sluice/internal/edit"
)

func shipped(t *testing.T, name string) *model.Model {
	t.Helper()
	all, _ := blocks.Read(assets.Blocks())
	return all[slices.IndexFunc(all, func(m *model.Model) bool { return strings.HasPrefix(m.Name, name) })]
}

func (h *hand) dropBlock(block *model.Model, p diagram.Point) {
	h.DragBlock(block, h.event(p).AbsolutePosition)
	h.DropKind()
}

// through drops a block on the link from a line's Queue to its Process, and runs that with some changes.
func through(t *testing.T, name string, changes ...string) *result.Result {
	t.Helper()
	h := newHand(t, line())
	oneStep(t, h.doc, func() { h.dropBlock(shipped(t, name), xy(625, 0)) })
	wantSound(t, h.doc)
	wantApart(t, h.doc)
	if problems := h.doc.Model().Check(); name != "Ward" && len(problems) > 0 { // The line's arrivals are too many for a ward.
		t.Error(problems)
	}
	for change := range slices.Chunk(changes, 2) {
		set(t, h.doc, change[0], change[1])
	}
	r, err := study.Run(t.Context(), h.doc.Model(), study.Options{Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func wantNear(t *testing.T, r *result.Result, figure string, want, within float64) {
	t.Helper()
	if f, _ := r.Find(figure); !(math.Abs(float64(f.Mean)-want) <= within) {
		t.Errorf("%s is %v, want %v", figure, f.Mean, want)
	}
}

func TestReworkIsInspectedAgainAndScrapIsLost(t *testing.T) {
	r := through(t, "Inspection", "arrivals.every", "5", "run.length", "45000", "run.replications", "4")
	wantNear(t, r, "nodes.inspection.entered", 9000/0.9, 60)
	wantNear(t, r, "system.lost", 9000*0.02/0.9, 25)
	wantNear(t, r, "nodes.exit.entered", 9000*0.88/0.9, 30)
}

func TestAKanbanLoopHoldsNoMorePartsThanCards(t *testing.T) {
	r := through(t, "Kanban", "process.time", "20", "run.warmup", "480")
	wantNear(t, r, "nodes.supermarket.population_max", 4, 0)
	wantNear(t, r, "nodes.make.entered", 480/20, 0.5) // It makes only what is taken.
	wantNear(t, r, "resources.cards.utilization", 1, 1e-9)
}

func TestAWardsBedsAreKeptAndCleaned(t *testing.T) {
	full := []string{"arrivals.every", "100", "run.warmup", "30000", "run.length", "600000", "run.replications", "4"}
	// A bed turns over in 72 hours, an hour to admit and discharge, and another to clean.
	wantNear(t, through(t, "Ward", full...), "nodes.admission.entered", 20*10000/74, 60)
	// With nowhere to go, patients keep their beds, and no more are admitted than leave.
	r := through(t, "Ward", append(full, "process.time", "1000")...)
	wantNear(t, r, "nodes.admission.entered", 600, 2)
	wantNear(t, r, "groups.ward_with_beds.left", 600, 1)
}

func TestEachWardHasItsOwnBedsAndSharesTheNurses(t *testing.T) {
	h := newHand(t, line())
	h.AddBlock(shipped(t, "Ward"))
	wantSaid(t, oneStep(t, h.doc, func() { h.AddBlock(shipped(t, "Ward")) }), "shares Ward nurses")
	wantValue(t, h.doc, "admission_2.needs", `[{"resource":"beds_2","units":1,"until":"discharge_2","cleanup":60},{"resource":"ward_nurses","units":1}]`)
	wantEqual(t, "selected", h.doc.Selection().Group, "ward_with_beds_2")
	wantApart(t, h.doc)
}

func TestABlockOnALinkMovesAnExitAndANoteAside(t *testing.T) {
	h := newHand(t, NewDocument(assets.Example{ID: "bank"}.Model()))
	h.dropBlock(shipped(t, "Inspection"), h.centre("served").Sub(xy(45, 0)))
	wantSound(t, h.doc)
	wantApart(t, h.doc)
	frame, _ := h.editor.Scene.Layout.Room(h.doc.Selection().Group)
	wantEqual(t, "the note is covered", frame.Overlaps(h.editor.Scene.Layout.Note(0)), false)
}

func TestASavedGroupBringsWhatItNeeds(t *testing.T) {
	from := open(t, `{"time_unit": "hour", "types": [{"id": "axle"}, {"id": "gear"}], "parameters": [{"id": "pace", "value": 2}, {"id": "unused", "value": 1}],
		"resources": [{"id": "fitter", "units": 1}, {"id": "other", "units": 1}],
		"nodes": [{"id": "rack", "kind": "queue", "target": 2}, {"id": "beyond", "kind": "exit"},
			{"id": "lathe", "kind": "process", "capacity": "pace", "time": {"by_type": {"axle": 1, "gear": 0.5}}, "needs": [{"resource": "fitter"}]}],
		"links": [{"from": "rack", "to": "lathe"}, {"from": "lathe", "to": "beyond"}],
		"groups": [{"id": "bay", "nodes": ["lathe"]}, {"id": "cell", "nodes": ["rack", "bay"]}]}`)
	from.Select(Selection{Group: "cell"})
	block, err := edit.BlockOf(from.Model(), edit.Selection(from.Selection()), "Turning")
	if err != nil {
		t.Fatal(err)
	}
	h := newHand(t, line())
	h.dropBlock(block, xy(625, 0))
	m := h.doc.Model()
	wantGroups(t, h.doc, "bay[lathe] Turning[rack bay]")
	wantValue(t, h.doc, "lathe.time.by_type.gear", "30")
	wantValue(t, h.doc, "rack.target", "120")
	wantEqual(t, "resources, parameters, types", [3]int{len(m.Resources), len(m.Parameters), len(m.Types)}, [3]int{1, 1, 3})
	wantSound(t, h.doc)
}
