// Package finder is the dialog that finds anything by its name, and lists where a thing is used.
package finder

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

const width, rowsInView, mostListed = 520, 9, 60

// Item is something to go to, or to do.
type Item struct {
	Name   string
	Detail string // stands beside it, and is searched too
	Alias  string // is searched, and not shown
	Do     func()
}

// Show opens the dialog. It lists the items that have every typed word, the nearest first.
func Show(on fyne.Canvas, title, placeholder string, items []Item) {
	var dialog *form.Dialog
	var found []Item
	box, count, room := &searchBox{}, look.Muted(""), container.NewStack()
	take := func(i int) {
		if i < len(found) {
			dialog.Close()
			found[i].Do()
		}
	}
	var list *form.DialogList
	search := func(typed string) {
		found = matching(items, typed)
		count.SetText("")
		if len(found) > mostListed {
			count.SetText("The first " + phrase.OutOf(mostListed, len(found)) + ". Type more to narrow them.")
		}
		list = form.NewDialogList(rowsOf(found[:min(len(found), mostListed)]), rowsInView, func() {
			if !box.stepping {
				take(list.Chosen())
			}
		})
		if room.Objects = []fyne.CanvasObject{list.Content}; dialog != nil {
			dialog.List = list
			room.Refresh()
		}
	}
	box.ExtendBaseWidget(box)
	box.PlaceHolder, box.Wrapping, box.OnChanged = placeholder, fyne.TextWrap(fyne.TextTruncateClip), search
	search("")
	dialog = form.ShowDialog(on, title, width, look.Column(8, box, room, count), form.Choice{Text: "Go", Stays: true, Do: func() { take(list.Chosen()) }}, form.Cancel)
	dialog.List, box.dialog = list, dialog
	on.Focus(box)
}

func rowsOf(items []Item) (rows []fyne.CanvasObject) {
	for _, item := range items {
		detail := look.Muted(notation.OneLine(item.Detail)).Truncated()
		detail.Align = fyne.TextAlignTrailing
		rows = append(rows, look.Row(12, look.Stretch(6, look.Label(notation.OneLine(item.Name)).Truncated()), look.Stretch(5, detail)))
	}
	if rows == nil {
		rows = append(rows, look.Label("Nothing has that name.").Toned(look.Grey))
	}
	return rows
}

func matching(items []Item, typed string) []Item {
	words := strings.Fields(strings.ToLower(typed))
	whole := strings.Join(words, " ")
	hasAll := func(text string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
	}
	var ranks [5][]Item
	for _, item := range items {
		name := strings.ToLower(strings.TrimSuffix(item.Name, "…"))
		rank := slices.Index([]bool{
			name == whole, strings.HasPrefix(name, whole), strings.Contains(name, " "+whole), hasAll(name),
			hasAll(strings.ToLower(name + " " + item.Alias + " " + item.Detail)),
		}, true)
		if rank >= 0 {
			ranks[rank] = append(ranks[rank], item)
		}
	}
	return slices.Concat(ranks[:]...)
}

// searchBox passes on the keys that move in the list or answer the dialog.
type searchBox struct {
	widget.Entry
	dialog   *form.Dialog
	stepping bool // a key is moving in the list, where a click would go at once
}

func (b *searchBox) TypedKey(e *fyne.KeyEvent) {
	switch e.Name {
	case fyne.KeyUp, fyne.KeyDown, fyne.KeyReturn, fyne.KeyEnter, fyne.KeyEscape:
		b.stepping = true
		b.dialog.TypedKey(e)
		b.stepping = false
	default:
		b.Entry.TypedKey(e)
	}
}
