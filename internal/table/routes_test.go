package table

import (
	"fmt"
	"strings"
	"testing"

	"sluice/engine/model"
)

func routesIn(text string) string {
	routes, err := ReadRoutes(strings.NewReplacer("|", "\t", "/", "\r\n").Replace(text), model.Minute)
	if err != nil {
		return err.Error()
	}
	var out strings.Builder
	for _, r := range routes {
		fmt.Fprint(&out, r.Product, ":")
		for _, step := range r.Steps {
			if fmt.Fprint(&out, " ", step.Station); step.Time != nil {
				time, _ := step.Time.MarshalJSON()
				fmt.Fprint(&out, "=", string(time))
			}
		}
		out.WriteString(";")
	}
	return out.String()
}

func TestRoutesAsPeoplePasteThem(t *testing.T) {
	const both = "A: Saw=30 Drill=1.5;B: Drill=6;"
	for text, want := range map[string]string{
		"A|1|Saw|30/A|2|Drill|1.5/B|1|Drill|6":                                                          both,
		"\ufeffProduct|Step|Station|Time/A|20|Drill|90 s/B|10|Drill|0:06/a|10|Saw|0.5h/":                both,
		"Routings 2026//Time (h)|Work centre|Op no|Part no/0,5|Saw|1|A/90s|Drill|2|/0,1|Drill|1|B":      both,
		"Part|Operation|Machine|Setup time|Run time/A|Cut|Saw|9|30/A|Bore|Drill|9|1.5/B|Bore|Drill|9|6": both,
		"Produkt;Schritt;Maschine;Zeit/A;1;Saw;30/A;2;Drill;1,5/B;1;Drill;6":                            both,
		"product,step,station,time/A,1,Saw,30/A,2,Drill,1.5/B,1,Drill,6":                                both,
		"A|1|Saw|30/A|2|Drill|1.5/B|1|Drill|6/Total|||37.5":                                             both,
		"Ré|Saw|1.250/Re\u0301|Drill|1,5":                                                               "Ré: Saw=1250 Drill=1.5;",
		"A|Saw|30/A|Drill|1.5/B|Drill|6":                                                                both,
		"A|2|Drill/A|1|Saw":                                                                             "A: Saw Drill;",
		"A|1|Saw|/A|2|Drill|4":                                                                          "A: Saw Drill=4;",
		"Part A|Machine 1/Part A|Machine 2":                                                             "Part A: Machine 1 Machine 2;",
		"2|Drill|5/1|Saw|3":                                                                             ": Saw=3 Drill=5;",
		"1001|Saw|5/1001|Drill|3":                                                                       "1001: Saw=5 Drill=3;",
		"Saw|exponential(5)":                                                                            `: Saw={"dist":"exponential","mean":5};`,
		"Station|Hours/Saw|exponential(items)":                                                          `: Saw="exponential(items) * 60";`,
		"Station/Machine 1/Saw":                                                                         ": Machine 1 Saw;",
		"Machine 1/Saw":                                                                                 ": Machine 1 Saw;",
		"A|1|Saw|3/A|1|Drill|3":                                                                         "rows 1 and 2 are both step 1 of one product; number them apart",
		"A|1|Saw|3/A|2||3":                                                                              "row 2: it names no station",
		"A|1|Saw|3/A|next|Saw|3":                                                                        `row 2: the step "next" is not a number`,
		"A|1|Saw|3/A|2|Saw|soon":                                                                        `row 2: "soon" is not a time such as 5, 90s, 1.5 h or 1:30`,
		"":                                                                                              "copy rows of product, step, station and time from a spreadsheet first",
	} {
		if got := routesIn(text); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}
