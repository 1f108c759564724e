package results

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sluice/charts"
)

func TestAHeaderOfManyLinesStaysAboveItsRule(t *testing.T) {
	test.NewTempApp(t)
	const long = "Within target (Waiting for the doctor on duty)"
	shown := newTable(charts.Table{Header: []string{long, long, long, long}, Rows: [][]string{{"1", "2", "3", "4"}}}, nil, nil)
	shown.Resize(fyne.NewSize(360, 300))
	start, _ := shown.rows()
	for _, title := range shown.header {
		if needs := title.MinSize().Height; needs <= leastHeaderHeight || title.Position().Y+needs > start {
			t.Errorf("a title of height %v begins at %v, and the rule is at %v", needs, title.Position().Y, start)
		}
	}
}
