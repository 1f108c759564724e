//go:build cgo || ci

package ui

import (
	"strings"

	"sluice/canvas"
	"sluice/internal/fields"
	"sluice/internal/notation"
	"sluice/ui/internal/finder"
	"sluice/ui/internal/studies"
)

func (p *parts) guide() finder.Guide {
	return finder.Guide{Model: p.doc.Model(), Select: p.show, ShowScenarios: p.showStudy(studies.Scenarios)}
}

// show selects something, and brings it into sight.
func (p *parts) show(s canvas.Selection) {
	p.play.Follow(0) // A story would hide the inspector.
	p.stage.View.RevealAll(s)
}

// goTo shows the node, the resource or the group with an id.
func (p *parts) goTo(id string) {
	p.show(canvas.Selection{Nodes: []string{id}, Resource: id, Group: id}) // Only what the model has stays selected.
}

func (p *parts) find() {
	items := p.guide().Everything()
	for _, menu := range p.bar.Menus() {
		items = append(items, commandsIn(menu, menu.Label)...)
	}
	finder.Show(p.window.Canvas(), "Find", "A node, a resource, a value or a command", items)
}

// commandsIn lists those of a menu that can be given now.
func commandsIn(menu item, path string) (items []finder.Item) {
	for _, c := range menu.Items {
		switch {
		case c.Off:
		case c.Do != nil:
			items = append(items, finder.Item{Name: c.Label, Detail: strings.TrimSuffix(path+" · "+c.Keys(), " · "), Do: c.Do})
		default:
			items = append(items, commandsIn(c, path+" > "+c.Label)...)
		}
	}
	return items
}

func (p *parts) hasSubject() bool {
	_, id := finder.Subject(p.doc.Selection())
	return id != ""
}

func (p *parts) showUses() {
	m := p.doc.Model()
	of, id := finder.Subject(p.doc.Selection())
	name := notation.OneLine(m.NameOf(id))
	if of == fields.Type {
		name = notation.TypeNames(m).Of(id)
	}
	if uses := p.guide().Uses(of, id); uses != nil {
		finder.Show(p.window.Canvas(), "Uses of "+name, "Narrow the list", uses)
	} else {
		p.stage.View.Notify("Nothing uses " + name + ".")
	}
}

// duplicate fills down while the keyboard is in the table, as the same keys do in a spreadsheet.
func (p *parts) duplicate() {
	if p.table.HasFocus() {
		p.table.FillDown()
	} else {
		p.doc.Duplicate()
	}
}
