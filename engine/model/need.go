package model

import (
	"slices"

	"sluice/internal/fields"
)

// Need is a claim on a resource, or on the first of several that can meet it.
// With Until, the units are kept until the entity leaves that node.
type Need struct {
	Resource string `json:"resource,omitempty" is:"required" unless:"any" refers:"resource"`
	// Any is a pointer so that a Need stays comparable. Read it with [Need.Options].
	Any     *[]string `json:"any,omitempty" since:"2" refers:"resource" label:"Any of" help:"Whoever is free, in this order of preference"`
	Units   int       `json:"units" range:"above 0" default:"1" reads:"entity"`
	Until   string    `json:"until,omitempty" refers:"node" label:"Kept until"`
	Same    bool      `json:"same,omitempty" since:"2" label:"The same as last time" help:"The very one that the entity last had, while on shift"`
	Cleanup *Time     `json:"cleanup,omitempty" since:"2" unit:"time" vary:"times" label:"Wrap-up" short:"wrap-up" help:"The units stay in use this long after the entity is done with them"`

	Formulas Formulas `json:"-"`
}

// amount is the formula that a run works out in place of Units, if there is one.
// An amount of stock that is not whole is such a formula.
func (n Need) amount() string { return fields.LiveAt(&n, "units") }

// Options lists the resources that can meet the need, the preferred one first. It is read-only.
func (n Need) Options() []string {
	if n.Any != nil {
		return *n.Any
	}
	return []string{n.Resource}
}

// Names reports whether a resource is among the need's options.
func (n Need) Names(resource string) bool { return slices.Contains(n.Options(), resource) }

// allNeeds lists the needs of a node's services, and then those of its repairs.
func (n *Node) allNeeds() []Need {
	all := n.Needs
	for _, cause := range n.Breakdowns.Causes() {
		all = slices.Concat(all, cause.Needs)
	}
	return all
}
