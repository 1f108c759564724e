package canvas

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"pgregory.net/rapid"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/edit"
	"sluice/internal/grouping"
	"sluice/internal/modeltest"
)

func wantGroups(t *testing.T, d *Document, want string) {
	t.Helper()
	var got []string
	for _, g := range d.Model().Groups {
		got = append(got, fmt.Sprint(g.Name(), g.Nodes))
	}
	wantEqual(t, "groups", strings.Join(got, " "), want)
}

// wantApart checks that no member of a group, or of the model, covers another.
func wantApart(t *testing.T, d *Document) {
	t.Helper()
	l := diagram.Outlines(d.Model())
	for _, g := range append([]model.Group{{}}, d.Model().Groups...) {
		members := l.Groups().Members(g.ID)
		for i, a := range members {
			for _, b := range members[:i] {
				one, _ := l.Room(a)
				if other, _ := l.Room(b); l.Groups().Shown(a) == a && one.Overlaps(other) {
					t.Errorf("%s covers %s", a, b)
				}
			}
		}
	}
}

// desk is a line whose Queue and Process are a group.
func desk(t *testing.T) *hand {
	h := newHand(t, line())
	h.doc.Select(Selection{Nodes: []string{"queue", "process"}})
	h.TypedShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyG, Modifier: fyne.KeyModifierShortcutDefault})
	h.write("Desk")
	h.press(fyne.KeyReturn)
	h.Fit()
	return h
}

func (h *hand) heading() diagram.Point { return h.editor.Scene.Layout.Title("desk").Centre() }

func TestAGroupIsNamedMovedFoldedAndUngrouped(t *testing.T) {
	h := desk(t)
	wantSelected(t, h.doc, Selection{Group: "desk", Nodes: []string{"queue", "process"}})
	h.press(fyne.KeyEscape)
	h.drag(h.heading(), h.heading().Add(xy(0, 200)))
	wantEqual(t, "centres", [3]diagram.Point{h.centre("queue"), h.centre("process"), h.centre("exit")}, [3]diagram.Point{xy(500, 200), xy(750, 200), xy(1000, 0)})

	frame, _ := h.editor.Scene.Layout.Room("desk")
	h.click(frame.Min.Add(xy(16, 16)))
	wantEqual(t, "folded", h.doc.Model().Groups[0].Folded, true)
	h.doubleClick(h.heading())
	wantEqual(t, "folded", h.doc.Model().Groups[0].Folded, false)

	h.doc.Select(Selection{Nodes: []string{"entry", "queue", "process"}})
	h.doc.Do(edit.Group(edit.Selection{Nodes: h.doc.Selection().Nodes}))
	wantGroups(t, h.doc, "Desk[queue process] Group[entry desk]")
	h.Reveal("desk")
	oneStep(t, h.doc, func() { h.doc.Do(edit.Ungroup) })
	wantGroups(t, h.doc, "Group[entry queue process]")
}

func TestLinksMeetAFoldedGroupAtItsEnds(t *testing.T) {
	h := desk(t)
	h.doc.Select(Selection{Links: []int{1, 3}})
	h.doc.Delete()
	h.doc.Do(edit.Fold(true, "desk"))
	h.drag(h.port("entry"), h.heading())
	h.drag(h.port("desk"), h.centre("exit"))
	wantLinks(t, h.doc, "arrivals>entry queue>process entry>queue process>exit")
}

func TestNodesJoinAndLeaveGroups(t *testing.T) {
	h := desk(t)
	h.drop(model.Bag, xy(625, 0))
	set(t, h.doc, "queue.patience", "5")
	wantGroups(t, h.doc, "Desk[queue process bag gave_up]")
	h.Fit()
	h.drop(model.Queue, xy(100, 300))
	wantGroups(t, h.doc, "Desk[queue process bag gave_up]")
	h.drag(h.centre("queue_2"), h.centre("process").Add(xy(0, 130)))
	wantGroups(t, h.doc, "Desk[queue process bag gave_up queue_2]")
	h.doc.Do(edit.TakeOut)
	h.drag(h.centre("queue_2"), h.centre("queue_2").Add(xy(-20, 0))) // It lies in the frame, and has not been brought there.
	wantGroups(t, h.doc, "Desk[queue process bag gave_up]")

	h.doc.Select(Selection{Nodes: []string{"queue", "process", "bag", "gave_up"}})
	wantEqual(t, "notices", oneStep(t, h.doc, h.doc.Delete), "")
	wantGroups(t, h.doc, "")
}

