package results

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"sluice/engine/model"
	"sluice/internal/describe"
	"sluice/internal/grouping"
	"sluice/internal/notation"
	"sluice/internal/phrase"
	"sluice/ui/internal/look"
)

// scope is the row with which a large model's figures are narrowed to a group or to some nodes.
type scope struct {
	content  fyne.CanvasObject
	link     *look.Button
	selected func() []string
	changed  func()

	model *model.Model
	ids   []string // of nodes and groups; nil for the whole model
}

const wholeModel = "the whole model"

func newScope(selected func() []string, changed func()) *scope {
	s := &scope{selected: selected, changed: changed}
	s.link = look.SmallLink(wholeModel, func() { look.MenuUnder(s.link, s.menu()...) }).WithTip("Narrow the figures to a group, or to the selection")
	s.content = look.Pad(0, margin, look.Row(2, look.Muted("The worst first, in"), s.link, look.Spacer()))
	s.content.Hide()
	return s
}

func (s *scope) applies() bool { return s.model != nil && describe.IsLarge(s.model) }

// follow drops what a model no longer has.
func (s *scope) follow(m *model.Model) {
	if m == s.model {
		return
	}
	if s.model = m; s.ids != nil {
		tree := grouping.Of(m)
		s.set(slices.DeleteFunc(slices.Clone(s.ids), func(id string) bool { return !s.applies() || m.Node(id) == nil && tree.Group(id) == nil }))
	}
}

func (s *scope) set(ids []string) {
	tree := grouping.Of(s.model)
	switch s.ids = ids; {
	case len(ids) == 0:
		s.ids = nil
		s.link.SetText(wholeModel)
	case len(ids) == 1 && tree.Group(ids[0]) != nil:
		s.link.SetText(notation.OneLine(tree.Group(ids[0]).Name()))
	default:
		s.link.SetText(phrase.Count(len(tree.Nodes(ids...)), "chosen node", "chosen nodes"))
	}
	s.content.Refresh()
}

// menu takes the selection as it is now, since a click on a bar selects that one node.
func (s *scope) menu() []*fyne.MenuItem {
	item := func(label string, ids ...string) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Checked: slices.Equal(ids, s.ids), Action: func() {
			s.set(ids)
			s.changed()
		}}
	}
	selection := item("The selection", s.selected()...)
	selection.Disabled, selection.Checked = len(s.selected()) == 0, false
	items, tree := []*fyne.MenuItem{item("The whole model"), selection, fyne.NewMenuItemSeparator()}, grouping.Of(s.model)
	var add func(outer string, depth int)
	add = func(outer string, depth int) {
		for _, id := range tree.Members(outer) {
			if g := tree.Group(id); g != nil {
				items = append(items, item(strings.Repeat("    ", depth)+notation.OneLine(g.Name()), id))
				add(id, depth+1)
			}
		}
	}
	add(grouping.Top, 0)
	return items
}
