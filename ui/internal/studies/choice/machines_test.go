package choice

import (
	"strings"
	"testing"

	"sluice/assets"
	"sluice/engine/model"
	"sluice/internal/notation"
)

func TestMachinesAndDistancesAreOfferedByName(t *testing.T) {
	line := assets.Example{ID: "bottling-line"}.Model()
	all := append(SettingsOf(line), SettingsOf(assets.Example{ID: "warehouse"}.Model())...)
	for path, want := range map[string]string{
		"filler.changeover.table":    "Filler changeover (all pairs)",
		"filler.breakdowns.1.repair": "Filler breakdowns Maintenance repair",
		"first_belt.conveyor.length": "First belt conveyor length",
		"forklifts.speed":            "Forklifts speed",
		"distances.1.length":         "Racks to Wrapping length",
	} {
		if s, _ := all.At(path); s.Name != want {
			t.Errorf("%s is called %q, want %q", path, s.Name, want)
		}
	}
	if name := notation.For(line).FigureAt("nodes.filler.down_2").Name; name != "Down for Maintenance (Filler)" {
		t.Errorf("the second cause's figure is called %q", name)
	}

	line.Node("filler").Changeover.Table["cola"]["cola"] = model.Time{Value: 1}
	for _, s := range SettingsOf(line) {
		if strings.HasPrefix(s.Path, "filler.changeover.table.") {
			t.Errorf("%s is offered, of a table of seven", s.Path)
		}
	}
}
