package frame

import (
	"fmt"

	"fyne.io/fyne/v2"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/palette"
	"sluice/internal/phrase"
	"sluice/ui/internal/form"
	"sluice/ui/internal/look"
	"sluice/ui/internal/state"
)

// shelfItem is the row of a type, with its colour; of a resource, with its use; or of a value.
type shelfItem struct {
	tile  *look.Tile
	dot   *look.Box
	name  *look.Text
	use   *look.Bar
	note  *look.Text
	row   *fyne.Container // that holds the note
	dial  *form.Dial
	under fyne.CanvasObject // nil unless the row may have a second line
}

func (it shelfItem) setNote(text string) {
	it.note.SetText(text)
	look.SetShown(it.note, text != "")
	look.Refit(it.row)
}

// shelfList keeps its rows from one edit to the next, so that a click is never lost.
type shelfList struct {
	*fyne.Container
	hint    fyne.CanvasObject
	items   []shelfItem
	make    func(position int) shelfItem
	resized func()
}

func newShelfList(hint string, makeItem func(position int) shelfItem) *shelfList {
	words := look.Pad(2, 8, look.Muted(hint).Wrapped())
	return &shelfList{Container: look.Column(0, words), hint: words, make: makeItem, resized: func() {}}
}

func (l *shelfList) resize(length int) {
	if length == len(l.items) {
		return
	}
	l.items, l.Objects = nil, []fyne.CanvasObject{l.hint}
	for i := range length {
		l.items = append(l.items, l.make(i))
		l.Objects = append(l.Objects, l.items[i].tile)
		if under := l.items[i].under; under != nil {
			l.Objects = append(l.Objects, under)
		}
	}
	look.SetShown(l.hint, length == 0)
	l.resized()
}

func newTypeList(doc *canvas.Document) *shelfList {
	l := newShelfList("Everyone is alike.", func(i int) shelfItem {
		it := shelfItem{dot: look.Dot(nil), name: look.Label("").Truncated()}
		it.tile = look.NewTile(look.Pad(3, 8, look.Row(8, it.dot, look.Stretch(1, it.name))), func() {
			doc.Select(canvas.Selection{Type: doc.Model().Types[i].ID})
		})
		return it
	})
	follow := func() {
		m := doc.Model()
		l.resize(len(m.Types))
		for i, t := range m.Types {
			it := l.items[i]
			it.name.Text, it.dot.Fill = t.Name(), look.Fixed(palette.Type(m, t.ID))
			it.tile.SetChosen(doc.Selection().Type == t.ID)
		}
	}
	doc.OnChange(follow)
	doc.OnSelect(follow)
	follow()
	return l
}

func newResourceList(doc *canvas.Document, runs *state.Runner, play *state.Player) *shelfList {
	l := newShelfList("Nothing is shared.", func(i int) shelfItem {
		it := shelfItem{name: look.Label("").Truncated(), note: look.Muted(""), use: look.NewBar(look.Busy)}
		it.row = look.Row(8, look.Stretch(1, it.name), it.note, look.Width(48, it.use))
		it.tile = look.NewTile(look.Pad(3, 8, it.row), func() {
			doc.Select(canvas.Selection{Resource: doc.Model().Resources[i].ID})
		})
		return it
	})
	showUse := func() {
		for i, r := range doc.Model().Resources[:min(len(l.items), len(doc.Model().Resources))] {
			share, words := useOf(&r, runs.State(), play.State().Snapshot)
			l.items[i].setNote(heldNow(&r, play.State().Snapshot))
			l.items[i].use.SetShare(share)
			l.items[i].tile.Tip = r.Name() + words
		}
	}
	follow := func() {
		m := doc.Model()
		l.resize(len(m.Resources))
		for i := range m.Resources {
			r := &m.Resources[i]
			l.items[i].name.Text = r.Name() + unitsOf(r)
			l.items[i].tile.SetChosen(doc.Selection().Resource == r.ID)
		}
		showUse()
	}
	doc.OnChange(follow)
	doc.OnSelect(follow)
	runs.Changed.Listen(showUse)
	play.Changed.Listen(showUse)
	follow()
	return l
}

func unitsOf(r *model.Resource) string {
	if r.Units.Schedule != nil || r.Units.Unlimited || r.Stock != nil {
		return ""
	}
	return fmt.Sprintf(" × %d", r.Units.Count)
}

// useOf is the share of a resource in use: at the watched moment, or else over the run.
func useOf(r *model.Resource, run state.Run, moment *result.Snapshot) (float64, string) {
	if r.Stock != nil {
		return levelOf(r, run, moment)
	}
	if moment != nil {
		now := moment.Resources[r.ID]
		return float64(now.Used) / float64(now.Units), fmt.Sprintf(": %d of %d in use, %d waiting", now.Used, now.Units, now.Waiting)
	}
	if run.Result == nil || run.Stale() {
		return 0, ""
	}
	share := run.Result.Resources[r.ID].Mean(result.Utilization)
	return share, ": " + phrase.Percent(share) + " busy"
}
