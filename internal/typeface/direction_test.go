package typeface

import (
	"strings"
	"testing"
)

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

func TestANumberAmongRightToLeftWordsIsSetInTheirOrder(t *testing.T) {
	widthBeforeNumber := func(text string) float64 {
		seven := shape("7", false).glyphs[0].outline
		for _, g := range shape(text, false).glyphs {
			if g.outline == seven {
				return g.X
			}
		}
		t.Fatalf("%q has no 7", text)
		return 0
	}
	if x := widthBeforeNumber("חדר 7"); x != 0 {
		t.Errorf("the number that ends a label stands %g ems from the left", x)
	}
	if x := widthBeforeNumber("חדר: 7 ± 1"); x < shape("חדר", false).width {
		t.Errorf("the figure after a label stands %g ems from the left", x)
	}
}
