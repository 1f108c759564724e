package diagram

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
)

func foldedPlant() *model.Model {
	m := plant()
	for i := range m.Groups {
		m.Groups[i].Folded = true
	}
	return m
}

func TestAFoldedCardStandsForItsNodes(t *testing.T) {
	m := foldedPlant()
	s := sceneOf(m)
	s.Result = resultOf(t, m)
	s.Problems = model.Problems{{Nodes: []string{"weld_2"}}}
	wantTexts(t, s, "Paint shop", "bottleneck: Curing oven", "!")
	checkLegible(t, s)
	checkRoutes(t, s.Layout)
	texts := transcribe(s).texts
	if slices.Contains(texts, "Primer 1") || slices.Contains(texts, "Spraying") || !strings.Contains(fmt.Sprint(texts), "26 nodes · avg 3") {
		t.Errorf("the texts are %q", texts)
	}
	if drawn := len(slices.DeleteFunc(slices.Clone(s.Layout.links), func(k link) bool { return k.route == nil })); drawn != 9 {
		t.Errorf("%d links are drawn, want the 9 between the shops", drawn)
	}
	s.Snapshot = &result.Snapshot{Nodes: map[string]result.NodeState{
		"curing_oven": {Inside: 12}, "primer_1": {Inside: 1, Entities: []result.EntityState{{Activity: result.Ready}}},
	}}
	wantTexts(t, s, "13 inside · 1 blocked")
}

func TestLinksThatFoldingMakesAlikeHaveOneLabel(t *testing.T) {
	m := sixLines(1, false)
	m.Groups = []model.Group{{ID: "lines", Folded: true}}
	for _, n := range m.Nodes[2:] {
		m.Groups[0].Nodes = append(m.Groups[0].Nodes, n.ID)
	}
	for _, i := range m.Graph().Out("store") {
		m.Links[i].Weight = &model.Weight{All: 1}
	}
	wantTexts(t, sceneOf(m), "6 × 17%")
}

// farTexts is what a usual view shows of a whole scene.
func farTexts(s *Scene) *transcript {
	zoom, t := Fit(s.Layout.Bounds(), usualView.X, usualView.Y).Zoom, new(transcript)
	d := newDrawing(s, t, pageOf(s), detailAt(zoom))
	d.pixel = 1 / zoom
	d.still()
	d.moving()
	return t
}

func TestFarOutStationsAndGroupsAreNamedAndTheBottleneckIsTagged(t *testing.T) {
	m := plant()
	s := sceneOf(m)
	s.Result = resultOf(t, m)
	far := farTexts(s)
	for _, want := range []string{"Bottleneck: Curing oven", "Paint shop", "Welding cell 3", "Drivetrain 4"} {
		if !slices.Contains(far.texts, want) {
			t.Errorf("%q is not among %q", want, far.texts)
		}
	}
}

// sixLines has one store that feeds lines of so many stations, each with an Exit for its scrap.
func sixLines(stations int, grouped bool) *model.Model {
	m := model.New()
	m.Nodes = []model.Node{{ID: "store", Kind: model.Queue}, {ID: "out", Kind: model.Exit}}
	for line := range 6 {
		last, first := "store", len(m.Nodes)
		for i := range 2 * stations {
			n := model.Node{ID: fmt.Sprint("n", line, "_", i), Label: fmt.Sprint("Step ", line, i), Kind: []model.Kind{model.Queue, model.Process}[i%2]}
			m.Nodes, m.Links, last = append(m.Nodes, n), append(m.Links, model.Link{From: last, To: n.ID}), n.ID
		}
		m.Nodes = append(m.Nodes, model.Node{ID: last + "_scrap", Kind: model.Exit})
		m.Links = append(m.Links, model.Link{From: last, To: "out"}, model.Link{From: last, To: last + "_scrap"})
		if g := (model.Group{ID: fmt.Sprint("line", line)}); grouped {
			for _, n := range m.Nodes[first:] {
				g.Nodes = append(g.Nodes, n.ID)
			}
			m.Groups = append(m.Groups, g)
		}
	}
	return m
}

func TestTidyFillsTheView(t *testing.T) {
	for name, m := range map[string]*model.Model{"lines": sixLines(16, false), "grouped lines": sixLines(16, true), "plant": plant()} {
		for _, view := range []Point{usualView, {600, 900}, {1600, 400}} {
			TidyFor(m, view)
			l := NewLayout(m)
			checkNothingOverlaps(t, l)
			zoom := Fit(l.Bounds(), view.X, view.Y).Zoom
			if filled := l.Bounds().Width() * l.Bounds().Height() * zoom * zoom / view.X / view.Y; filled < 0.55 || zoom < 0.15 {
				t.Errorf("%s fills %.2f of %v, at a zoom of %.2f", name, filled, view, zoom)
			}
		}
	}
}
