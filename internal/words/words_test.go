package words

import (
	"slices"
	"testing"
)

func TestList(t *testing.T) {
	letters := []string{"a", "b", "c", "d"}
	for want, items := range map[string][]string{
		"":                    nil,
		"a":                   letters[:1],
		"a and b":             letters[:2],
		"a, b and c":          letters[:3],
		"a, b and 2 more":     letters,
		"a, b and 1,198 more": slices.Repeat(letters, 300),
	} {
		if got := List(items, 3); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if letters[2] != "c" {
		t.Errorf("the items were changed to %q", letters)
	}
}

func TestThousands(t *testing.T) {
	for number, want := range map[string]string{"999": "999", "1000": "1,000", "1234567.8912": "1,234,567.8912"} {
		if got := Thousands(number); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
