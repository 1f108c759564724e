package model

import "cmp"

// Measure is a stopwatch that each entity carries. It starts as the entity
// enters From or, with none, is created. It stops as its timed stay begins in any of To.
type Measure struct {
	ID     string   `json:"id" is:"required"`
	Label  string   `json:"label,omitempty" is:"looks"`
	From   string   `json:"from,omitempty" refers:"node" help:"It starts as an entity enters this node; with none, as it arrives"`
	To     []string `json:"to" is:"required" refers:"node" help:"It stops as the entity's time begins in one of these"`
	Target *float64 `json:"target,omitempty" unit:"time" range:"any" vary:"terms" help:"The results give the share at or under it"`
	Value  Formula  `json:"value,omitempty" reads:"entity" label:"Records" help:"What to record in place of the time, such as now - due"`

	Formulas Formulas `json:"-"`
}

// Group is a set of nodes and other groups that has figures of its own. It
// changes no behaviour.
type Group struct {
	ID     string   `json:"id" is:"required"`
	Label  string   `json:"label,omitempty" is:"looks"`
	Nodes  []string `json:"nodes" is:"required" refers:"node"`
	Folded bool     `json:"folded,omitempty" is:"looks"`
}

// Score is a figure that is worked out from a replication's other figures, the
// scores before it and the parameters.
type Score struct {
	ID    string  `json:"id" is:"required"`
	Label string  `json:"label,omitempty" is:"looks"`
	Value Formula `json:"value" is:"required" reads:"figures" label:"Formula" help:"Such as 50 * system.throughput - system.cost"`
}

// Name is the label, or else the id.
func (m Measure) Name() string { return cmp.Or(m.Label, m.ID) }

// Name is the label, or else the id.
func (g Group) Name() string { return cmp.Or(g.Label, g.ID) }

// Name is the label, or else the id.
func (s Score) Name() string { return cmp.Or(s.Label, s.ID) }
