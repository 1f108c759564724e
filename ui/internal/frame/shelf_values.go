package frame

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/edit"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

func valueAdder(doc *canvas.Document) fyne.CanvasObject {
	add := look.Link("", nil).WithIcon(theme.ContentAddIcon()).WithTip("Add a number that formulas can use")
	add.OnTapped = func() {
		look.MenuUnder(add,
			fyne.NewMenuItem("Parameter: a number to vary", func() { doc.Do(edit.AddParameter) }),
			fyne.NewMenuItem("Attribute: a number that each entity carries", func() { doc.Do(edit.AddAttribute) }),
			fyne.NewMenuItem("Variable: a number that changes during the run", func() { doc.Do(edit.AddVariable) }),
			fyne.NewMenuItem("Score: a figure of your own, such as profit", func() { doc.Do(edit.AddScore) }))
	}
	return add
}

// A valueRow is what the shelf says of a value or a score.
type valueRow struct {
	name, note string
	canvas.Selection
}

// valueRows has the parameters first, each at its own position.
func valueRows(m *model.Model) (rows []valueRow) {
	for _, p := range m.Parameters {
		rows = append(rows, valueRow{p.Name(), notation.Number{}.Short(p.Value), canvas.Selection{Value: p.ID}})
	}
	for _, a := range m.Attributes {
		rows = append(rows, valueRow{a.Name(), "attribute", canvas.Selection{Value: a.ID}})
	}
	for _, v := range m.Variables {
		rows = append(rows, valueRow{v.Name(), variableNote(v.ID, nil), canvas.Selection{Value: v.ID}})
	}
	for _, s := range m.Scores {
		rows = append(rows, valueRow{s.Name(), "score", canvas.Selection{Score: s.ID}})
	}
	return rows
}

// variableNote is a variable's value at the watched moment, if there is one.
func variableNote(id string, moment *result.Snapshot) string {
	if moment == nil {
		return "variable"
	}
	return phrase.Level(moment.Variables[id])
}

func newValueList(doc *canvas.Document, play *state.Player) *shelfList {
	l := newShelfList("Right-click a number to vary it.", func(i int) shelfItem {
		it := shelfItem{name: look.Label("").Truncated(), note: look.Muted(""), dial: form.NewDial(doc)}
		it.under = look.Pad(-3, 6, it.dial.Slider)
		it.row = look.Row(8, look.Stretch(1, it.name), it.note)
		it.tile = look.NewTile(look.Pad(3, 8, it.row), func() {
			doc.Select(valueRows(doc.Model())[i].Selection)
		})
		return it
	})
	showLevels := func() {
		m, moment := doc.Model(), play.State().Snapshot
		first := len(m.Parameters) + len(m.Attributes)
		for i, v := range m.Variables {
			if first+i < len(l.items) {
				l.items[first+i].setNote(variableNote(v.ID, moment))
			}
		}
	}
	dials := 0
	follow := func() {
		m := doc.Model()
		rows := valueRows(m)
		l.resize(len(rows))
		for i, row := range rows {
			it := l.items[i]
			it.name.Text, it.tile.Tip = row.name, row.name
			it.setNote(row.note)
			it.tile.SetChosen(doc.Selection().Equal(row.Selection))
			if look.SetShown(it.under, i < len(m.Parameters)); i < len(m.Parameters) {
				it.dial.Follow(m.Parameters[i])
			}
		}
		showLevels()
		if dials != len(m.Parameters) {
			dials = len(m.Parameters)
			l.resized()
		}
	}
	doc.OnChange(follow)
	doc.OnSelect(follow)
	play.Changed.Listen(showLevels)
	follow()
	return l
}
