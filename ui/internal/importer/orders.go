package importer

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"sluice/internal/fit"
	"sluice/internal/phrase"
	"sluice/internal/table"
	"sluice/ui/internal/look"
)

const extrasWidth, extrasMargin = 280, 16

// resultWidth is what the choice of extras leaves for the outcome.
func (d *dialog) resultWidth() float32 {
	if d.extras.Visible() {
		return width - d.extras.MinSize().Width - theme.Padding()
	}
	return width
}

func (d *dialog) isExtra(c *table.Column) bool {
	return c == d.request.Extras.Types || slices.Contains(d.request.Extras.Values, c)
}

// showExtras offers the other columns of a table of orders. They stay beside an
// error too, since leaving out a column is one way past it.
func (d *dialog) showExtras() {
	defer d.outcome.Refresh()
	look.SetShown(d.extras, d.source.sheet != nil && d.request.Column != nil && d.request.Use == fit.AsOrders)
	if !d.extras.Visible() {
		return
	}
	beside, chosen := d.request.Column.Beside(), d.request.Extras
	types, values := []*table.Column{nil}, look.Column(6)
	for _, c := range beside {
		if c.Form <= table.Numbers {
			types = append(types, c)
		}
		if c.Usable() && c != chosen.Types {
			values.Add(d.valueChoice(c, beside))
		}
	}
	name := func(c *table.Column) string {
		if c == nil {
			return "No column"
		}
		return oneLine(c.Name)
	}
	top := look.Column(10, choice("Type from", extrasWidth, types, chosen.Types, name, func(c *table.Column) {
		d.request.Extras = table.Extras{Types: c, Values: without(d.request.Extras.Values, c)}
		d.analyse()
	}))
	if len(values.Objects) > 0 {
		top.Add(look.Muted("Attributes from"))
	}
	// The same scroller stays, so that ticking a far column does not move it.
	d.valueList.Content = look.Pad(4, 4, values)
	d.valueList.Refresh()
	margin := look.Width(extrasMargin, look.Spacer())
	fill(d.extras, container.NewBorder(nil, nil, margin, nil, container.NewBorder(top, nil, nil, nil, d.valueList)))
}

func (d *dialog) valueChoice(c *table.Column, beside []*table.Column) fyne.CanvasObject {
	box := look.NewCheck(oneLine(c.Name), func(on bool) {
		values := d.request.Extras.Values
		d.request.Extras.Values = slices.DeleteFunc(slices.Clone(beside), func(other *table.Column) bool {
			return other == c && !on || other != c && !slices.Contains(values, other)
		})
		d.analyse()
	})
	box.Checked = d.isExtra(c)
	unit := phrase.Unit(d.request.Model.TimeUnit)
	meaning := map[table.Meaning]string{table.Plain: "a number", table.Duration: "in " + unit, table.Moment: unit + " from the start"}
	return look.Row(6, look.Stretch(1, box), look.Muted(meaning[c.Meaning()]))
}

func without(columns []*table.Column, c *table.Column) []*table.Column {
	return slices.DeleteFunc(slices.Clone(columns), func(other *table.Column) bool { return other == c })
}
