package condition

import (
	"slices"
	"testing"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
)

var shop = &model.Model{
	Types:      []model.Type{{ID: "routine"}, {ID: "very-urgent", Label: "Urgent"}},
	Parameters: []model.Parameter{{ID: "limit", Label: "Limit"}},
	Variables:  []model.Variable{{ID: "open"}},
	Attributes: []model.Attribute{{ID: "items", Label: "Items"}},
	Resources:  []model.Resource{{ID: "nurses", Label: "Nurses"}, {ID: "fuel", Label: "Fuel", Stock: &model.Stock{}}},
	Nodes: []model.Node{
		{ID: "room", Label: "Room", Kind: model.Queue},
		{ID: "x-ray", Label: "X-ray", Kind: model.Process, Breakdowns: &model.Breakdowns{}},
		{ID: "out", Kind: model.Exit},
	},
}

func TestReadingAndWording(t *testing.T) {
	for _, c := range []struct {
		text  model.Formula
		rows  int
		words string
	}{
		{"items > 10", 1, "Items over 10"},
		{"=(items)>=limit*2", 1, "Items at least Limit*2"},
		{"type == [very-urgent]", 1, "type is Urgent"},
		{"TYPE != routine", 1, "type is not routine"},
		{"count(room) < count([x-ray])", 1, "under count(X-ray) in Room"},
		{"free(nurses) >= 1 and free(fuel) > 2.5 and down([x-ray]) = 0", 3, "at least 1 Nurses free and over 2.5 Fuel in stock and exactly 0 broken in X-ray"},
		{"hour < 8.5 or (weekday > 5 or age > 90)", 3, "before 08:30 or after Friday or over 90 min since arriving"},
		{"open = 1 and (items < 3 or items > 9)", 0, "open exactly 1 and (Items under 3 or Items over 9)"},
		{"chance(0.3)", 0, "chance(0.3)"},
		{"not items > 1", 0, "not Items > 1"},
		{"items + 1 > 2", 0, "Items + 1 > 2"},
		{"items > (open > 1)", 0, "Items > (open > 1)"},
		{"count(room, out) > 1", 0, "count(Room, out) > 1"},
		{"type > routine", 0, "type > routine"},
		{"type = 2", 0, "type = 2"},
		{"weekday = 9", 0, "weekday = 9"},
		{"gone > 1", 0, "gone > 1"},
		{"items >", 0, "items >"},
	} {
		read, fits := Read(shop, c.text)
		if len(read.Rows) != c.rows || fits != (c.rows > 0) {
			t.Errorf("%q has %d rows (%v), want %d", c.text, len(read.Rows), fits, c.rows)
		}
		if got := Words(shop, c.text); got != c.words {
			t.Errorf("%q reads %q, want %q", c.text, got, c.words)
		}
		if got := Words(shop, read.Formula()); fits && got != c.words {
			t.Errorf("%q comes back from the menus as %q", c.text, read.Formula())
		}
	}
}

func TestWhatTheMenusOfferCanBeReadThere(t *testing.T) {
	names := fields.NamesIn(shop)
	for place, want := range map[formula.Reads]int{formula.OnEntity: 15, formula.Steady: 11} {
		subjects := Subjects(shop, place)
		if len(subjects) != want {
			t.Errorf("%d subjects, want %d", len(subjects), want)
		}
		for _, s := range subjects {
			text := Condition{Rows: []Row{Row{}.About(shop, s)}}.Formula()
			term, err := formula.Parse(string(text))
			if err == nil {
				err = names.Check(string(text), term, place)
			}
			back, _ := Read(shop, text)
			if err != nil || !slices.ContainsFunc(back.Rows, func(r Row) bool { return r.Subject.Label == s.Label }) {
				t.Errorf("%s gives %q (%v), which opens as %v", s.Label, text, err, back)
			}
		}
	}
}

func TestALinkNeedsNoNameForItsOwnLine(t *testing.T) {
	balk := LineOver("room", "5")
	if most, fits := LineLimit(shop, "room", balk); most != "5" || !fits {
		t.Errorf("the limit of %q is %q", balk, most)
	}
	for want, l := range map[string]model.Link{
		"if over 5 in line":                    {From: "room", If: balk},
		"if over 5 in Room, while open over 0": {From: "x-ray", If: balk, While: "open > 0"},
		"once exactly 0 Fuel in stock":         {From: "room", Role: model.Renege, While: "free(fuel) = 0"},
		"":                                     {From: "room"},
	} {
		if got := OfLink(shop, &l); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
