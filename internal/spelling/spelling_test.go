package spelling

import "testing"

func TestSuggest(t *testing.T) {
	known := []string{"capacity", "cost", "forward_exclusive", "x"}
	for word, want := range map[string]string{
		"Capasity":  `; did you mean "capacity"?`,
		"cots":      `; did you mean "cost"?`,
		"exclusive": `; did you mean "forward_exclusive"?`,
		"z":         "",
		"breakfast": "",
	} {
		if got := Suggest(word, known); got != want {
			t.Errorf("%q gave %q, want %q", word, got, want)
		}
	}
}
