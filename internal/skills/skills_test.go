package skills

import (
	"fmt"
	"strings"
	"testing"

	"sluice/engine/model"
)

func centre(t *testing.T) *model.Model {
	m, err := model.Decode([]byte(`{
		"resources": [{"id": "en", "label": "English", "units": 2}, {"id": "bi", "label": "Bilingual", "units": 1}, {"id": "room", "units": 1},
			{"id": "ink", "units": 9, "stock": {}}],
		"nodes": [{"id": "a", "kind": "process", "label": "Sales"}, {"id": "b", "kind": "process", "label": "Support"},
			{"id": "c", "kind": "process", "label": "Visit", "needs": [{"resource": "ink"}, {"resource": "en", "cleanup": 2}, {"resource": "room"}]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func inWords(m *model.Model) string {
	var columns []string
	for _, t := range Tasks(m) {
		columns = append(columns, fmt.Sprint(t.Name, t.Options))
	}
	return strings.Join(columns, " ")
}

func TestEveryWayOfPastingGivesTheSame(t *testing.T) {
	for _, cells := range []string{
		"\tSales\tSupport\nEnglish\t1\t\nBilingual\t2\t1\n",
		"Sales\tSupport\nEnglish\t1\t\nBilingual\t2\t1",
		"\ufeffSkills of the team\r\n\r\nStaff;SALES;support\r\nbilingual;x;yes\r\n;;\r\n english ;1st;-\r\n",
		"Who,Sales,Support\nEnglish,x,0\nBilingual,x,✓\n",
		"\t\tEnglish\tBilingual\n\tSales\t1\t2\n\tSupport\t\t1\n",
		"Staff\tTask\tRank\nBilingual\tSales\t2\n\tSupport\t1\nEnglish\tSales\t1\n",
		"English,Sales\nBilingual,Sales\nBilingual,Support\n",
	} {
		m := centre(t)
		if err := Paste(m, cells); err != nil || inWords(m) != "Sales[en bi] Support[bi] Visit (1)[en] Visit (2)[room]" || len(m.Resources) != 4 {
			t.Errorf("%q gives %s (%v)", cells, inWords(m), err)
		}
	}
}

func TestPastesThatAreRefused(t *testing.T) {
	for cells, want := range map[string]string{
		"":                                   "copy a table",
		"\tSales\tBilling\nEnglish\t1\t1":    "no Process is called “Billing”",
		"\tSales\tSupport\nEnglish\t1\tsoon": "row 2, “English” and “Support”",
		"\tSales\nink\t1":                    "stock",
		"\tVisit (1)\tVisit (2)\nroom\t1\t1": "in two needs",
	} {
		if err := Paste(centre(t), cells); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", cells, err)
		}
	}
}

func TestAProcessWithSeveralNeeds(t *testing.T) {
	m := centre(t)
	before := inWords(m)
	if err := Paste(m, Cells(m)); err != nil || inWords(m) != before {
		t.Errorf("its own table gives %s (%v)", inWords(m), err)
	}
	if err := Paste(m, "\tVisit (1)\tVisit (2)\nroom\t1\t\nEnglish\t\t1\nTemps\t\t2\n"); err != nil {
		t.Fatal(err)
	}
	if got, _ := m.Get("c.needs"); string(got) != `[{"resource":"ink","units":1},{"resource":"room","units":1,"cleanup":2},{"any":["en","temps"],"units":1}]` {
		t.Errorf("swapped, the needs are %s", got)
	}
	second := Tasks(m)[3]
	second.Options = Ranked(second.Options, "room", 1)
	if Assign(m, second); inWords(m) != "Sales[] Support[] Visit[room en temps]" {
		t.Errorf("got %s", inWords(m))
	}
}
