package fit

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/internal/table"
)

// replay imports a table as the window does if the user changes nothing.
func replay(t *testing.T, m *model.Model, text string, o table.Options) (*Outcome, error) {
	t.Helper()
	book, err := table.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	sheet, err := book.Sheet("", o.Answers)
	if err != nil {
		t.Fatal(err)
	}
	c := sheet.Columns[slices.IndexFunc(sheet.Columns, (*table.Column).TimesOrders)]
	o.Unit = UnitOf(c, m.TimeUnit)
	return Analyse(Request{Column: c, Use: AsOrders, Extras: c.UsualExtras(nil), Options: o, Model: m})
}

func applied(m *model.Model, o *Outcome) string {
	with, _ := json.Marshal(o.Arrivals.Orders.AddTo(m, ""))
	return fmt.Sprintf("%v %s", o.Arrivals.Times, with)
}

func TestOrdersAreOnTheArrivalsClock(t *testing.T) {
	const two = `[0 1.5] {"due":[24,8],"qty":[1200.5,-3],"type":["gear","shaft"]}`
	for name, c := range map[string]struct{ start, text, want string }{
		"out of order": {"", "Order no,Placed,Product,Qty,Due\n7,2026-03-02 09:30,Shaft,-3,2026-03-02 16:00\n8,2026-03-02 08:00,Gear,1200.5,2026-03-03 08:00\n", two},
		"German":       {"", "\ufeffOrders\r\nPlaced;Product;Qty;Due\r\n12.03.2026 08:00;Gear;1.200,5;13.03.2026 08:00\r\n12.03.2026 09:30;Shaft;-3;12.03.2026 16:00\r\nTotal;;1.197,5;\r\n", two},
		"dates apart": {"", "Date,Start,Due date,Product,Due time,Qty\n2026-03-02,08:00,2026-03-03,Gear,08:00,1200.5\n2026-03-02,09:30,2026-03-02,Shaft,16:00,-3\n",
			`[0 1.5] {"due_time":[24,8],"qty":[1200.5,-3],"type":["gear","shaft"]}`},
		"due by the clock":  {"", "Date,Arrived,Due\n2026-03-02,08:00,16:00\n2026-03-04,17:00,09:00\n", `[0 57] {"due":[8,73]}`},
		"no dates":          {"06:00", "Arrived,Due\n08:00,16:00\n17:00,09:00\n", `[2 11] {"due":[10,27]}`},
		"dates alone":       {"Mon 00:00", "Due,Ordered\n2026-03-05,2026-03-03\n2026-03-06,2026-03-04\n", `[24 48] {"due":[72,96]}`},
		"serial dates":      {"", "Placed,Due\n46083.25,46084.25\n46083.5,46085\n", `[0 6] {"due":[24,42]}`},
		"plain numbers":     {"06:00", "Arrival (min),Due\n30,120\n90,600\n", `[0.5 1.5] {"due":[2,10]}`},
		"lengths of time":   {"", "Arrived,Due in (days),Work,Width (m)\n08:00,2,90 min,3\n09:00,1,2 h,4\n", `[0 1] {"due_in_days":[48,24],"width_m":[3,4],"work":[1.5,2]}`},
		"ties keep order":   {"", "Arrived,Qty\n09:00,7\n08:00,5\n09:00,2\n08:00,9\n", `[0 0 1 1] {"qty":[5,9,7,2]}`},
		"awkward names":     {"", "Arrived,Part,Size,2nd qty,Qty,Qty\n08:00,1001,1,2,3,4\n09:00,Run,5,6,7,8\n", `[0 1] {"qty":[3,7],"qty_2":[4,8],"size_value":[1,5],"type":["value_1001","run_2"],"value_2nd_qty":[2,6]}`},
		"spellings of type": {"", "Arrived,Product,Qty\n08:00,Big gear,1\n09:00,big  GEAR,1\n", `[0 1] {"qty":[1,1],"type":["big_gear","big_gear"]}`},
	} {
		m := starting(c.start)
		if o, err := replay(t, m, c.text, table.Options{}); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := applied(m, o); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestOrdersUseWhatTheModelHas(t *testing.T) {
	m := starting("")
	m.Types, m.Attributes = []model.Type{{ID: "g", Label: "Gear"}}, []model.Attribute{{ID: "n", Label: "quantity"}}
	m.Nodes = []model.Node{{ID: "shaft"}}
	o, err := replay(t, m, "Arrived,Product,Quantity,Weight\n08:00,GEAR,1,2\n09:00,Shaft,3,4\n", table.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if got, want := applied(m, o), `[0 1] {"n":[1,3],"type":["g","shaft_2"],"weight":[2,4]}`; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if len(m.Types) != 2 || m.Types[1].Label != "Shaft" || len(m.Attributes) != 2 || m.Attributes[1].Label != "Weight" {
		t.Errorf("the model has %v and %v", m.Types, m.Attributes)
	}
}

func TestOtherArrivalsKeepTheOneType(t *testing.T) {
	m := starting("")
	m.Nodes = []model.Node{{ID: "walk_ins", Kind: model.Arrivals}}
	o, err := replay(t, m, "Arrived,Product,Qty\n08:00,Gear,1\n", table.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if applied(m, o); len(m.Types) != 2 || m.Types[0].ID != model.DefaultType {
		t.Errorf("the types are %v", m.Types)
	}
}

func TestBadOrdersAreNamed(t *testing.T) {
	const text = "Arrived,Product,Qty\n08:00,Gear,1\n08:30,,2\nsoon,Gear,3\n09:00,Gear,lots\n09:30,Gear,\n10:00,Gear,6\n"
	const want = `row 3, column "Product" is empty
row 4, column "Arrived": "soon" is not a time of day
row 5, column "Qty": "lots" is not a number
row 6, column "Qty" is empty`
	m := starting("")
	if _, err := replay(t, m, text, table.Options{}); fmt.Sprint(err) != want {
		t.Errorf("got %v", err)
	}
	o, err := replay(t, m, text, table.Options{SkipBad: true})
	if err != nil || applied(m, o) != `[0 2] {"qty":[1,6],"type":["gear","gear"]}` || !slices.Contains(o.Notes, "Left out as incomplete: rows 3, 5, 6.") {
		t.Errorf("got %+v, %v", o, err)
	}
	if _, err := replay(t, m, "Arrived,Due date\n08:00,2026-03-05\n", table.Options{}); !strings.Contains(fmt.Sprint(err), "cannot be put on one clock") {
		t.Errorf("a due date dated the arrivals: %v", err)
	}
}
