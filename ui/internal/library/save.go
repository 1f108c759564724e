package library

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"sluice/engine/model"
	"sluice/internal/blocks"
	"sluice/internal/edit"
	"sluice/internal/grouping"
	"sluice/ui/internal/background"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
)

// question is a dialog that stays open, and says why, until its answer can be used.
type question struct {
	*form.Dialog
	complaint *look.Text
}

func (q *question) entry(text, placeholder string) *form.DialogEntry {
	return form.NewDialogEntry(text, placeholder, func(e *fyne.KeyEvent) { q.TypedKey(e) })
}

func (q *question) show(on fyne.Canvas, title, action string, first *form.DialogEntry, answer func() error, rows ...fyne.CanvasObject) {
	q.complaint = look.Muted(" ").Toned(look.Error).Wrapped()
	q.Dialog = form.ShowDialog(on, title, 400, look.Column(6, append(rows, q.complaint)...), form.Choice{Text: action, Stays: true, Do: func() {
		if err := answer(); err != nil {
			q.complaint.SetText(look.ErrorText(err))
			q.Refresh()
		}
	}}, form.Cancel)
	on.Focus(first)
	first.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// AskToSave saves the selected nodes as a block, under a name that the user gives.
func (l *Library) AskToSave() {
	var q question
	name, purpose := q.entry("", "Such as Welding cell"), q.entry("", "Optional")
	if groups := edit.Selection(l.doc.Selection()).Groups(l.doc.Model()); len(groups) == 1 {
		name.Text = grouping.Of(l.doc.Model()).Group(groups[0]).Name()
	}
	q.show(l.on, "Save as a block", "Save", name, func() error {
		if strings.TrimSpace(name.Text) == "" {
			return errors.New("give the block a name")
		}
		block, err := edit.BlockOf(l.doc.Model(), edit.Selection(l.doc.Selection()), strings.TrimSpace(name.Text))
		if err == nil {
			q.Close()
			block.Description = strings.TrimSpace(purpose.Text)
			l.save(block, false)
		}
		return err
	}, look.Caption("Name"), name, look.Caption("What it is for"), purpose,
		look.Muted("It will be in the palette of every project, with the resources, types and values that it needs.").Wrapped())
}

func (l *Library) save(block *model.Model, replace bool) {
	folder := l.folder()
	path := blocks.Path(folder, block.Name)
	background.NewWorker(l.loop).Start(func(context.Context, background.Loop) error {
		if _, err := os.Stat(path); err == nil && !replace {
			return fs.ErrExist
		}
		return blocks.Save(folder, block)
	}, func(err error) {
		switch {
		case errors.Is(err, fs.ErrExist) && !replace:
			form.Ask(l.on, "Replace the block?", "There is one already in "+path+".",
				form.Choice{Text: "Replace", Do: func() { l.save(block, true) }}, form.Cancel)
		case err != nil:
			form.ShowError(l.on, "The block was not saved", err)
		default:
			l.setOpen(true)
			l.notify("Saved " + block.Name + " among the blocks, on the left.")
		}
	})
}

// AskForFolder lets the user say where their blocks are.
func (l *Library) AskForFolder() {
	var q question
	path := q.entry(l.folder(), blocks.UsualFolder())
	q.show(l.on, "Folder of blocks", "Use this folder", path, func() error {
		switch folder := strings.Trim(path.Text, ` "`); { // Windows copies a path in quotes.
		case folder == "":
			l.settings.RemoveValue(folderKey)
		case !filepath.IsAbs(folder):
			return errors.New("give the whole path of the folder")
		default:
			l.settings.SetString(folderKey, filepath.Clean(folder))
		}
		q.Close()
		l.setOpen(true)
		return nil
	}, path, look.Muted("Every model file (.json) in it is a block. To share blocks, name a folder that your team can reach.").Wrapped())
}
