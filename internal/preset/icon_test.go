package preset_test

import (
	"bytes"
	"testing"

	"sluice/internal/palette"
	"sluice/internal/preset"
)

func TestIconsHaveTheColoursOfTheirKinds(t *testing.T) {
	for _, p := range preset.All() {
		if colour := palette.Hex(palette.Kind(p.Kind())); !bytes.Contains(p.Icon(), []byte(colour)) {
			t.Errorf("the icon of %s lacks %s", p.Label(), colour)
		}
	}
}
