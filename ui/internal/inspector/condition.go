package inspector

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"sluice/engine/model"
	"sluice/internal/condition"
	"sluice/internal/formula"
	"sluice/internal/words"
	"sluice/ui/internal/look"
)

func conditionFold(r ref[model.Formula], place formula.Reads, explanation string) object {
	brief := summary(r, func(f model.Formula) string { return condition.Words(r.page.model, f) })
	return r.page.fold(r.key, r.name, brief, func() object { return conditionEditor(r, place, explanation) })
}

// conditionEditor edits a formula that is true or false: from menus if it has
// their shape, and otherwise, or if the user asks, as text.
func conditionEditor(r ref[model.Formula], place formula.Reads, explanation string) object {
	text, same := common(r, itself)
	rows, fits := condition.Read(r.page.model, text)
	typing := r.key + "/text"
	if fits = fits && same; !fits {
		r.page.panel.unfolded[typing] = true // It must not turn into menus in the midst of typing.
	}
	turn := func(label string) *look.Button {
		return r.page.form.Button(typing, look.SmallLink, label, func() {
			r.page.panel.unfolded[typing] = !r.page.panel.unfolded[typing]
			r.page.form.Rebuild()
		})
	}
	if !r.page.panel.unfolded[typing] {
		return column(fieldGap, conditionMenus{r, rows, condition.Subjects(r.page.model, place), place}.describe(turn("As text")), hint(explanation))
	}
	n := r.page.formulas(r.page.scope(place), "such as items > 10")
	n.Deliberate = true // Emptied for a moment, it would take away a link that is there only for it.
	back := turn("As menus")
	back.SetEnabled(fits)
	return column(fieldGap, line(entry(r, n)), row(0, look.Spacer(), back), hint(explanation))
}

type conditionMenus struct {
	ref[model.Formula]
	now      condition.Condition
	subjects []condition.Subject
	place    formula.Reads
}

func (c conditionMenus) describe(toText object) object {
	if c.now.Rows == nil {
		first := c.subjectMenu(0, condition.Subject{}, c.addRow)
		first.Placeholder = "Choose what to ask about"
		return column(fieldGap, first, row(0, look.Spacer(), toText))
	}
	var lines []object
	for i := range c.now.Rows {
		lines = append(lines, c.joiner(i), c.rowEditor(i))
	}
	add := c.page.form.Button(c.key+"/add", look.SmallLink, "And, or…", func() {
		look.MenuUnder(c.page.form.Find(c.key+"/add"), subjectItems(c.subjects, "", c.addRow)...)
	})
	return column(6, append(lines, row(0, add, look.Spacer(), toText))...)
}

// rows is the condition as the menus see it.
func (c conditionMenus) rows() ref[condition.Condition] {
	return as(c.ref, func(f model.Formula) condition.Condition {
		rows, _ := condition.Read(c.page.model, f)
		return rows
	}, func(f *model.Formula, rows condition.Condition) {
		if _, fits := condition.Read(c.page.model, *f); fits { // A scenario may have another shape.
			*f = rows.Formula()
		}
	})
}

func (c conditionMenus) addRow(s condition.Subject) {
	c.rows().edit(func(rows *condition.Condition) { rows.Rows = append(rows.Rows, condition.Row{}.About(c.page.model, s)) })
	c.page.form.Focus(fmt.Sprint(c.key, "/", len(c.now.Rows), "/value"))
}

func (c conditionMenus) joiner(i int) object {
	if i == 0 {
		return nil
	}
	return row(0, look.Width(64, c.page.form.Select(fmt.Sprint(c.key, "/", i, "/join"), []string{"and", "or"}, slices.Index([]bool{false, true}, c.now.Any),
		func(chosen int) { c.rows().edit(func(rows *condition.Condition) { rows.Any = chosen == 1 }) })))
}

func (c conditionMenus) rowEditor(i int) object {
	r := item(as(c.rows(), func(c condition.Condition) []condition.Row { return c.Rows },
		func(c *condition.Condition, rows []condition.Row) { c.Rows = rows }), i)
	r.path = c.path
	about := r.first().Subject
	subject := c.subjectMenu(i, about, func(s condition.Subject) { r.edit(func(row *condition.Row) { *row = row.About(c.page.model, s) }) })
	remove := c.page.form.Icon(r.key+"/remove", theme.CancelIcon(), "Remove this part", func() {
		c.rows().edit(func(rows *condition.Condition) { rows.Rows = slices.Delete(rows.Rows, i, i+1) })
	})
	relation := as(r, func(row condition.Row) formula.Op { return row.Relation }, func(row *condition.Row, op formula.Op) { row.Relation = op })
	value := as(r, func(row condition.Row) string { return row.Value }, func(row *condition.Row, text string) { row.Value = text })
	relation.key, value.key = r.key+"/relation", r.key+"/value"
	cells := []cell{{control: bareChoice(relation, about.Scale.Relations())}, {}}
	if values := about.Scale.Values(c.page.model); values != nil {
		cells[1].control = bareChoice(value, values)
	} else {
		cells[1] = entry(inlined(value, c.place).named(c.name+": "+midSentence(about.Label)), c.page.onScale(about.Scale))
	}
	return column(4, look.Row(4, look.Stretch(1, subject), remove), line(cells...))
}

func (c conditionMenus) subjectMenu(i int, chosen condition.Subject, choose func(condition.Subject)) *look.Select {
	subjects := c.subjects
	isChosen := func(s condition.Subject) bool { return s.Formula == chosen.Formula }
	if chosen.Formula != "" && !slices.ContainsFunc(subjects, isChosen) {
		subjects = append(slices.Clip(subjects), chosen)
	}
	labels := make([]string, len(subjects))
	for k, s := range subjects {
		labels[k] = words.Capitalised(s.Label)
	}
	list := c.page.form.Select(fmt.Sprint(c.key, "/", i, "/subject"), labels, slices.IndexFunc(subjects, isChosen), func(k int) { choose(subjects[k]) })
	list.Menu = func() []*fyne.MenuItem { return subjectItems(subjects, chosen.Formula, choose) }
	return list
}

// subjectItems puts those under one heading in a menu of their own, once there are too many to take in.
func subjectItems(subjects []condition.Subject, chosen string, choose func(condition.Subject)) (items []*fyne.MenuItem) {
	const mostInAll, fewestFolded = 18, 4
	counts, folded := map[string]int{}, map[string]*fyne.Menu{}
	for _, s := range subjects {
		counts[s.Heading]++
	}
	for _, s := range subjects {
		one := &fyne.MenuItem{Label: words.Capitalised(s.Label), Checked: s.Formula == chosen, Action: func() { choose(s) }}
		switch {
		case len(subjects) <= mostInAll || s.Heading == "" || counts[s.Heading] < fewestFolded:
			items = append(items, one)
		case folded[s.Heading] == nil:
			folded[s.Heading] = fyne.NewMenu("", one)
			items = append(items, &fyne.MenuItem{Label: s.Heading, ChildMenu: folded[s.Heading]})
		default:
			folded[s.Heading].Items = append(folded[s.Heading].Items, one)
		}
	}
	return items
}