func TestACopyOfAGroupIsAGroupBesideIt(t *testing.T) {
	h := desk(t)
	h.doc.Do(edit.Group(edit.Selection{Nodes: []string{"queue", "process", "exit"}}))
	h.Reveal("desk")
	h.doc.Duplicate()
	wantGroups(t, h.doc, "Desk[queue process] Group[desk exit desk_2] Desk 2[queue_2 process_2]")
	wantApart(t, h.doc)
}

func TestUnfoldingMakesRoomOnce(t *testing.T) {
	d := NewDocument(assets.Example{ID: "bicycle-plant"}.Model())
	wantApart(t, d)
	d.Do(edit.Fold(true, "welding", "spraying", "booth_1"))
	d.Do(edit.FoldAll(true))
	d.Tidy()
	d.Do(edit.FoldAll(false))
	wantApart(t, d)
	opened := fmt.Sprint(diagram.NewLayout(d.Model()).Bounds())
	d.Do(edit.FoldAll(true))
	d.Do(edit.FoldAll(false))
	wantEqual(t, "bounds", fmt.Sprint(diagram.NewLayout(d.Model()).Bounds()), opened)
	d.Tidy()
	wantApart(t, d)
}

func TestRepeat(t *testing.T) {
	const cell = `{"run": {"length": 100}, "resources": [{"id": "jig", "units": 1}],
		"nodes": [{"id": "a", "kind": "arrivals", "every": 5}, {"id": "in", "kind": "entry"}, {"id": "q", "kind": "queue"},
			{"id": "p", "kind": "process", "time": 1, "needs": [{"resource": "jig"}]}, {"id": "out", "kind": "exit"}, {"id": "scrap", "kind": "exit", "lost": true}],
		"links": [{"from": "a", "to": "in"}, {"from": "in", "to": "q"}, {"from": "q", "to": "p", "weight": 60}, {"from": "q", "to": "out", "weight": 40},
			{"from": "p", "to": "scrap", "weight": 10}, {"from": "p", "to": "out", "weight": 90}]}`
	for _, c := range []struct {
		how       edit.Repetition
		links     string
		resources int
	}{
		{edit.Repetition{Count: 3}, "q>p=20 q>out=40 p>scrap=10 p>out=90 q>p_2=20 q>p_3=20 p_2>scrap=10 p_3>scrap=10 p_2>out=90 p_3>out=90", 3},
		{edit.Repetition{Count: 3, InRow: true, Shared: true}, "q>p=60 q>out=40 p>scrap=10 p_3>out=90 p_2>scrap=10 p_3>scrap=10 p>p_2=90 p_2>p_3=90", 1},
	} {
		d := open(t, cell)
		d.Select(Selection{Nodes: []string{"p"}})
		oneStep(t, d, func() { wantEqual(t, "error", d.Try(edit.Repeat(c.how)), nil) })
		wantLinks(t, d, "a>in in>q "+c.links)
		wantEqual(t, "resources", len(d.Model().Resources), c.resources)
		wantSound(t, d)
	}
	d := open(t, cell)
	d.SelectAll()
	for how, want := range map[edit.Repetition]string{{Count: 1}: "from 2 to 100", {Count: 1e9}: "from 2 to 100", {Count: 2, InRow: true}: "a way in and a way on"} {
		wantSaid(t, fmt.Sprint(d.Try(edit.Repeat(how))), want)
	}
	wantEqual(t, "edited", d.CanUndo(), false)
}

