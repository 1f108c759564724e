package label

import (
	"slices"
	"strings"
	"testing"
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
		if got := CutAll(c.texts, func(text string) string { return Shorten(text, 17) }); !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestShortenKeepsBothEnds(t *testing.T) {
	got := []string{Shorten("Triage", 6), Shorten("Inspection lane (b2)", 13), Shorten("診察室の待合室", 4), Shorten("ab", 0)}
	if want := []string{"Triage", "Inspecti…(b2)", "診察…室", "…"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
