package model

import (
	"slices"

	"sluice/internal/fields"
)

// Link joins two nodes. Its position in [Model.Links] is its link order.
type Link struct {
	From   string  `json:"from" is:"required" refers:"node"`
	To     string  `json:"to" is:"required" refers:"node"`
	Weight *Weight `json:"weight,omitempty" unit:"number" vary:"routing"`
	// Only is nil for every type, and empty for none.
	Only   []string `json:"only,omitzero" refers:"type" label:"Only for"`
	Role   Role     `json:"role,omitempty" since:"2 interrupted"`
	Become string   `json:"become,omitempty" refers:"type" label:"Becomes"`

	If    Formula   `json:"if,omitempty" since:"2" reads:"entity" label:"Only if" help:"Decided once, as the entity becomes ready. A link with no condition is taken otherwise."`
	While Formula   `json:"while,omitempty" since:"2" reads:"steady" label:"Only while" help:"Entities wait until it holds"`
	Set   []Formula `json:"set,omitempty" since:"2" reads:"entity" is:"assignment" label:"Set values" help:"Values that change as each entity takes the link"`

	// Only a link into a node that assembles has these.
	Take *Quantity `json:"take,omitempty" since:"2" vary:"sets" label:"Takes" help:"How many of these go into each set"`
	Min  *int      `json:"min,omitempty" since:"2" vary:"sets" label:"Or at least" short:"least taken" help:"This many will do, if no more are there"`

	Formulas Formulas `json:"-"`
}

// Weight is a link's relative share in a routing table: ByType if that is not
// nil, with 0 for a type left out, and otherwise All.
type Weight struct {
	All    float64            `json:"all" is:"inline" unit:"outer" reads:"entity"`
	ByType map[string]float64 `json:"by_type" is:"inline" unit:"outer" reads:"entity" refers:"type"`

	Formulas Formulas `json:"-"`
}

func (w *Weight) uses(field string) bool { return (field == "by_type") == (w.ByType != nil) }

func (w *Weight) isLive() (live bool) {
	if w != nil && w.Formulas != (Formulas{}) {
		fields.WalkFormulas(fields.Root(w), func(s *fields.Site) { live = live || s.Live })
	}
	return live
}

// Admits reports whether the link's Only list lets this type through.
func (l *Link) Admits(typeID string) bool {
	return l.Only == nil || slices.Contains(l.Only, typeID)
}

// WeightFor is the link's weight for one type. It is 1 if the link has no weight,
// or if only a run can work it out.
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
		return withFormulas(w.ByType, &w)
	}
	return withFormulas(w.All, &w)
}
