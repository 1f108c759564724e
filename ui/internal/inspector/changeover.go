package inspector

import (
	"fmt"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/table"
	"sluice/ui/internal/look"
)

type changeoverTable = map[string]map[string]model.Time

var changeoverForms = model.Choices[string]{
	{Value: "time", Label: "One time"},
	{Value: "table", Label: "A table, from type to type"},
}

func changeoverOf(nodes ref[model.Node]) ref[*model.Changeover] {
	return field(nodes, "changeover", func(n *model.Node) **model.Changeover { return &n.Changeover })
}

func changeoverFold(nodes ref[model.Node]) object {
	p, r := nodes.page, changeoverOf(nodes)
	if nodes.some(isUnlimited) && !r.some(isSet) {
		return nil
	}
	brief := summary(r, unlessZero(func(c *model.Changeover) string {
		if c.Time == nil {
			return "by table"
		}
		return p.briefly(c.Time)
	}))
	return p.fold(r.key, r.name, brief, func() object {
		lines := []object{enabler(r, "Takes time to change over", func() model.Changeover { return model.Changeover{Time: p.usualChangeover()} })}
		if !r.some(isSet) {
			return lines[0]
		}
		c := given(r)
		if len(p.model.Types) > 1 || c.some(isTabled) {
			lines = append(lines, line(choice(changeoverForm(c), changeoverForms)))
		} else if c.all(func(c model.Changeover) bool { return c.By == "" }) {
			lines = append(lines, hint("Everyone is alike so far. Add entity types, such as products, for a change to happen."))
		}
		switch {
		case c.all(isTabled):
			edit := p.form.Button(c.key+"/edit", look.Outlined, "Edit table…", func() { p.showChangeovers(idsOf(nodes)) })
			lines = append(lines, row(fieldGap, edit, look.Stretch(1, look.Muted(summary(c, pairsInWords)).Truncated())))
		case !c.some(isTabled):
			time := given(field(c, "time", func(c *model.Changeover) **model.Time { return &c.Time }))
			by := field(c, "by", func(c *model.Changeover) *model.Formula { return &c.By })
			lines = append(lines, typedTimeEditor(time), line(formulaEntry(by, formula.OnEntity, "the type").captioned(by.name)))
		}
		avoid := field(c, "avoid", func(c *model.Changeover) *bool { return &c.Avoid })
		if !avoid.some(itself) && nodes.some(func(n model.Node) bool { return len(p.graph.In(n.ID)) > 1 }) {
			return column(fieldGap, append(lines, hint("To avoid changeovers, lead all its links in through one Queue."))...)
		}
		return column(fieldGap, append(lines, check(avoid, avoid.help()))...)
	})
}

func (p *page) usualChangeover() *model.Time {
	return &model.Time{Value: phrase.Rounded(p.lasting(hour/6), 2)}
}

func isTabled(c model.Changeover) bool { return c.Time == nil }

func pairsInWords(c model.Changeover) string {
	pairs := 0
	for _, row := range c.Table {
		pairs += len(row)
	}
	return phrase.Count(pairs, "pair has a time", "pairs have a time")
}

// changeoverForm starts a table with the one time for every pair.
func changeoverForm(c ref[model.Changeover]) ref[string] {
	get := func(c model.Changeover) string {
		if isTabled(c) {
			return "table"
		}
		return "time"
	}
	types := c.page.model.EntityTypes()
	return part(c.fixed(), "form", get, func(own *model.Changeover, form string) {
		switch form {
		case get(*own):
		case "time":
			own.Time, own.Table = c.page.usualChangeover(), nil
		default:
			own.Table = changeoverTable{}
			for _, from := range types {
				for _, to := range types {
					if t, has := own.Time.For(to.ID); has && from.ID != to.ID {
						setChangeover(own, from.ID, to.ID, &t)
					}
				}
			}
			own.Time, own.By = nil, ""
		}
	}).named("Given as")
}

