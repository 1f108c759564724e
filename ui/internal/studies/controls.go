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

const margin = 18

// column leaves out the parts that are nil.
func column(gap float32, parts ...object) object {
	return look.Column(gap, slices.DeleteFunc(parts, func(o object) bool { return o == nil })...)
}

// headed is a part of a question, with a link that adds to it or nil.
func headed(title string, add object, parts ...object) object {
	head := look.Row(0, look.Stretch(1, look.Heading(title)))
	if add != nil {
		head.Add(add)
	}
	return column(4, append([]object{head}, parts...)...)
}

func hint(text string) object { return look.Muted(text).Wrapped() }

// labelled sets a control of a given width after its name, and before any buttons.
func labelled(name string, width float32, control object, buttons ...object) *fyne.Container {
	return look.Row(4, append([]object{look.Stretch(1, look.Label(name).Wrapped()), look.Width(width, control)}, buttons...)...)
}

// noButton lines a control up with those that have a button after them.
func noButton() object { return look.Width(22, look.Column(0)) }

// turnToField brings a new field into view, and gives it the keyboard.
func turnToField(f *form.Form, key string) {
	if field := f.Find(key); field != nil {
		f.Reveal(field)
		f.Focus(key)
	}
}

// draft is an entry for a text that is no part of the model. The text stays as
// typed; whoever reads it says what is wrong with it.
func (p *Panel) draft(f *form.Form, key string, text *string, placeholder string) *form.Entry {
	return f.Entry(key, form.Text{Value: *text, Placeholder: placeholder, Prose: true, Apply: func(typed string) error {
		*text = typed
		p.update()
		return nil
	}})
}

// settingsMenu is a link that offers all the model's settings, but for those taken.
func (p *Panel) settingsMenu(f *form.Form, key, text string, taken func(path string) bool, chosen func(choice.Setting)) object {
	return f.Link(key, text, func() {
		const mostAtTop = 10
		groups := map[choice.Group][]*fyne.MenuItem{}
		for _, s := range p.variable() {
			if !taken(s.Path) {
				groups[s.Group] = append(groups[s.Group], fyne.NewMenuItem(s.Name, func() { chosen(s) }))
			}
		}
		link := f.Find(key)
		var items []*fyne.MenuItem
		for _, group := range choice.Groups {
			if own := groups[group.Value]; group.Value == choice.Staff && len(own) > 0 && len(own) <= mostAtTop {
				items = append(slices.Clone(own), fyne.NewMenuItemSeparator())
			} else {
				items = withSubmenu(link, items, group.Label, own)
			}
		}
		look.MenuUnder(link, items...)
	})
}

// withSubmenu adds an item that opens another menu in this one's place. Fyne's
// own submenus do not scroll, so a long one would run off the screen.
func withSubmenu(under object, items []*fyne.MenuItem, label string, inside []*fyne.MenuItem) []*fyne.MenuItem {
	if len(inside) == 0 {
		return items
	}
	return append(items, fyne.NewMenuItem(label+"…", func() { look.MenuUnder(under, inside...) }))
}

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

// menu has the system's chief figures at the top, and the others by measure.
func (c *figureField) menu(under object) []*fyne.MenuItem {
	chief := []result.Measure{result.TimeInSystem, result.Wait, result.Exited, result.Throughput, result.Lost, result.Cost}
	common := []result.Measure{result.Wait, result.WithinTarget, result.Utilization}
	m := c.panel.model()
	figures := c.among(m)
	paths := make([]string, len(figures))
	for i, f := range figures {
		paths[i] = string(f)
	}
	var top, others []*fyne.MenuItem
	if c.none != "" {
		top = append(top, c.item(c.none, ""))
	}
	byMeasure := map[result.Measure][]*fyne.MenuItem{}
	for i, name := range charts.FigureNames(m, paths...) {
		if f := figures[i]; f.Owner() == "" && slices.Contains(chief, f.Measure()) {
			top = append(top, c.item(name, f))
		} else {
			byMeasure[f.Measure()] = append(byMeasure[f.Measure()], c.item(name, f))
		}
	}
	top = append(top, fyne.NewMenuItemSeparator())
	for _, about := range figure.Measures {
		if measure := result.Measure(about.Key); slices.Contains(common, measure) {
			top = withSubmenu(under, top, about.Name+" at", byMeasure[measure])
		} else {
			others = withSubmenu(under, others, about.Name, byMeasure[measure])
		}
	}
	return withSubmenu(under, top, "Other figures", others)
}

func (c *figureField) item(name string, f choice.Figure) *fyne.MenuItem {
	return &fyne.MenuItem{Label: name, Checked: f == c.chosen, Action: c.panel.changing(func() {
		if c.chosen = f; c.onChosen != nil {
			c.onChosen()
		}
	})}
}
