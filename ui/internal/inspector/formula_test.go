package inspector

import (
	"testing"

	"fyne.io/fyne/v2"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/ui/internal/form"
)

// withValues is the clinic with a value of each sort.
func withValues(t testing.TB, nodes ...string) *user {
	u := openClinic(t)
	m := u.doc.Model().Clone()
	m.Parameters = []model.Parameter{{ID: "demand", Label: "Busy factor", Value: 2}}
	m.Variables = []model.Variable{{ID: "done"}}
	m.Attributes = []model.Attribute{{ID: "due"}}
	u.doc.Replace(m)
	u.pick(nodes...)
	return u
}

// loneBox shows nothing but a formula box, for the first link's condition.
func loneBox(t *testing.T, place formula.Reads) *user {
	u := withValues(t)
	u.panel.form = form.New(u.doc, func(f *form.Form) object {
		p := &page{panel: u.panel, doc: u.doc, form: f, model: u.doc.Model()}
		condition := field(p.links([]int{0}), "if", func(l *model.Link) *model.Formula { return &l.If })
		condition.key = "box"
		return line(formulaEntry(condition.fixed(), place, ""))
	})
	u.canvas.SetContent(u.panel.form)
	u.doc.Select(canvas.Selection{Links: []int{0}})
	return u
}

func press(e *form.Entry, keys ...fyne.KeyName) {
	for _, key := range keys {
		e.TypedKey(&fyne.KeyEvent{Name: key})
	}
}

func TestAFormulaBoxCompletesWhatItsPlaceMayRead(t *testing.T) {
	for _, c := range []struct {
		place formula.Reads
		typed string
		keys  []fyne.KeyName
		want  string
	}{
		{formula.OnEntity, "2 * de", []fyne.KeyName{fyne.KeyTab}, "2 * demand"},
		{formula.OnEntity, "busy", []fyne.KeyName{fyne.KeyReturn}, "demand"},
		{formula.OnEntity, "d", []fyne.KeyName{fyne.KeyDown, fyne.KeyDown, fyne.KeyDown, fyne.KeyUp, fyne.KeyTab}, "due"},
		{formula.NoEntity, "du", []fyne.KeyName{fyne.KeyReturn}, "du"},
		{formula.OnEntity, "cou", []fyne.KeyName{fyne.KeyTab, fyne.KeyDown, fyne.KeyTab}, "count(door"},
		{formula.OnEntity, "free(n", []fyne.KeyName{fyne.KeyTab}, "free(nurses"},
		{formula.Steady, "expo", []fyne.KeyName{fyne.KeyReturn}, "expo"},
		{formula.OnEntity, "de", []fyne.KeyName{fyne.KeyEscape, fyne.KeyReturn}, "de"},
		{formula.OnEntity, "5 m", []fyne.KeyName{fyne.KeyReturn}, "5 m"},
	} {
		u := loneBox(t, c.place)
		press(u.typeIn("box", c.typed), c.keys...)
		u.shows("box", c.want)
	}
}

func TestAnOfferCanBeClicked(t *testing.T) {
	u := loneBox(t, formula.OnEntity)
	u.typeIn("box", "1 + d")
	u.tap("box/offers/1")
	u.shows("box", "1 + done")
}

func TestAnUnfinishedFormulaIsKept(t *testing.T) {
	u := loneBox(t, formula.OnEntity)
	u.typeIn("box", "due >")
	u.has("patients.to.door.if", `"due"`)
	u.canvas.Unfocus()
	u.has("patients.to.door.if", `"due >"`)
	if u.doc.Undo(); u.doc.CanUndo() {
		t.Error("the typing was more than one step")
	}
}

func TestEachEditWorksTheNumbersOutAgain(t *testing.T) {
	u := withValues(t)
	u.doc.Edit("", func(m *model.Model) { fields.PutFormula(m.Node("doctor").Time, "value", "3 * demand") })
	u.doc.Edit("", func(m *model.Model) { m.Parameters[0].Value = 5 })
	if got := u.doc.Model().Node("doctor").Time.Value; got != 15 {
		t.Errorf("the time is %v", got)
	}
}