func setChangeover(c *model.Changeover, from, to string, t *model.Time) {
	if t == nil {
		if delete(c.Table[from], to); len(c.Table[from]) == 0 {
			delete(c.Table, from)
		}
		return
	}
	if c.Table == nil {
		c.Table = changeoverTable{}
	}
	if c.Table[from] == nil {
		c.Table[from] = map[string]model.Time{}
	}
	c.Table[from][to] = *t
}

// showChangeovers edits the table of some Processes.
func (p *page) showChangeovers(ids []string) {
	tabled := func(p *page) ref[model.Changeover] { return where(given(changeoverOf(p.nodes(ids).fixed())), isTabled) }
	b := &board{
		title:   p.title("Changeovers"),
		help:    "The time to change from the type at the left to the type at the top. An empty cell takes no time.",
		formats: "Types down the side and across the top, or rows of from, to and time.",
		paste: func(m *model.Model, cells string) error {
			times, err := table.ReadChangeovers(cells, m)
			tabled(p).visit(m, func(c *model.Changeover) { c.Table = fields.Clone(times) })
			return err
		},
		cells: func(m *model.Model) string { return changeoverCells(m, tabled(p.panel.pageIn(p.form)).first()) },
	}
	b.describe = func(p *page) *matrix {
		if c := tabled(p); len(c.values) > 0 {
			return changeoverMatrix(b, c)
		}
		return nil
	}
	p.panel.showBoard(b)
}

func changeoverMatrix(b *board, c ref[model.Changeover]) *matrix {
	p := c.page
	types, n := p.model.EntityTypes(), optional(p.drawnTime(), "none")
	n.Paste = b.takesPaste
	t := &matrix{corner: look.Muted("From, to"), rows: len(types), side: func(i int) object { return p.typeLabel(types[i]) }}
	for _, entity := range types {
		t.columns = append(t.columns, entity.Name())
	}
	t.cell = func(i, k int) object {
		from, to := types[i].ID, types[k].ID
		time := as(c, func(c model.Changeover) *model.Time {
			if t, has := c.Table[from][to]; has {
				return &t
			}
			return nil
		}, func(c *model.Changeover, t *model.Time) { setChangeover(c, from, to, t) }).named("Changeover time")
		if time.key = fmt.Sprint("changeover ", i, " ", k); i == k && !time.some(isSet) {
			return noCell()
		}
		return entry(time, n).control
	}
	return t
}

// drawnTime is a whole time in one box: "40 min", or "triangular(30, 40, 60)".
func (p *page) drawnTime() codec[model.Time] {
	plain := duration(p.unit(), model.FromZero)
	return codec[model.Time]{
		write: func(t model.Time) string {
			if familyOf(t) == model.Constant {
				return plain.write(t.Value)
			}
			return drawOf(t)
		},
		read: func(text string) (model.Time, error) {
			if !strings.Contains(text, "(") && p.scope(formula.OnEntity).Fault(text) == nil && !table.BeginsAsNumber(text) {
				return model.Time{Dist: model.Live, Formula: model.Formula(text)}, nil
			}
			t, err := table.ReadTime(text, p.unit(), p.unit())
			if err == nil && t.Formula == "" {
				err = t.Check()
			}
			return orZero(t), err
		},
	}
}

func changeoverCells(m *model.Model, c model.Changeover) string {
	names, rows := notation.TypeNames(m), [][]string{{""}}
	for _, from := range m.EntityTypes() {
		cells := []string{names.Of(from.ID)}
		for _, to := range m.EntityTypes() {
			cells = append(cells, "")
			if t, has := c.Table[from.ID][to.ID]; has {
				cells[len(cells)-1] = drawOf(t)
			}
		}
		rows[0] = append(rows[0], cells[0])
		rows = append(rows, cells)
	}
	return table.ForClipboard(rows)
}

// cleanupFold is for a node with a limit to its places.
func cleanupFold(nodes ref[model.Node]) object {
	r := field(nodes, "cleanup", func(n *model.Node) **model.Time { return &n.Cleanup })
	if nodes.some(isUnlimited) && !r.some(isSet) {
		return nil
	}
	return optionalTimeFold(r, "A place is cleaned after each use", model.Time{Value: phrase.Rounded(nodes.page.lasting(hour/12), 2)})
}
