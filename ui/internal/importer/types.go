package importer

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"sluice/engine/model"
	"sluice/internal/fit"
	"sluice/internal/phrase"
	"sluice/internal/table"
	"sluice/ui/internal/look"
)

func typeNames(m *model.Model) (names []string) {
	for _, t := range m.Types {
		names = append(names, t.Name(), t.ID)
	}
	return names
}

// labelOf is how the sheet spells a type, or "" if no row has it.
func (d *dialog) labelOf(t model.Type) string {
	for _, name := range []string{t.Name(), t.ID} {
		if i := slices.IndexFunc(d.source.labels, func(label string) bool { return table.SameLabel(label, name) }); i >= 0 {
			return d.source.labels[i]
		}
	}
	return ""
}

// typeWhere is the first of the model's types to pass a test.
func (d *dialog) typeWhere(test func(model.Type) bool) (model.Type, bool) {
	types := d.doc.Model().EntityTypes()
	if i := slices.IndexFunc(types, test); i >= 0 {
		return types[i], true
	}
	return model.Type{}, false
}

func (d *dialog) ownType() (model.Type, bool) {
	return d.typeWhere(func(t model.Type) bool { return t.ID == d.typeID })
}

func (d *dialog) ownLabel() string {
	if t, ok := d.ownType(); ok {
		return d.labelOf(t)
	}
	return ""
}

// canSplit reports whether the target can have a time for each of several types.
func (d *dialog) canSplit() bool {
	return d.target.perType && d.request.Use == fit.AsDurations && len(d.doc.Model().Types) > 1
}

// onlyType is the type whose time alone changes: the one that the dialog was
// opened for, or else the one whose rows are chosen.
func (d *dialog) onlyType() (model.Type, bool) {
	switch {
	case d.everyType:
		return model.Type{}, false
	case d.typeID != "":
		return d.ownType()
	}
	return d.typeWhere(func(t model.Type) bool { return d.canSplit() && d.request.Type != "" && d.labelOf(t) == d.request.Type })
}

// whose ends the target's name.
func (d *dialog) whose() string {
	if t, ok := d.onlyType(); ok {
		return " of " + t.Name()
	} else if d.everyType {
		return " of every type"
	}
	return ""
}

func (d *dialog) offersEveryType() bool {
	_, named := d.typeWhere(func(t model.Type) bool { return d.labelOf(t) != "" })
	return named && d.canSplit()
}

// rowsWarning is for one type's time that is about to come from all the rows.
func (d *dialog) rowsWarning() string {
	t, ok := d.ownType()
	if !ok || d.request.Types == nil || d.request.Type != "" || d.ownLabel() != "" {
		return ""
	}
	return fmt.Sprintf("No row has “%s” under “%s”, so these are all the rows. To use only some, choose them under Rows.",
		t.Name(), oneLine(d.request.Types.Name))
}

// addTypeChoices offers the rows of each type, if the sheet has a column of types.
func (d *dialog) addTypeChoices(bar *fyne.Container) {
	if d.source.labels == nil || d.request.Column == nil || d.request.Use == fit.AsOrders {
		return
	}
	options := []string{"All"}
	for _, label := range d.source.labels {
		options = append(options, oneLine(d.request.Types.Name+": "+label))
	}
	labels := append([]string{""}, d.source.labels...)
	rows := look.NewSelect(options, func(i int) {
		d.request.Type, d.everyType = labels[i], false
		d.analyse()
	})
	if rows.Index = slices.Index(labels, d.request.Type); d.everyType {
		rows.Index, rows.Placeholder = -1, "Each type's own"
	}
	bar.Add(look.Muted("Rows"))
	bar.Add(look.Width(160, rows))
	if d.offersEveryType() {
		every := look.NewCheck("Fit every type at once", func(on bool) {
			d.everyType = on
			d.analyse()
		})
		every.Checked = d.everyType
		bar.Add(every)
	}
}

// showTypes lists the time that each type would get.
func (d *dialog) showTypes(all *fit.ByType) {
	m, unused := d.request.Model, slices.Clone(all.Outcomes)
	times := map[string]model.Time{}
	list := look.Column(6, typeRow(look.Muted, "Type", "Rows", "Mean", "Its time", ""))
	for _, t := range m.Types {
		isOwn := func(o *fit.Outcome) bool { return o.Type == d.labelOf(t) }
		i := slices.IndexFunc(all.Outcomes, isOwn)
		if i < 0 {
			list.Add(typeRow(look.Muted, t.Name(), "0", "", "Stays as it is", "No row with a value has this type."))
			continue
		}
		r := all.Outcomes[i].Report
		times[t.ID], unused = r.Rounded(r.Best()), slices.DeleteFunc(unused, isOwn)
		list.Add(typeRow(look.Label, t.Name(), phrase.Number(float64(r.Count)), phrase.Duration(r.Mean, m.TimeUnit),
			r.Best().Dist.Family().Label+": "+fit.Parameters(r.Best()), r.Verdict))
	}
	for _, o := range unused {
		list.Add(typeRow(look.Muted, o.Type, phrase.Number(float64(o.Report.Count)), phrase.Duration(o.Report.Mean, m.TimeUnit),
			"Left out", "The model has no type of this name."))
	}
	if len(times) > 0 {
		d.change = &change{byType: times}
	}
	top := look.Column(3, look.Pad(4, 0, look.Divider()), look.Strong(phrase.Count(len(times), "type gets a time from its", "types get a time from their")+" own rows."))
	if len(all.Notes) > 0 {
		top.Add(look.Muted(strings.Join(all.Notes, " ")).Wrapped())
	}
	top.Resize(fyne.NewSize(width, 0)) // wrapped text knows its height once it has its width
	fill(d.result, container.NewBorder(top, nil, nil, nil, container.NewVScroll(look.Pad(6, 0, list))))
	d.say(look.Grey, "To see one type's fits, or to pick another, choose it under Rows.")
}

func typeRow(text func(string) *look.Text, name, rows, mean, time, remark string) fyne.CanvasObject {
	cell := func(width float32, s string) fyne.CanvasObject {
		return look.Width(width, text(oneLine(s)).Truncated())
	}
	return look.Row(8, cell(140, name), cell(60, rows), cell(80, mean), cell(280, time), look.Stretch(1, look.Muted(remark).Truncated()))
}
