package relative

import (
	"encoding/json"
	"math"
)

// None reports whether the change leaves every number as it is.
func (c Change) None() bool { return c.Of(1) == 1 }

// Series reads values that can stand along one axis: all add, or all multiply.
// It is nil for any others.
func Series(values []json.RawMessage) []Change {
	var changes []Change
	for _, value := range values {
		c, ok := Parse(string(value))
		if changes = append(changes, c); !ok || math.IsNaN(c.By) || c.Scales != changes[0].Scales {
			return nil
		}
	}
	return changes
}
