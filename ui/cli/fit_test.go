package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"sluice/engine/model"
)

const visitLog = `Visits in March
Id;Arrived;Left;Service (s)
1;02/03/2026 09:00;02/03/2026 09:01;60,0
2;02/03/2026 09:10;02/03/2026 09:12;120,0
3;02/03/2026 09:40;02/03/2026 09:43;180,0
4;02/03/2026 10:30;02/03/2026 10:36;360,0
`

func TestFitGivesJSON(t *testing.T) {
	path := fileWith(t, "visits.csv", visitLog)
	for _, c := range []struct {
		flags []string
		count int
		mean  float64
	}{
		{[]string{"--column", "service"}, 4, 180},
		{[]string{"--column", "D", "--time-unit", "minutes"}, 4, 3},
		{[]string{"--column", "arrived", "--end", "left", "--dates", "dmy"}, 4, 3},
		{[]string{"--column", "arrived", "--dates", "MDY"}, 3, 30},
	} {
		var got struct {
			Count int
			Mean  float64
			Fits  []struct {
				Time    struct{ Dist model.Dist }
				AIC, KS float64
			}
		}
		out := sluice(t, append([]string{"fit", path, "--json", "-"}, c.flags...)...).want(t, statusOK, "title: row 1")
		if err := json.Unmarshal([]byte(out.stdout), &got); err != nil {
			t.Fatal(err)
		}
		if got.Count != c.count || got.Mean != c.mean || got.Fits[0].Time.Dist == "" || got.Fits[0].AIC > got.Fits[1].AIC {
			t.Errorf("%v: got %+v", c.flags, got)
		}
	}
}

func TestFitReplaysOrders(t *testing.T) {
	path := fileWith(t, "orders.csv", "Placed,Colour,Qty,Due\n2026-03-02 09:30,Red,3,2026-03-02 16:00\n2026-03-02 08:00,Blue,5,2026-03-03 08:00\n")
	out := sluice(t, "fit", path, "--as", "orders", "--by", "colour", "--with", "due", "--time-unit", "hour", "--json", "-").want(t, statusOK)
	const want = `"times":[0,1.5],"start":"Mon08:00","length":2,"with":{"due":[24,8],"type":["blue","red"]},` +
		`"types":[{"id":"blue","label":"Blue"},{"id":"red","label":"Red"}],"attributes":[{"id":"due","label":"Due"}]`
	if got := strings.Join(strings.Fields(out.stdout), ""); !strings.Contains(got, want) {
		t.Errorf("got %s", got)
	}
	sluice(t, "fit", path, "--column", "placed", "--with", "due").want(t, statusInvalid, "--with goes only with --as orders")
}

func TestFitPrintsRates(t *testing.T) {
	sluice(t, "fit", fileWith(t, "visits.csv", visitLog), "--column", "arrived", "--dates", "dmy", "--as", "weekly", "--start", "Mon 08:00").
		want(t, statusOK, "4 a week, with a peak of 3 / hour at Mon 09:00", "Mon 10:00")
}

func TestFitNamesTheFlagThatIsNeeded(t *testing.T) {
	path := fileWith(t, "visits.csv", visitLog)
	sluice(t, "fit", path).want(t, statusInvalid, "--column", `"Arrived", "Left", "Service (s)"`)
	sluice(t, "fit", path, "--column", "left").want(t, statusInvalid, "row 3", "2 March 2026", "--dates dmy or --dates mdy")
	sluice(t, "fit", path, "--dates", "ymd").want(t, statusInvalid, "one of dmy, mdy")
	sluice(t, "fit", path, "--start", "soon").want(t, statusInvalid, "--start")
	sluice(t, "fit", beside(path, "none.csv")).want(t, statusFailed, "none.csv")

	bad := fileWith(t, "bad.csv", "took\nsoon\n2\n3\n")
	sluice(t, "fit", bad).want(t, statusInvalid, `row 2, column "took": "soon"`, "--skip-bad")
	sluice(t, "fit", bad, "--skip-bad").want(t, statusOK, "2 durations", "unreadable: row 2")
}

func TestFitByType(t *testing.T) {
	path := fileWith(t, "visits.csv", "Type,took\nUrgent,10\nRoutine,2\nurgent ,20\n,99\nRoutine,4\n")
	sluice(t, "fit", path, "--type", "URGENT").want(t, statusOK, "Urgent: 2 durations, with mean 15 min")
	sluice(t, "fit", path, "--type", "Child").want(t, statusInvalid, `"Urgent", "Routine"`)
	var got struct {
		Types []struct {
			Type string
			Mean float64
		}
	}
	out := sluice(t, "fit", path, "--by", "type", "--json", "-").want(t, statusOK, `empty under "Type": row 5`)
	if err := json.Unmarshal([]byte(out.stdout), &got); err != nil || fmt.Sprint(got.Types) != "[{Urgent 15} {Routine 3}]" {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestFitAsksWhatTimesAre(t *testing.T) {
	unsorted := fileWith(t, "times.csv", "Time\n10:20:00\n09:30:00\n10:40:00\n")
	sluice(t, "fit", unsorted).want(t, statusInvalid, `"10:20:00" in row 2`, "--as gaps")
	sluice(t, "fit", unsorted, "--as", "gaps").want(t, statusOK, "mean 35 min")

	digits := fileWith(t, "digits.csv", "arrived\n845\n905\n925\n")
	sluice(t, "fit", digits).want(t, statusInvalid, "08:45", "--digits clock or --digits number")
	sluice(t, "fit", digits, "--digits", "clock").want(t, statusOK, "mean 20 min")
	sluice(t, "fit", digits, "--as", "gaps", "--unit", "minutes").want(t, statusOK, "mean 40 min")
}
