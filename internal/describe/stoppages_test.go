package describe

import (
	"math"
	"slices"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/chart"
	"sluice/internal/lists"
)

func TestEveryCauseHasItsSliceAndEachBarIsWhole(t *testing.T) {
	m, r := desk()
	m.Node("desk").Breakdowns = &model.Breakdowns{List: []model.Breakdowns{{Label: "Jams"}, {}}}
	r.Nodes["desk"] = result.Figures{
		result.Utilization: about(0.4, 0), result.Changeover: about(0.1, 0), result.Cleanup: about(0.05, 0), result.Idle: about(0.15, 0),
		result.Down: about(0.3, 0), "down_1": about(0.2, 0), "down_2": about(0.1, 0), result.AwaitingRepair: about(0.25, 0),
	}
	r.Resources = map[string]result.Figures{"clerk": {result.Utilization: about(0.3, 0), result.Travelling: about(0.1, 0)}}
	charts := New(m, r).Utilization().Charts
	want := []string{"Busy, apart from empty travel", "Travelling empty", "Changing over", "Cleaning up", "Down: Jams", "Down: Cause 2", "Idle"}
	if got := lists.Map(charts[0].Legend(), func(k chart.Key) string { return k.Name }); !slices.Equal(got, want) {
		t.Errorf("the legend is %q", got)
	}
	for _, row := range charts[0].Bars.Rows {
		if math.Abs(row.End()-1) > 1e-9 {
			t.Errorf("%s sums to %v", row.Name, row.End())
		}
	}
	if got := lists.Map(charts[1].Bars.Rows[0].Parts, func(p chart.Part) string { return p.Tip }); !slices.Equal(got, []string{"Under repair: 5%", "Waiting for the crew: 25%"}) {
		t.Errorf("the time down is %q", got)
	}
}
