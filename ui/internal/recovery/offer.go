package recovery

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"sluice/internal/phrase"
	"sluice/persist"
	"sluice/ui/internal/look"
	"sluice/ui/internal/modal"
	"sluice/ui/internal/project"
)

// Offer lists the work that was left unsaved, or says that there is none.
func (k *Keeper) Offer() {
	var left []persist.Unsaved
	if k.autosave != nil {
		left = k.autosave.Abandoned()
	}
	if len(left) == 0 {
		modal.Ask(k.On, "There is nothing to recover",
			"If Sluice ends before you have saved, the work is offered here and at the next start.", modal.Choice{Text: "Close"})
	}
	k.offer(left, func() {})
}

func (k *Keeper) offer(left []persist.Unsaved, otherwise func()) {
	if len(left) == 0 {
		otherwise()
		return
	}
	const width, mostRows = 480, 4.5 // half a row shows that the list scrolls
	var rows []fyne.CanvasObject
	for _, work := range left {
		rows = append(rows, row(work))
	}
	list := modal.NewList(rows, min(float32(len(rows)), mostRows), func() {})
	body := look.Column(10,
		look.Label("Sluice ended before this was saved. Restoring it changes no file until you save.").Wrapped(), list.Content,
		look.Muted("What you leave for later stays under File > Recover unsaved work.").Wrapped())
	sheet := modal.Show(k.On, "Restore your unsaved work?", width, body,
		modal.Choice{Text: "Restore", Do: func() { k.restore(left[list.Chosen()], otherwise) }},
		modal.Choice{Text: "Decide later", Do: otherwise},
		modal.Choice{Text: "Discard…", Do: func() { k.askToDiscard(left, list.Chosen(), otherwise) }},
	)
	sheet.List, sheet.OnEscape = list, otherwise
}

func nameOf(work persist.Unsaved) string {
	return cmp.Or(work.Model.Name, project.Stem(work.Path), "Untitled")
}

func row(work persist.Unsaved) fyne.CanvasObject {
	return look.Column(0,
		look.Row(10, look.Stretch(1, look.Strong(nameOf(work)).Truncated()), look.Muted(modal.Date(work.Edited))),
		look.Muted(phrase.Count(len(work.Model.Nodes), "node", "nodes")+" · "+cmp.Or(work.Path, "never saved")).Truncated())
}

func (k *Keeper) restore(work persist.Unsaved, otherwise func()) {
	k.Files.Leave(func() {
		restored, path, err := k.autosave.Restore(work)
		if err != nil {
			modal.Fail(k.On, "Cannot restore "+nameOf(work), err)
			otherwise()
			return
		}
		k.Project.Recover(path, restored)
	})
}

func (k *Keeper) askToDiscard(left []persist.Unsaved, i int, otherwise func()) {
	back := func() { k.offer(left, otherwise) }
	discard := func() {
		left[i].Discard()
		k.offer(slices.Delete(left, i, i+1), otherwise)
	}
	modal.Ask(k.On, "Discard the unsaved work on "+nameOf(left[i])+"?",
		"It was last edited on "+modal.Date(left[i].Edited)+", and cannot be brought back. What you had saved stays.",
		modal.Choice{Text: "Discard", Do: discard}, modal.Choice{Text: "Cancel", Do: back}).OnEscape = back
}
