package inspector

import "testing"

func FuzzPasteSchedule(f *testing.F) {
	for _, seed := range []string{"06:00 - 14:00\t2\n10 PM\t1", "Day;06:00;18:00\nMon;2;0\nTue;3;0", "Rota\n\nMon,6,2\n,18,0", "1\n2\n3"} {
		f.Add(seed)
	}
	u := openShifts(f, "Mon 06:00") // once, since a window is slow to make
	before := u.doc.Model()
	f.Fuzz(func(t *testing.T, text string) {
		u.TB = t
		if u.pasteTable(text); u.doc.Model() == before {
			return
		}
		defer u.doc.Undo()
		if _, err := u.doc.Model().Encode(); err != nil {
			t.Errorf("the model can no longer be saved: %v", err)
		}
	})
}
