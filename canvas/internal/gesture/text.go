package gesture

import (
	"strings"

	"sluice/internal/diagram"
	"sluice/internal/edit"
	"sluice/internal/grouping"
	"sluice/internal/phrase"
)

// Rename edits in place what is selected: a node's or group's name, a note or a link's share.
func (e *Editor) Rename() {
	switch s := e.doc.Selection(); {
	case s.Group != "":
		e.reveal(e.Scene.Layout.Title(e.Scene.Layout.Groups().Shown(s.Group)))
		e.renameGroup(s.Group)
	case len(s.Nodes) == 1 && len(s.Notes) == 0:
		e.Reveal(s)
		e.renameNode(s.Nodes[0])
	case len(s.Notes) == 1 && len(s.Nodes) == 0:
		e.Reveal(s)
		e.rewriteNote(s.Notes[0])
	case len(s.Links) == 1 && len(s.Nodes)+len(s.Notes) == 0:
		if route := e.Scene.Layout.Route(s.Links[0]); route != nil {
			middle := diagram.RectOf(route[len(route)/2-1], route[len(route)/2]).Centre()
			e.WriteShare(s.Links[0], e.Camera.ToScreen(middle))
		}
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

func (e *Editor) renameGroup(id string) {
	l := e.Scene.Layout
	name, title := l.Groups().Group(id).Name(), e.onScreen(l.Title(l.Groups().Shown(id)))
	title.Max.X = max(title.Max.X, title.Min.X+150)
	e.screen.Write(title, name, false, func(text string) {
		if text = strings.TrimSpace(text); text != "" && text != name {
			e.doc.Apply("", "Rename", func(d *edit.Draft) { grouping.Of(d.Model).Group(id).Label = text })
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

// WriteShare asks at a point of the screen for the percentage that take a link. It
// reports whether the link has one.
func (e *Editor) WriteShare(link int, at diagram.Point) bool {
	old, ok := edit.Share(e.model, link)
	if !ok {
		return false
	}
	shown := phrase.Percent(old / 100)
	e.screen.Write(diagram.RectOf(at, at), shown, false, func(text string) {
		switch percent, err := phrase.ParseNumber(strings.Trim(text, " %")); {
		case text == shown:
		case err != nil || percent < 0 || percent > 100:
			e.screen.Notify("A share is a percentage from 0 to 100, not “" + text + "”.")
		default:
			e.doc.Apply("", "Change share", func(d *edit.Draft) { d.SetShare(link, percent) })
		}
	})
	return true
}

// WriteNote asks for the text of a new note at a point of the screen.
func (e *Editor) WriteNote(at diagram.Point) {
	corner := e.Camera.ToWorld(at).Snapped()
	e.screen.Write(diagram.RectOf(at, at), "", true, func(text string) {
		if text = strings.TrimSpace(text); text != "" {
			e.doc.Apply("", "Add note", func(d *edit.Draft) { d.AddNote(text, corner) })
		}
	})
}
