package newid

import (
	"sluice/engine/model"
	"sluice/internal/formula"
)

// ForValue makes from a label an id that nothing in a model has, and that a formula can name.
func ForValue(m *model.Model, label string) string {
	switch id := m.FreeID(label); {
	case !formula.IsPlain(id):
		return m.FreeID("value " + label)
	case formula.IsReserved(id):
		return m.FreeID(label + " value")
	default:
		return id
	}
}
