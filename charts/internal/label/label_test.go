package label

import (
	"slices"
	"strings"
	"testing"

	"sluice/charts/internal/chart"
)

func TestLabelsThatDifferAreCutToTextsThatDiffer(t *testing.T) {
	ward := func(wing, floor string) string {
		return "Examination room in the " + wing + " wing of the old building, " + floor + " floor, by the stairs"
	}
	for _, c := range []struct{ texts, want []string }{
		{[]string{"Triage", "Triage", ward("north", "top")}, []string{"Triage", "Triage", "Examination…tairs"}},
		{[]string{ward("north", "top"), "Desk", ward("south", "top")}, []string{"…north wing…tairs", "Desk", "…south wing…tairs"}},
		{[]string{strings.Repeat("x", 30), strings.Repeat("x", 31)}, []string{"…xxxx", "…xxxxx"}},
		{
			[]string{ward("north", "top"), ward("north", "ground"), ward("south", "top")},
			[]string{"1: Examinat…tairs", "2: Examinat…tairs", "…south wing…tairs"},
		},
	} {
		if got := CutAll(c.texts, func(text string) string { return chart.Shorten(text, 17) }); !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestRightToLeftLabelsAreSetApartFromFigures(t *testing.T) {
	isolator := NewIsolator([]string{"Desk", "غرفة", "غرفة 2", "X-ray (חדר)", "a\u202eb"})
	unmarked, bracketed := strings.NewReplacer("[", "", "]", ""), strings.NewReplacer("\u2068", "[", "\u2069", "]")
	for _, want := range []string{
		"Desk: 15.5 ± 1.7 min",
		"[غرفة]: 15.5 ± 1.7 min",
		"In [غرفة 2] 15.5 ± 1.7, in [غرفة] 3 ± 1",
		"[X-ray (חדר)], 4 ± 1",
		"[a\u202eb] 4 ± 1",
		"With “[עוד רופא]”, 3 ± 1 fewer",
		"[חדר] 15.5 ± 1.7",
		"Wait in [חדר 7]",
	} {
		if got := bracketed.Replace(isolator.Isolate(unmarked.Replace(want))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
