package model

// Stock makes a resource one that is used up. The resource's Units is then its
// opening level, and its Cost is for each unit held. With no ReorderAt nothing
// is ordered, and only nodes that add to it raise the level.
type Stock struct {
	ReorderAt *float64 `json:"reorder_at,omitempty" unit:"number" range:"any" label:"Reorder when it falls to" short:"reorder level" help:"Counting what is on order, less what is owed"`
	UpTo      *float64 `json:"up_to,omitempty" unit:"number" range:"any" label:"Up to" short:"order-up-to level" help:"Each order raises it to this"`
	Amount    *float64 `json:"amount,omitempty" unit:"number" range:"above 0" label:"In lots of" short:"lot size" help:"Orders of this size are placed until it is above the reorder level"`
	Review    *float64 `json:"review,omitempty" unit:"time" range:"above 0" vary:"times" label:"Checked every" short:"review period" help:"Left out, it is checked after each request"`
	Lead      *Time    `json:"lead,omitempty" unit:"time" is:"untyped" vary:"times" label:"Delivery takes" short:"lead time"`

	OwingCost *float64 `json:"owing_cost,omitempty" unit:"rate" vary:"terms" label:"Cost of owing" help:"For each unit that is owed"`
	OrderCost *float64 `json:"order_cost,omitempty" unit:"number" vary:"terms" label:"Cost of an order"`
	UnitCost  *float64 `json:"unit_cost,omitempty" unit:"number" vary:"terms" label:"Cost of a unit" help:"For each unit that is ordered"`

	Formulas Formulas `json:"-"`
}
