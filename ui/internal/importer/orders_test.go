package importer

import (
	"encoding/json"
	"testing"

	"fyne.io/fyne/v2/test"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/look"
	"sluice/ui/internal/uitest"
)

const orders = "Order no\tDue\tPlaced\tCustomer\tProduct\tQuantity\tPrice\n" +
	"17\t2026-03-02 16:00\t2026-03-02 08:00\tMill Lane\tGear\t12\t4.5\n" +
	"18\t2026-03-03 08:00\t2026-03-02 09:30\tHarbour\tShaft\t40\tn/a\n" +
	"19\t2026-03-02 12:00\t2026-03-02 09:00\tHarbour\tGear\t5\t4.5\n"

func TestATableOfOrdersIsReplayed(t *testing.T) {
	doc := canvas.NewDocument(uitest.Bank(t))
	before, u := doc.Model(), opened(t, anyNode(doc))
	u.paste(orders)
	u.Expect("1 cell cannot be read", `row 3, column "Price"`)
	if list := u.dialog.valueList; list.Size().Height < list.Content.MinSize().Height || u.dialog.result.Size().Width != u.dialog.resultWidth() {
		t.Errorf("the columns to tick have only %v", list.Size())
	}
	u.untick("Price")
	u.Expect("3 arrivals", "New types: Gear and Shaft", "due and quantity")
	u.click("Apply")
	with, _ := json.Marshal(nodeOf(doc, model.Arrivals).With)
	if want := `{"due":[480,240,1440],"quantity":[12,5,40],"type":["gear","gear","shaft"]}`; string(with) != want {
		t.Errorf("got %s, want %s", with, want)
	}
	if err := doc.Model().Check().Err(); err != nil || len(doc.Model().Types) != 2 {
		t.Errorf("the types are %v: %v", doc.Model().Types, err)
	}
	if doc.Undo(); doc.Model() != before {
		t.Error("Apply should be one step to undo")
	}

	doc.Redo()
	u.paste("Arrived\n09:00\n09:30\n")
	u.click("Apply")
	if u.Shows("Type from") || nodeOf(doc, model.Arrivals).With != nil {
		t.Error("a plain list of times has kept the table")
	}
}

// untick passes over the preview, which has the same headings.
func (u user) untick(heading string) {
	for _, o := range test.LaidOutObjects(u.dialog.extras) {
		if box, is := o.(*look.Check); is && box.Text == heading {
			test.Tap(box)
		}
	}
	u.wait()
}
