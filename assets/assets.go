// Package assets holds the icons and the example models, embedded.
package assets

import (
	"embed"

	"sluice/engine/model"
	"sluice/internal/preset"
)

//go:embed icons/*.svg examples/*.json
var files embed.FS

// AppIcon is the program's icon as a PNG file: icons/app.svg at 512 pixels.
// It is read-only.
//
//go:embed icons/app.png
var AppIcon []byte

// Icon is the SVG file of a kind of node, 36 units square, or nil for an
// unknown kind.
func Icon(kind model.Kind) []byte { return PresetIcon(preset.Plain(kind)) }

// PresetIcon is Icon for anything that the palette offers.
func PresetIcon(p preset.Preset) []byte {
	icon, err := files.ReadFile("icons/" + string(p) + ".svg")
	if err != nil {
		return nil
	}
	return icon
}

// Example is a built-in model. Its Sentence says what it shows.
type Example struct {
	ID, Title, Sentence string
}

var exampleIDs = []string{
	"bank", "clinic", "production-line", "car-park", "border-crossing", "call-centre", "machine-shop", "urgent-care",
	"door-to-doctor", "job-shop", "depot", "assembly-line", "airport-shuttle", "emergency-department",
	"contact-centre", "bottling-line", "warehouse",
}

// Examples lists the built-in models, the simplest first.
func Examples() []Example {
	examples := make([]Example, len(exampleIDs))
	for i, id := range exampleIDs {
		m := Example{ID: id}.Model()
		examples[i] = Example{ID: id, Title: m.Name, Sentence: m.Description}
	}
	return examples
}

// Model returns a fresh copy of the example's model. It panics if the ID is not
// that of one of the [Examples].
func (e Example) Model() *model.Model {
	data, err := files.ReadFile("examples/" + e.ID + ".json")
	if err != nil {
		panic(err)
	}
	m, err := model.Decode(data)
	if err != nil {
		panic(err)
	}
	return m
}
