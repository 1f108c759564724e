package studies

import (
	"slices"

	"fyne.io/fyne/v2"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/studies/choice"
)

// figureField is a choice among a model's figures.
type figureField struct {
	panel    *Panel
	chosen   choice.Figure
	none     string // what the empty choice is called, if there is one
	among    func(*model.Model) []choice.Figure
	onChosen func() // may be nil
}

// newShowField chooses between the main figures and any one.
func newShowField(p *Panel) *figureField {
	return &figureField{panel: p, none: "The main figures", among: choice.FiguresOf}
}

// paths is the choice as package charts takes it.
func (c *figureField) paths() []string {
	if c.chosen == "" {
		return nil
	}
	return []string{string(c.chosen)}
}

func (c *figureField) name() string {
	if c.chosen == "" {
		return c.none
	}
	return charts.FigureNames(c.panel.model(), string(c.chosen))[0]
}

func (c *figureField) in(f *form.Form, key string) object {
	return c.control(form.Keep(f, key, func() *look.Select { return look.NewSelect(nil, nil) }))
}

func (c *figureField) control(s *look.Select) object {
	s.Options, s.Menu = []string{c.name()}, func() []*fyne.MenuItem { return c.menu(s) }
	return s
}

// menu has the scores and the system's chief figures at the top, then those of
// each of the model's measures, and then the others by what they measure.
func (c *figureField) menu(under object) []*fyne.MenuItem {
	chief := []result.Measure{result.TimeInSystem, result.Wait, result.Exited, result.Throughput, result.Lost, result.Cost}
	common := []result.Measure{result.Wait, result.WithinTarget, result.Utilization}
	m := c.panel.model()
	figures := c.among(m)
	paths := make([]string, len(figures))
	for i, f := range figures {
		paths[i] = string(f)
	}
	var top, scores, system, others []*fyne.MenuItem
	if c.none != "" {
		top = append(top, c.item(c.none, ""))
	}
	measured, alike, byType := map[string][]*fyne.MenuItem{}, map[figure.Measure][]*fyne.MenuItem{}, map[figure.Measure][]*fyne.MenuItem{}
	for i, name := range charts.FigureNames(m, paths...) {
		switch path, item := figures[i].Path(), c.item(name, figures[i]); {
		case path.Section == figure.Scores:
			scores = append(scores, item)
		case path.Section == figure.System && slices.Contains(chief, figures[i].Measure()):
			system = append(system, item)
		case path.Section == figure.Measured:
			measured[path.ID] = append(measured[path.ID], item)
		case isCause(path):
			down := figure.About(result.Down)
			alike[down] = append(alike[down], item)
		case path.Type != "":
			byType[path.About()] = append(byType[path.About()], item)
		default:
			alike[path.About()] = append(alike[path.About()], item)
		}
	}
	top = append(slices.Concat(top, scores, system), fyne.NewMenuItemSeparator())
	for _, measure := range m.Measures {
		top = look.WithSubmenu(under, top, measure.Name(), measured[measure.ID])
	}
	for _, about := range figure.Measures {
		if slices.Contains(common, result.Measure(about.Key)) {
			top = look.WithSubmenu(under, top, about.Name+" at", alike[about])
		} else {
			others = look.WithSubmenu(under, others, about.Name, alike[about])
		}
		others = look.WithSubmenu(under, others, about.Name+", by type", byType[about])
	}
	return look.WithSubmenu(under, top, "Other figures", others)
}

func isCause(p figure.Path) bool {
	_, is := figure.CauseOf(p.Measure)
	return is
}

func (c *figureField) item(name string, f choice.Figure) *fyne.MenuItem {
	return &fyne.MenuItem{Label: name, Checked: f == c.chosen, Action: c.panel.changing(func() {
		if c.chosen = f; c.onChosen != nil {
			c.onChosen()
		}
	})}
}
