//go:build cgo || ci

package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"sluice/ui/internal/uitest"
)

func TestPasteReachesTheScheduleDialog(t *testing.T) {
	r := rigOf(t, uitest.With(t, uitest.Bank(t), "tellers.capacity", `{"steps": [{"at": 0, "value": 2}]}`))
	before := r.doc.Model()
	r.stage.View.Reveal("tellers")
	r.Click("Edit schedule")
	fyne.CurrentApp().Clipboard().SetContent("00:00\t2\n04:00\t3")
	for _, menu := range r.window.MainMenu().Items {
		for _, item := range menu.Items {
			if _, pastes := item.Shortcut.(*fyne.ShortcutPaste); pastes {
				item.Action()
			}
		}
	}
	if steps := r.doc.Model().Node("tellers").Capacity.Schedule.Steps; len(steps) != 2 {
		t.Errorf("the shifts are %v", steps)
	}
	if r.Click("Cancel"); r.doc.Model() != before {
		t.Error("Cancel kept the paste")
	}
}
