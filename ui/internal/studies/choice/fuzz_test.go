package choice

import (
	"math"
	"testing"

	"sluice/assets"
	"sluice/internal/notation"
	"sluice/internal/relative"
)

func FuzzReadValues(f *testing.F) {
	m := assets.Examples()[0].Model()
	settings := SettingsOf(m)
	for i, seed := range []string{"1 to 4, 10, unlimited", "from 0,5 to 2 by 0,25", "90s; 1:30", "12 / hour – 20 / hour", "+=0", "-=1 to +=2", "*=0.5, *=2"} {
		f.Add(uint8(i), seed)
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		factor, _ := settings[int(which)%len(settings)].ReadValues(m, text)
		for _, value := range factor.Values {
			if change, is := relative.Parse(string(value)); is && !math.IsNaN(change.By) {
				continue
			}
			if v, ok := notation.NumberIn(value); v < 0 || !ok && string(value) != unlimited {
				t.Errorf("%q gave %s", text, value)
			}
		}
	})
}
