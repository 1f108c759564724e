package model

import (
	"encoding/json"
	"slices"
)

// Link joins two nodes. Its position in [Model.Links] is its link order.
type Link struct {
	From   string  `json:"from" is:"required" refers:"node"`
	To     string  `json:"to" is:"required" refers:"node"`
	Weight *Weight `json:"weight,omitempty" unit:"number" vary:"routing"`
	// Only is nil for every type, and empty for none.
	Only   []string `json:"only,omitzero" refers:"type" label:"Only for"`
	Role   Role     `json:"role,omitempty"`
	Become string   `json:"become,omitempty" refers:"type" label:"Becomes"`
}

// Weight is a link's relative share in a routing table: ByType if that is not
// nil, with 0 for a type left out, and otherwise All.
type Weight struct {
	All    float64            `json:"all" is:"inline" unit:"outer"`
	ByType map[string]float64 `json:"by_type" is:"inline" unit:"outer" refers:"type"`
}

func (w *Weight) uses(field string) bool { return (field == "by_type") == (w.ByType != nil) }

// Admits reports whether the link's Only list lets this type through.
func (l *Link) Admits(typeID string) bool {
	return l.Only == nil || slices.Contains(l.Only, typeID)
}

// WeightFor is the link's weight for one type; 1 if it has no weight.
func (l *Link) WeightFor(typeID string) float64 {
	switch {
	case l.Weight == nil:
		return 1
	case l.Weight.ByType != nil:
		return l.Weight.ByType[typeID]
	}
	return l.Weight.All
}

// MarshalJSON writes a number, or an object with a number for each type.
func (w Weight) MarshalJSON() ([]byte, error) {
	if w.ByType != nil {
		return json.Marshal(w.ByType)
	}
	return json.Marshal(w.All)
}
