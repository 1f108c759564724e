package canvas

import (
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/edit"
	"sluice/internal/preset"
)

// twoInto returns two Arrivals, both linked to a preset, and that to an Exit.
func twoInto(p preset.Preset) *Document {
	d := row(model.Arrivals)
	d.apply("Add", func(draft *edit.Draft) {
		draft.AddNode(preset.Plain(model.Arrivals), diagram.Point{Y: 200})
		draft.AddNode(p, diagram.Point{X: 250, Y: 100})
		draft.AddNode(preset.Plain(model.Exit), diagram.Point{X: 500, Y: 100})
	})
	chain(d, "arrivals", string(p), "exit")
	chain(d, "arrivals_2", string(p))
	return d
}

func TestEachPresetIsReadyToRunOnAnyLink(t *testing.T) {
	for _, p := range preset.ForSets {
		for _, link := range []int{1, 2, 3} {
			d := line()
			oneStep(t, d, func() {
				d.apply("Insert", func(draft *edit.Draft) { draft.AddOnLink(link, p.Value, diagram.Point{X: 250*float64(link) + 120}) })
			})
			wantSound(t, d)
			wantEqual(t, "the preset", preset.Of(d.Model().Node(string(p.Value))), p.Value)
		}
	}
}

func TestABatchHasOneLine(t *testing.T) {
	d := twoInto(preset.Batch)
	wantLinks(t, d, "arrivals>entry entry>batch_line batch_line>batch batch>exit arrivals_2>entry_2 entry_2>batch_line")
	wantSound(t, d)
	wantSaid(t, oneStep(t, d, func() { set(t, d, "batch_line.patience", "5") }), "Gave up")
	d.Edit("Move link", func(m *model.Model) { m.Links[len(m.Links)-1].To = "batch" })
	wantValue(t, d, "batch_line_2.to.batch.to", `"batch"`)
	wantEqual(t, "links in", len(d.Model().Graph().In("batch")), 1)
}

func TestEachPartHasALine(t *testing.T) {
	d := twoInto(preset.Assemble)
	wantLinks(t, d, "arrivals>entry entry>arrivals_line arrivals_line>assemble assemble>exit "+
		"arrivals_2>entry_2 entry_2>arrivals_2_line arrivals_2_line>assemble")
	wantSound(t, d)
}

func TestASecondLinkIntoAPackBringsTheLoad(t *testing.T) {
	d := twoInto(preset.Pack)
	wantValue(t, d, "pack.collect", `{"rule":"assemble","then":"pack"}`)
	wantValue(t, d, "arrivals_2_line.to.pack.take", "4")
	wantSound(t, d)
}

func TestACountStaysOnlyWhereItCanBe(t *testing.T) {
	const gears = 6
	counts := func(d *Document) string {
		var links []string
		for _, l := range d.Model().Links {
			if l.Take != nil || l.Min != nil {
				links = append(links, l.From+">"+l.To)
			}
		}
		return strings.Join(links, " ")
	}
	for name, c := range map[string]struct {
		act  func(*Document)
		want string
	}{
		"the link is moved":  {func(d *Document) { d.Edit("", func(m *model.Model) { m.Links[gears].To = "exit" }) }, ""},
		"it stops":           {func(d *Document) { set(t, d, "assemble.collect", "null") }, ""},
		"it becomes a batch": {func(d *Document) { d.Edit("", func(m *model.Model) { preset.Batch.SetUp(m.Node("assemble")) }) }, ""},
		"the first part goes": {func(d *Document) {
			d.Select(Selection{Nodes: []string{"arrivals", "entry", "arrivals_line"}})
			d.Delete()
		}, ""},
		"a Process comes between": {func(d *Document) {
			d.apply("", func(draft *edit.Draft) { draft.AddOnLink(gears, preset.Plain(model.Process), diagram.Point{Y: 400}) })
		}, "process_output>assemble"},
		"all is duplicated": {func(d *Document) {
			d.SelectAll()
			d.Duplicate()
		}, "arrivals_2_line>assemble arrivals_2_line_2>assemble_2"},
	} {
		t.Run(name, func(t *testing.T) {
			d := twoInto(preset.Assemble)
			set(t, d, "arrivals_2_line.to.assemble.take", "4")
			set(t, d, "arrivals_2_line.to.assemble.min", "0")
			oneStep(t, d, func() { c.act(d) })
			wantEqual(t, "links with counts", counts(d), c.want)
			wantSound(t, d)
		})
	}
}
