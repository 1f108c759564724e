package canvas

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"sluice/canvas/internal/tip"
	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/edit"
	"sluice/internal/preset"
)

type menuItems = []*fyne.MenuItem

// showMenu opens a menu at a point of the view. Closing it ends the gesture.
func (v *View) showMenu(at diagram.Point, items menuItems) {
	c := v.host()
	if c == nil {
		return
	}
	menu := widget.NewPopUpMenu(fyne.NewMenu("", items...), c)
	menu.OnDismiss = func() {
		menu.Hide()
		v.editor.Cancel()
		v.focus(v)
		v.Refresh()
	}
	menu.ShowAtPosition(v.origin().Add(position(at)))
}

// contextMenu lists what can be done with what was hit, which is selected.
func (v *View) contextMenu(hit diagram.Hit, at diagram.Point) menuItems {
	var items menuItems
	switch hit.Part {
	case diagram.Nothing:
		return v.canvasMenu(at)
	case diagram.OnLink:
		items = v.linkMenu(hit.Index, at)
	default:
		items = v.selectionMenu()
	}
	return slices.Concat(v.mendItems(hit), items, menuItems{fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Delete", v.doc.Delete)})
}

func (v *View) canvasMenu(at diagram.Point) menuItems {
	return menuItems{
		submenu("Add a node", presetItems(preset.All(), func(p preset.Preset) { v.editor.AddAt(p, at) })),
		fyne.NewMenuItem("Add a note", func() { v.editor.WriteNote(at) }),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Paste", func() { v.paste(at) }),
		fyne.NewMenuItem("Select all", v.doc.SelectAll),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem("Tidy", v.doc.Tidy),
		fyne.NewMenuItem("Fit", v.Fit),
	}
}

func (v *View) selectionMenu() menuItems {
	m, s := v.doc.Model(), v.doc.now.Selection
	rename := fyne.NewMenuItem("Rename", v.Rename)
	rename.Disabled = len(s.Nodes)+len(s.Notes) != 1 && s.Group == ""
	if len(s.Nodes) == 0 {
		rename.Label = "Edit"
	}
	items := menuItems{
		rename,
		fyne.NewMenuItem("Cut", v.cut),
		fyne.NewMenuItem("Copy", v.copy),
		fyne.NewMenuItem("Duplicate", v.doc.Duplicate),
	}
	if edit.CanMeasure(m, s) {
		items = append(items, fyne.NewMenuItem("Measure the time between them", v.doing(edit.MeasureSelection)))
	}
	if len(s.Nodes) == 0 {
		return items
	}
	return slices.Concat(items, menuItems{fyne.NewMenuItemSeparator()}, v.groupMenu())
}

// groupMenu leaves out whatever does not apply.
func (v *View) groupMenu() (items menuItems) {
	offer := func(label string, do func(), applies bool) {
		if applies {
			items = append(items, fyne.NewMenuItem(label, do))
		}
	}
	m, s := v.doc.Model(), v.doc.now.Selection
	groups, fold := s.Groups(m), edit.FoldOrUnfold(m, s)
	offer("Group", v.Group, len(s.Nodes) > 1)
	offer(fold.Name, v.doing(fold), groups != nil)
	offer("Ungroup", v.doing(edit.Ungroup), groups != nil)
	offer("Take out of the group", v.doing(edit.TakeOut), edit.CanTakeOut(m, s))
	offer("Repeat…", v.OnRepeat, v.OnRepeat != nil)
	offer("Save as a block…", v.OnSaveBlock, v.OnSaveBlock != nil && len(groups) == 1)
	var alignments menuItems
	for _, how := range edit.Alignments {
		if how.Applies(m, s) {
			alignments = append(alignments, fyne.NewMenuItem(string(how), v.doing(edit.Align(how))))
		}
	}
	if alignments != nil {
		items = append(items, submenu("Align", alignments))
	}
	return items
}

func (v *View) doing(c edit.Command) func() { return func() { v.doc.Do(c) } }

func (v *View) linkMenu(link int, at diagram.Point) menuItems {
	m := v.doc.Model()
	var roles menuItems
	for _, role := range model.Roles {
		item := fyne.NewMenuItem(role.Label, func() {
			v.doc.Edit("Change role", func(m *model.Model) { m.Links[link].Role = role.Value })
		})
		item.Checked = m.Links[link].Role == role.Value
		item.Disabled = !edit.MayTake(m, link, role.Value)
		if role.Value != model.Interrupted || item.Checked || !item.Disabled {
			roles = append(roles, item)
		}
	}
	share := fyne.NewMenuItem("Set share", func() { v.editor.WriteShare(link, at) })
	_, hasShare := edit.Share(m, link)
	share.Disabled = !hasShare
	return menuItems{
		share,
		submenu("Insert", presetItems(edit.PresetsOn(m, link), func(p preset.Preset) { v.editor.Insert(link, p, at) })),
		submenu("Role", roles),
	}
}

func (v *View) mendItems(hit diagram.Hit) menuItems {
	var items menuItems
	for _, p := range tip.Problems(&v.editor.Scene, hit) {
		if label := MendLabel(p); label != "" {
			items = append(items, fyne.NewMenuItem(label, func() { v.doc.Mend(p) }))
		}
	}
	if items != nil {
		items = append(items, fyne.NewMenuItemSeparator())
	}
	return items
}

// presetItems folds the rarer nodes away, as the palette does.
func presetItems(presets []preset.Preset, picked func(preset.Preset)) menuItems {
	var items, more menuItems
	for _, p := range presets {
		icon := fyne.NewStaticResource("preset-"+string(p)+".svg", p.Icon())
		item := fyne.NewMenuItemWithIcon(p.Label()+" – "+p.Help(), icon, func() { picked(p) })
		if p.IsPlain() {
			items = append(items, item)
		} else {
			more = append(more, item)
		}
	}
	if more == nil {
		return items
	}
	return append(items, submenu("More nodes", more))
}

func submenu(label string, items menuItems) *fyne.MenuItem {
	if items == nil {
		return &fyne.MenuItem{Label: label, Disabled: true}
	}
	return &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu("", items...)}
}
