package library

import (
	"errors"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"sluice/internal/edit"
	"sluice/internal/words"
	"sluice/ui/internal/look"
)

// AskToRepeat makes linked copies of the selected nodes.
func (l *Library) AskToRepeat() {
	var q question
	var how edit.Repetition
	count := q.entry("2", "")
	arrangement := look.NewSelect([]string{"Side by side, sharing the work", "In a row, one after another"}, func(i int) { how.InRow = i == 1 })
	arrangement.Choose(0)
	rows := []fyne.CanvasObject{look.Row(10,
		look.Width(110, look.Column(4, look.Caption("How many in all"), count)),
		look.Stretch(1, look.Column(4, look.Caption("Linked"), arrangement)))}
	if own := edit.OwnResources(l.doc.Model(), edit.Selection(l.doc.Selection())); own != nil {
		var names []string
		for _, r := range own {
			names = append(names, r.Name())
		}
		rows = append(rows, look.NewCheck("They share "+words.List(names, 2), func(shared bool) { how.Shared = shared }),
			look.Muted("Otherwise each has its own."))
	}
	q.show(l.on, "Repeat", "Repeat", count, func() (err error) {
		if how.Count, err = strconv.Atoi(strings.TrimSpace(count.Text)); err != nil {
			return errors.New("give a whole number, such as 3")
		}
		if err = l.doc.Try(edit.Repeat(how)); err == nil {
			q.Close()
		}
		return err
	}, rows...)
}
