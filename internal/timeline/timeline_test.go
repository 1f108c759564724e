package timeline

import (
	"maps"
	"slices"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/palette"
)

func press() (*model.Model, *result.Duties) {
	m := model.New()
	m.Nodes = []model.Node{{ID: "press", Label: "Press", Kind: model.Process}}
	return m, &result.Duties{Replication: 2, To: 120, Rows: []result.DutyRow{{ID: "press", Number: 1, Spells: []result.Spell{
		{Duty: result.DutyIdle}, {From: 10, Duty: result.DutyWorking, Entity: 1}, {From: 30, Duty: result.DutyWorking, Entity: 2},
		{From: 50, Duty: result.DutyBroken}, {From: 90, Duty: result.DutyOffShift},
	}}}}
}

func TestAStretchHasItsOwnBarsSharesAndLegend(t *testing.T) {
	m, d := press()
	page := New(m, d, Stretch{20, 60}, 10)
	row := &page.Rows[0]
	if got, want := page.Bars(row, 40), []Bar{{result.DutyWorking, 0, 10}, {result.DutyWorking, 11, 30}, {result.DutyBroken, 30, 40}}; !slices.Equal(got, want) {
		t.Errorf("the bars are %v", got)
	}
	if got := page.Shares(row); !maps.Equal(got, map[result.Duty]float64{result.DutyWorking: 0.75, result.DutyBroken: 0.25}) {
		t.Errorf("the shares are %v", got)
	}
	if !slices.Equal(page.Legend, []result.Duty{result.DutyWorking, result.DutyBroken}) {
		t.Errorf("the legend is %v", page.Legend)
	}
	if doing, when := page.Tip(row, 55); doing != "Press: Down" || when != "00:50 to 01:30 (40 min)" {
		t.Errorf("the tip is %q, %q", doing, when)
	}
	if got := page.Caption(); got != "Replication 2, 40 min from Day 1, 00:20." {
		t.Errorf("the caption is %q", got)
	}
	if got := page.Ticks(3); !slices.Equal(got, []Tick{{0.25, "00:30"}, {0.625, "00:45"}}) {
		t.Errorf("the ticks are %v", got)
	}
}

func TestWhatIsPaintedAtAPointIsWhatIsFoundThere(t *testing.T) {
	m, d := press()
	sheet := New(m, d, Stretch{0, 120}, 10).Sheet(600, 200)
	x, y := sheet.X(70), sheet.Top+10
	if row, at, found := sheet.Find(x, y, 0); !found || row != &sheet.Rows[0] || at < 69.9 || at > 70.1 {
		t.Errorf("found %v at %v", row, at)
	}
	if got, want := sheet.Paint(palette.Dark, 0, 2).RGBAAt(int(2*x), int(2*y)), palette.Dark.Down; got.R != want.R || got.B != want.B {
		t.Errorf("it is painted %v", got)
	}
}

func TestALargeTeamLeavesRowsForTheOthers(t *testing.T) {
	d := &result.Duties{To: 1, LeftOut: 5}
	for _, team := range []struct {
		id   string
		size int
	}{{"agents", 50}, {"leads", 2}} {
		for i := range team.size {
			d.Rows = append(d.Rows, result.DutyRow{ID: team.id, Number: i + 1, Spells: []result.Spell{{Duty: result.DutyIdle}}})
		}
	}
	if page := New(model.New(), d, Stretch{0, 1}, 10); len(page.Rows) != 10 || page.Rows[9].Name != "leads 2" || page.LeftOut != 47 {
		t.Errorf("%d are left out of %v", page.LeftOut, page.Rows)
	}
}

func TestTheTellingStretchIsShortAndHasTheRareEvent(t *testing.T) {
	var spells []result.Spell
	for i := range 10_000 {
		spells = append(spells, result.Spell{From: float64(i), Duty: []result.Duty{result.DutyWorking, result.DutyIdle}[i%2]})
	}
	spells[4321].Duty = result.DutyBroken
	s := Telling(&result.Duties{To: 10_000, Rows: []result.DutyRow{{Spells: spells}}}, model.Minute)
	if s.Length() != 60 || s.From > 4321 || s.To <= 4321 {
		t.Errorf("it is %v", s)
	}
}
