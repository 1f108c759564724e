package files

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"sluice/internal/phrase"
	"sluice/persist"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// Offer lists the work that was left unsaved, or says that there is none.
func (r *Recovery) Offer() {
	var left []persist.Unsaved
	if r.autosave != nil {
		left = r.autosave.Abandoned()
	}
	if len(left) == 0 {
		form.Ask(r.clerk.On, "There is nothing to recover",
			"If Sluice ends before you have saved, the work is offered here and at the next start.", form.Choice{Text: "Close"})
	}
	r.offer(left, func() {})
}

func (r *Recovery) offer(left []persist.Unsaved, otherwise func()) {
	if len(left) == 0 {
		otherwise()
		return
	}
	const width, mostRows = 480, 4.5 // half a row shows that the list scrolls
	var rows []fyne.CanvasObject
	for _, work := range left {
		rows = append(rows, unsavedRow(work))
	}
	list := form.NewDialogList(rows, min(float32(len(rows)), mostRows), func() {})
	body := look.Column(10,
		look.Label("Sluice ended before this was saved. Restoring it changes no file until you save.").Wrapped(), list.Content,
		look.Muted("What you leave for later stays under File > Recover unsaved work.").Wrapped())
	dialog := form.ShowDialog(r.clerk.On, "Restore your unsaved work?", width, body,
		form.Choice{Text: "Restore", Do: func() { r.restore(left[list.Chosen()], otherwise) }},
		form.Choice{Text: "Decide later", Do: otherwise},
		form.Choice{Text: "Discard…", Do: func() { r.askToDiscard(left, list.Chosen(), otherwise) }},
	)
	dialog.List, dialog.OnEscape = list, otherwise
}

func unsavedName(work persist.Unsaved) string {
	return cmp.Or(work.Model.Name, state.Stem(work.Path), "Untitled")
}

func unsavedRow(work persist.Unsaved) fyne.CanvasObject {
	return look.Column(0,
		look.Row(10, look.Stretch(1, look.Strong(unsavedName(work)).Truncated()), look.Muted(dateOf(work.Edited))),
		look.Muted(phrase.Count(len(work.Model.Nodes), "node", "nodes")+" · "+cmp.Or(work.Path, "never saved")).Truncated())
}

func (r *Recovery) restore(work persist.Unsaved, otherwise func()) {
	r.clerk.Leave(func() {
		restored, path, err := r.autosave.Restore(work)
		if err != nil {
			form.ShowError(r.clerk.On, "Cannot restore "+unsavedName(work), err)
			otherwise()
			return
		}
		r.clerk.Project.Recover(path, restored)
	})
}

func (r *Recovery) askToDiscard(left []persist.Unsaved, i int, otherwise func()) {
	back := func() { r.offer(left, otherwise) }
	discard := func() {
		left[i].Discard()
		r.offer(slices.Delete(left, i, i+1), otherwise)
	}
	form.Ask(r.clerk.On, "Discard the unsaved work on "+unsavedName(left[i])+"?",
		"It was last edited on "+dateOf(left[i].Edited)+", and cannot be brought back. What you had saved stays.",
		form.Choice{Text: "Discard", Do: discard}, form.Choice{Text: "Cancel", Do: back}).OnEscape = back
}
