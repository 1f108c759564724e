package typeface

import (
	"slices"
	"strings"
	"testing"

	"git.sr.ht/~sbinet/gg"
)

var body = Style{Size: 12}

func TestWidthFollowsSizeAndWeight(t *testing.T) {
	// A digit of Liberation Sans is 1139 of 2048 units wide.
	if got := Width("00", Style{Size: 2048}); got < 2277 || got > 2279 {
		t.Errorf("two digits are %v wide, want 2278", got)
	}
	if Width("Triage", Style{Size: 12, Bold: true}) <= Width("Triage", body) {
		t.Error("bold is no wider than regular")
	}
}

func TestLettersHaveTheirOwnShapes(t *testing.T) {
	ink := func(text string) string {
		c := gg.NewContext(40, 40)
		Outline(c, text, Style{Size: 24}, 4, 30)
		c.Fill()
		return string(c.AsMask().Pix)
	}
	for name, pair := range map[string][2]string{"accents": {"é", "è"}, "Cyrillic": {"Ж", "Я"}, "CJK": {"診", "察"}} {
		t.Run(name, func(t *testing.T) {
			letter := []rune(pair[0])[0]
			if _, has := builtIn()[false].ResolveFace(letter).NominalGlyph(letter); !has && name == "CJK" {
				t.Skip("the system has no CJK font")
			}
			if ink(pair[0]) == ink(pair[1]) {
				t.Errorf("%s and %s look the same", pair[0], pair[1])
			}
		})
	}
}

func TestShorten(t *testing.T) {
	if got := Shorten("Triage", body, 100); got != "Triage" {
		t.Errorf("a text that fits became %q", got)
	}
	for _, text := range []string{"Secondary inspection of lorries", strings.Repeat("Жé", 1e6)} {
		got := Shorten(text, body, 100)
		if width := Width(got, body); width > 100 || width < 85 || !strings.HasPrefix(text, strings.TrimSuffix(got, "…")) {
			t.Errorf("got %q, %v wide", got, width)
		}
	}
}

func TestWrap(t *testing.T) {
	got := Wrap("one two three\n\n0000000000", body, 50)
	if want := []string{"one two", "three", "", "0000000", "000"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUseRefusesWhatIsNoFont(t *testing.T) {
	if Use([]byte("no"), []byte("font")) == nil {
		t.Error("no error")
	}
}
