// Package choice lists what a study can vary and measure in a model, and reads
// the values for it as people type them, so that nobody has to know a path.
package choice

import (
	"encoding/json"
	"slices"

	"sluice/engine/model"
	"sluice/internal/notation"
)

// Group is a heading under which settings are offered. Its value is what a field's tag "vary" says.
type Group string

// The groups.
const (
	Parameters Group = "parameters"
	Values     Group = "values"
	Stock      Group = "stock"
	Routes     Group = "routes"
	Staff      Group = "staff"
	Shifts     Group = "shifts"
	Room       Group = "room"
	Times      Group = "times"
	Travel     Group = "travel"
	Sets       Group = "sets"
	Arrivals   Group = "arrivals"
	Routing    Group = "routing"
	Terms      Group = "terms"
	Others     Group = "others"
	never      Group = "never"
)

// Groups lists the groups, the most often varied first. It is read-only.
var Groups = model.Choices[Group]{
	{Value: Parameters, Label: "Parameters"},
	{Value: Staff, Label: "Servers and resources"},
	{Value: Stock, Label: "Stock"},
	{Value: Shifts, Label: "Shifts"},
	{Value: Room, Label: "Room to wait"},
	{Value: Times, Label: "Times"},
	{Value: Routes, Label: "Times on routes"},
	{Value: Travel, Label: "Belts, vehicles and distances"},
	{Value: Sets, Label: "Batches, parts and pieces"},
	{Value: Arrivals, Label: "Arrivals"},
	{Value: Routing, Label: "Routing weights"},
	{Value: Values, Label: "Variables and attributes"},
	{Value: Terms, Label: "Costs and targets"},
	{Value: Others, Label: "Other settings"},
}

// Setting is a number in a model that a study can vary.
type Setting struct {
	notation.Setting
	Group   Group
	Now     json.RawMessage // its value in the model; of a roster, the peak
	Formula string          // the one that gives it that value, if any

	IsRoster bool // it is a capacity with all its shifts, and takes only relative changes

	isTable    bool // it is all the times of a changeover table, and can only be scaled
	isQuantity bool // of a set, which like a capacity may be unlimited
}

// IsPlaces reports whether the setting is a number of places or units.
func (s Setting) IsPlaces() bool { return s.Group == Staff || s.Group == Shifts || s.Group == Room }

// Settings is a model's settings, in the order of the model.
type Settings []Setting

// At finds the setting with a path, which for a value may be its id alone.
func (all Settings) At(path string) (Setting, bool) {
	if i := slices.IndexFunc(all, func(s Setting) bool { return s.Path == path || s.Path == path+".value" }); i >= 0 {
		return all[i], true
	}
	return Setting{}, false
}
