package inspector

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/edit"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/itinerary"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
)

const routeColumns = "product, step, station and time"

// routesFold is where a model with no types yet can be given its routes.
func (p *page) routesFold() object {
	routed := slices.DeleteFunc(slices.Clone(p.model.Types), func(t model.Type) bool { return t.Steps() == nil })
	brief := unlessZero(func(n int) string { return phrase.Count(n, "type", "types") })(len(routed))
	return p.fold("routes", "Routes", brief, func() object {
		var lines []object
		for _, t := range routed {
			label := look.Row(fieldGap, look.Stretch(1, p.typeLabel(t)), look.Muted(stepsInWords(t.Steps())+" ›"))
			lines = append(lines, p.jump("routes/"+t.ID, label, canvas.Selection{Type: t.ID}))
		}
		return column(4, append(lines, row(0, p.routePaster("routes")), p.fault("routes"),
			hint("For jobs that each take their own way. Copy rows of "+routeColumns+" from a spreadsheet, or select a type to list its steps."))...)
	})
}

func stepsInWords(steps []model.RouteStep) string {
	return unlessZero(func(n int) string { return phrase.Count(n, "step", "steps") })(len(steps))
}

func (p *page) routePaster(key string) object {
	return p.form.Link(key+"/paste", "Paste table", func() { p.report(key, p.doc.Try(edit.PasteRoutes(clipboard().Content()))) })
}

// routeFold is a type's table of steps.
func routeFold(entity ref[model.Type]) object {
	const mostShown = 60
	steps := part(entity, "route", model.Type.Steps, func(t *model.Type, steps []model.RouteStep) {
		if t.Route = &steps; steps == nil {
			t.Route = nil
		}
	})
	return entity.page.fold(steps.key, steps.name, stepsInWords(steps.first()), func() object {
		var lines []object
		stations := entity.page.stations()
		for i := range min(len(steps.first()), mostShown) {
			lines = append(lines, routeStepEditor(steps, i, stations))
		}
		if more := len(steps.first()) - mostShown; more > 0 {
			lines = append(lines, hint(phrase.Count(more, "more step follows", "more steps follow")+". Paste the table again to change them."))
		}
		add := entity.page.adder(steps.key, "Add a step", append(slices.Clip(stations), model.Choice[string]{Label: "A new station"}),
			func(id string) { entity.page.doc.Do(edit.AddStep(entity.first().ID, id)) })
		return column(4, append(lines, row(0, add, look.Spacer(), entity.page.routePaster(steps.key)), entity.page.fault(steps.key),
			hint(steps.help()+". The links follow. A pasted table has "+routeColumns+"."))...)
	})
}

// stations lists where a step can lead. A Queue goes by the name of what it is for.
func (p *page) stations() (choices model.Choices[string]) {
	behindQueue := map[string]bool{}
	for _, c := range p.nodeChoices(itinerary.CanBeStation) {
		var names []string
		for _, n := range itinerary.Workplaces(p.model, p.graph, c.Value) {
			names, behindQueue[n.ID] = append(names, n.Name()), behindQueue[n.ID] || n.ID != c.Value
		}
		choices = append(choices, model.Choice[string]{Value: c.Value, Label: strings.Join(names, " or ")})
	}
	used := itinerary.Stations(p.model)
	return slices.DeleteFunc(choices, func(c model.Choice[string]) bool { return behindQueue[c.Value] && !used[c.Value] })
}

func routeStepEditor(steps ref[[]model.RouteStep], i int, stations model.Choices[string]) object {
	step := item(steps, i)
	to := field(step, "to", func(s *model.RouteStep) *string { return &s.To })
	time := field(step, "time", func(s *model.RouteStep) **model.Time { return &s.Time }).named(fmt.Sprint("Time of step ", i+1))
	opened := time.key + "/open"
	open := func() {
		steps.page.panel.unfolded[opened] = !steps.page.panel.unfolded[opened]
		steps.page.form.Rebuild()
	}
	var box cell
	var editor object
	if t := time.first(); t != nil && steps.page.panel.unfolded[opened] {
		box.control = steps.page.form.Button(opened, look.SmallLink, "hide", open)
		editor = look.Pad(4, 0, column(fieldGap, timeEditor(given(time)), look.Divider()))
	} else if t != nil && t.Formula == "" && (t.Dist != model.Constant || t.ByType != nil) {
		box.control = steps.page.form.Button(opened, look.SmallLink, steps.page.briefly(t), open)
	} else {
		box = stepTimeEntry(time)
	}
	box.control = look.Row(4, look.Width(18, look.Muted(strconv.Itoa(i+1))), look.Stretch(1, bareChoice(to, stations)),
		look.Width(76, box.control), stepMenu(steps, i, func() {
			steps.page.panel.unfolded[opened] = true
			time.edit(func(t **model.Time) { *t = cmp.Or(*t, &model.Time{Value: 1}) })
			steps.page.form.Rebuild()
		}))
	return column(0, line(box), editor)
}

// stepTimeEntry takes a time, a formula or nothing, and a pasted table as well.
func stepTimeEntry(time ref[*model.Time]) cell {
	n := optional(duration(time.page.unit(), model.FromZero), "its own")
	n.Paste = func(text string) bool {
		several := strings.ContainsAny(strings.TrimSpace(text), "\t\n")
		if several {
			key, _, _ := strings.Cut(time.key, "/")
			time.page.report(key, time.page.doc.Try(edit.PasteRoutes(text)))
		}
		return several
	}
	whole := writtenPart(time, "value", formula.OnEntity, func(t *model.Time) written[*float64] {
		if t == nil {
			return written[*float64]{}
		}
		return writtenAs(&t.Value, wholeFormula(*t))
	}, func(t **model.Time, w written[*float64]) {
		if *t = nil; w.value != nil {
			*t = &model.Time{Value: *w.value}
			fields.PutFormula(*t, "value", w.formula())
		}
	})
	whole.key, whole.path = time.key, time.path
	return entry(whole, n)
}

func stepMenu(steps ref[[]model.RouteStep], i int, vary func()) object {
	key := fmt.Sprint(steps.key, "/", i, "/menu")
	change := func(label string, possible bool, act func([]model.RouteStep) []model.RouteStep) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Disabled: !possible, Action: func() { steps.edit(func(s *[]model.RouteStep) { *s = act(*s) }) }}
	}
	swap := func(label string, with int) *fyne.MenuItem {
		return change(label, with >= 0 && with < len(steps.first()), func(s []model.RouteStep) []model.RouteStep {
			s[i], s[with] = s[with], s[i]
			return s
		})
	}
	return steps.page.form.Icon(key, theme.MoreVerticalIcon(), "Move, remove, or let the time vary", func() {
		look.MenuUnder(steps.page.form.Find(key), fyne.NewMenuItem("Let the time vary", vary), swap("Move up", i-1), swap("Move down", i+1),
			change("Remove", true, func(s []model.RouteStep) []model.RouteStep { return withoutItem(s, i) }))
	})
}
