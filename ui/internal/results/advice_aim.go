package results

import (
	"slices"

	"fyne.io/fyne/v2"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
	"sluice/internal/figure"
	"sluice/ui/internal/look"
)

func (s *adviceStrip) figureLink(inUse result.Aim) fyne.CanvasObject {
	link := look.Link("Improve another figure…", nil)
	link.OnTapped = func() { look.MenuUnder(link, s.figureMenu(link, s.adviser.Run().Model, inUse)...) }
	return link
}

// figureMenu has the system's figures and the scores at the top, then each
// measure's, and then those of nodes and stock by what they measure.
func (s *adviceStrip) figureMenu(under fyne.CanvasObject, m *model.Model, inUse result.Aim) []*fyne.MenuItem {
	ofSystem := []result.Measure{result.TimeInSystem, result.Wait, result.Lost, result.Throughput, result.Cost}
	ofPlaces := []result.Measure{result.WithinTarget, result.Wait, result.WaitP95, result.WaitMax, result.Population, result.FilledAtOnce}
	item := func(name, path string, way result.Way) *fyne.MenuItem {
		checked := path != "" && path == inUse.Figure && (way == "" || way == inUse.Way)
		return &fyne.MenuItem{Label: name, Checked: checked, Action: func() { s.adviser.Choose(result.Aim{Figure: path, Way: way}) }}
	}
	items := []*fyne.MenuItem{item("Choose for me", "", "")}
	measured, byMeasure := map[string][]*fyne.MenuItem{}, map[result.Measure][]*fyne.MenuItem{}
	paths := study.FigurePaths(m)
	for i, name := range charts.FigureNames(m, paths...) {
		path, _ := figure.Parse(paths[i])
		switch measure := result.Measure(path.Measure); {
		case path.Section == figure.System && slices.Contains(ofSystem, measure):
			items = append(items, item(name, paths[i], ""))
		case path.Section == figure.Scores:
			items = append(items, item("Raise "+name, paths[i], result.Higher), item("Lower "+name, paths[i], result.Lower))
		case path.Section == figure.Measured && !path.About().Neutral:
			measured[path.ID] = append(measured[path.ID], item(name, paths[i], ""))
		case path.Section == figure.Nodes && path.Type == "", measure == result.FilledAtOnce:
			byMeasure[measure] = append(byMeasure[measure], item(name, paths[i], ""))
		}
	}
	items = append(items, fyne.NewMenuItemSeparator())
	for _, measure := range m.Measures {
		items = look.WithSubmenu(under, items, measure.Name(), measured[measure.ID])
	}
	for _, measure := range ofPlaces {
		items = look.WithSubmenu(under, items, figure.About(measure).Name+" at", byMeasure[measure])
	}
	return items
}
