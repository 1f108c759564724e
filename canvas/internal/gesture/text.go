package gesture

import (
	"strings"

	"sluice/canvas/internal/edit"
	"sluice/internal/diagram"
)

// Rename edits in place the name of the selected node, or the selected note.
func (e *Editor) Rename() {
	switch s := e.doc.Selection(); {
	case len(s.Nodes) == 1 && len(s.Notes) == 0:
		e.Reveal(s)
		e.renameNode(s.Nodes[0])
	case len(s.Notes) == 1 && len(s.Nodes) == 0:
		e.Reveal(s)
		e.rewriteNote(s.Notes[0])
	}
}

func (e *Editor) renameNode(id string) {
	name := e.model.NameOf(id)
	e.screen.Write(e.onScreen(e.Scene.Layout.Title(id)), name, false, func(text string) {
		if text = strings.TrimSpace(text); text != "" && text != name {
			e.doc.Apply("", "Rename", func(d *edit.Draft) { d.Node(id).Label = text })
		}
	})
}

// rewriteNote deletes a note that is left empty.
func (e *Editor) rewriteNote(i int) {
	e.screen.Write(e.onScreen(e.Scene.Layout.Note(i)), e.model.Notes[i].Text, true, func(text string) {
		e.doc.Apply("", "Edit note", func(d *edit.Draft) {
			if d.Notes[i].Text = strings.TrimSpace(text); d.Notes[i].Text == "" {
				d.Remove(edit.Selection{Notes: []int{i}})
			}
		})
	})
}

// WriteNote asks for the text of a new note at a point of the screen.
func (e *Editor) WriteNote(at diagram.Point) {
	corner := edit.Snap(e.Camera.ToWorld(at))
	e.screen.Write(diagram.RectOf(at, at), "", true, func(text string) {
		if text = strings.TrimSpace(text); text != "" {
			e.doc.Apply("", "Add note", func(d *edit.Draft) { d.AddNote(text, corner) })
		}
	})
}
