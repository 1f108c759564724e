// Package assets holds the icons and the example models, embedded.
package assets

import (
	"embed"
	"slices"
	"sync"

	"sluice/engine/model"
)

//go:embed icons/*.svg examples/*.json
var files embed.FS

// AppIcon is the program's icon as a PNG file: icons/app.svg at 512 pixels.
// It is read-only.
//
//go:embed icons/app.png
var AppIcon []byte

// Icon is the SVG file of a kind of node, 36 units square, or nil for an
// unknown kind. The palette's presets have theirs under their own names.
func Icon(kind model.Kind) []byte {
	icon, err := files.ReadFile("icons/" + string(kind) + ".svg")
	if err != nil {
		return nil
	}
	return icon
}

// Example is a built-in model. Its Sentence says what it shows, and Teaches
// names the settings that it is there for.
type Example struct {
	ID, Title, Sentence string
	Field, Teaches      string
}

const (
	services  = "Counters and calls"
	health    = "Health care"
	factories = "Factories"
	transport = "Transport and stores"
)

var catalogue = []Example{
	{ID: "bank", Field: services, Teaches: "One line, several servers"},
	{ID: "clinic", Field: health, Teaches: "How a line backs up"},
	{ID: "production-line", Field: factories, Teaches: "Buffers and rework"},
	{ID: "car-park", Field: transport, Teaches: "Turning away when full"},
	{ID: "border-crossing", Field: services, Teaches: "Choosing a lane"},
	{ID: "call-centre", Field: services, Teaches: "Shifts and patience"},
	{ID: "machine-shop", Field: factories, Teaches: "One shared operator"},
	{ID: "urgent-care", Field: health, Teaches: "Staffing for a peak"},
	{ID: "door-to-doctor", Field: health, Teaches: "Timing part of a journey"},
	{ID: "job-shop", Field: factories, Teaches: "Routes and due dates"},
	{ID: "depot", Field: transport, Teaches: "Stock and reordering"},
	{ID: "assembly-line", Field: factories, Teaches: "Batches and assembly"},
	{ID: "airport-shuttle", Field: transport, Teaches: "Carrying riders"},
	{ID: "emergency-department", Field: health, Teaches: "Tests in parallel"},
	{ID: "contact-centre", Field: services, Teaches: "Skills and wrap-up"},
	{ID: "bottling-line", Field: factories, Teaches: "Belts and changeovers"},
	{ID: "warehouse", Field: transport, Teaches: "Vehicles and distances"},
	{ID: "bicycle-plant", Field: factories, Teaches: "A large model in groups"},
}

// Examples lists the built-in models, the simplest first.
func Examples() []Example {
	examples := slices.Clone(catalogue)
	for i, e := range examples {
		m := decoded(e.ID)
		examples[i].Title, examples[i].Sentence = m.Name, m.Description
	}
	return examples
}

// Model returns a fresh copy of the example's model. It panics if the ID is not
// that of one of the [Examples].
func (e Example) Model() *model.Model { return decoded(e.ID).Clone() }

// models holds each example once it has been decoded, which takes far longer than a copy.
var models = struct {
	sync.Mutex
	byID map[string]*model.Model
}{byID: map[string]*model.Model{}}

// decoded is read-only.
func decoded(id string) *model.Model {
	models.Lock()
	defer models.Unlock()
	if m := models.byID[id]; m != nil {
		return m
	}
	data, err := files.ReadFile("examples/" + id + ".json")
	if err != nil {
		panic(err)
	}
	m, err := model.Decode(data)
	if err != nil {
		panic(err)
	}
	models.byID[id] = m
	return m
}
