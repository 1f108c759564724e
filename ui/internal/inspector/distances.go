package inspector

import (
	"fmt"

	"sluice/engine/model"
	"sluice/internal/formula"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/internal/sites"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

func (p *page) distancesLink() object {
	return p.form.Link("distances", "Distances…", p.panel.ShowDistances).WithTip("How far it is from each site to each other")
}

// sitesFold appears once the model has sites.
func (p *page) sitesFold() object {
	if !p.hasSites() {
		return nil
	}
	all := p.model.Sites()
	return p.fold("sites", "Sites", phrase.Count(len(all), "site", "sites"), func() object {
		return column(4, hint(notation.Listed(all, itself)), row(0, p.distancesLink()))
	})
}

// ShowDistances opens the table of the distances between sites.
func (p *Panel) ShowDistances() {
	b := &board{
		title:   "Distances",
		help:    "From the site at the left to the one at the top. A distance holds both ways unless the way back has its own, and a trip takes the shortest way.",
		formats: "Sites down the side and across the top, or rows of from, to and length.",
		paste:   sites.Paste, cells: sites.Cells,
	}
	scale := sites.Scale(p.doc.Model())
	b.describe = func(pg *page) *matrix { return distancesMatrix(b, pg, &scale) }
	p.showBoard(b)
}

func distancesMatrix(b *board, p *page, scale *float64) *matrix {
	all := p.model.Sites()
	t := &matrix{corner: look.Muted("From, to"), rows: len(all), columns: all}
	t.side = func(i int) object { return p.siteName(fmt.Sprint("site ", i), all[i], func() {}) }
	t.cell = func(i, k int) object {
		if i == k {
			return noCell()
		}
		return distanceEntry(b, p, fmt.Sprint("distance ", i, " ", k), all[i], all[k])
	}
	add := p.form.Link("add", "Add a site", func() {
		p.doc.Edit("Add site", func(m *model.Model) { sites.Join(m, append(m.Sites(), "Base")[0], sites.FreeName(m, "Site")) })
	})
	t.under = []object{row(0, add), scaleEditor(b, p, scale)}
	return t
}

func distanceEntry(b *board, p *page, key, from, to string) object {
	length := writtenPart(p.whole(), "distance", formula.Fixed, func(m model.Model) written[*float64] {
		if at := sites.Given(&m, from, to); at >= 0 {
			return writtenAs(new(m.Distances[at].Length), formulaOf(&m.Distances[at], "length"))
		}
		return written[*float64]{}
	}, func(m *model.Model, w written[*float64]) { sites.Set(m, from, to, w.value, w.formula()) }).named("Distance")
	length.key = key
	n := optional(number(model.FromZero), "")
	if back := sites.Given(p.model, to, from); back >= 0 {
		n.Placeholder = exact(p.model.Distances[back].Length)
	}
	n.Paste = b.takesPaste
	return entry(length, n).control
}

func scaleEditor(b *board, p *page, scale *float64) object {
	n := number(model.AboveZero)
	box := p.form.Entry("scale", form.Text{Value: n.write(*scale), Apply: func(typed string) error {
		v, err := n.read(typed)
		if err == nil {
			*scale = v
		}
		return err
	}})
	take := p.form.Button("from canvas", look.Outlined, "Take from the canvas", func() {
		p.form.Flush()
		b.attempt("Take distances from the canvas", func(m *model.Model) error { return sites.FromCanvas(m, *scale) })
	})
	return form.Remarked(look.Row(fieldGap, take, look.Label("in straight lines, where five squares of the grid are"), look.Width(64, box)))
}