func TestARepeatedGroupPushesItsNeighboursAside(t *testing.T) {
	for _, inRow := range []bool{false, true} {
		d := NewDocument(assets.Example{ID: "bicycle-plant"}.Model())
		d.Select(Selection{Group: "booth_1"})
		wantEqual(t, "error", d.Try(edit.Repeat(edit.Repetition{Count: 3, InRow: inRow})), nil)
		wantValue(t, d, "masked_frames.routing", `"shortest"`)
		wantEqual(t, "members", fmt.Sprint(grouping.Of(d.Model()).Members("spraying")), "[masked_frames booth_1 booth_2 booth_3 booth_4]")
		wantSound(t, d)
		wantApart(t, d)
	}
}

func TestAlign(t *testing.T) {
	for how, want := range map[edit.Alignment]string{
		edit.InRow: "{0 50} {200 50} {900 50}", edit.InColumn: "{200 0} {200 50} {200 400}",
		edit.LeftEdges: "{0 0} {0 50} {-57 400}", edit.TopEdges: "{0 0} {200 0} {900 -22}",
		edit.EvenlyAcross: "{0 0} {479 50} {900 400}", edit.EvenlyDown: "{0 0} {200 211} {900 400}",
	} {
		h := newHand(t, open(t, `{"nodes": [{"id": "a", "kind": "queue", "x": 0, "y": 0}, {"id": "b", "kind": "queue", "x": 200, "y": 50}, {"id": "c", "kind": "exit", "x": 900, "y": 400}]}`))
		h.doc.SelectAll()
		h.doc.Do(edit.Align(how))
		wantEqual(t, string(how), fmt.Sprint(h.centre("a"), h.centre("b"), h.centre("c")), want)
	}
}

func TestTheMinimapShowsOnlyWhileSomeIsOutOfSight(t *testing.T) {
	h := newHand(t, NewDocument(assets.Example{ID: "bicycle-plant"}.Model()))
	wantEqual(t, "shown when fitted", h.minimap.Visible(), false)
	h.ActualSize()
	wantEqual(t, "shown at 100%", h.minimap.Visible(), true)
	h.minimap.Tapped(&fyne.PointEvent{Position: fyne.NewPos(5, 15)})
	inSight, _ := h.editor.InSight()
	wantEqual(t, "the first node is in sight", inSight.Contains(h.centre("orders")), true)
}

func TestGroupsStaySoundThroughAnyEdits(t *testing.T) {
	start := line().Model()
	modeltest.Check(t, func(t *rapid.T) {
		d := NewDocument(start)
		for range rapid.IntRange(1, 12).Draw(t, "edits") {
			if len(d.Model().Nodes) == 0 || len(d.Model().Nodes) > 40 {
				break
			}
			d.Select(Selection{Nodes: rapid.SliceOfNDistinct(rapid.SampledFrom(edit.All(d.Model()).Nodes), 1, 3, rapid.ID).Draw(t, "nodes")})
			if groups := d.Model().Groups; len(groups) > 0 && rapid.Bool().Draw(t, "a group") {
				d.Select(Selection{Group: rapid.SampledFrom(groups).Draw(t, "group").ID})
			}
			group := func() { d.Do(edit.Group(d.now.Selection)) }
			edits := []func(){
				group, group, group, func() { d.Do(edit.Ungroup) }, func() { d.Do(edit.TakeOut) }, func() { d.Do(edit.FoldOrUnfold(d.Model(), edit.Selection(d.Selection()))) }, d.Delete, d.Duplicate, d.Tidy, d.Undo,
				func() { _ = d.Paste(d.Cut()) }, func() { d.Do(edit.Align(edit.InRow)) },
				func() { _ = d.Try(edit.Repeat(edit.Repetition{Count: 2})) }, func() { _ = d.Try(edit.Repeat(edit.Repetition{Count: 2, InRow: true})) },
			}
			edits[rapid.IntRange(0, len(edits)-1).Draw(t, "edit")]()
			tree := grouping.Of(d.Model())
			for _, g := range d.Model().Groups {
				if len(g.Nodes) == 0 || !slices.Equal(g.Nodes, tree.Members(g.ID)) {
					t.Fatalf("the groups are %v", d.Model().Groups)
				}
			}
		}
		diagram.NewLayout(d.Model())
	})
}
