package flow

import (
	"maps"
	"slices"

	"sluice/engine/internal/outcome"
	"sluice/engine/internal/stats"
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
)

// Stock is a resource whose units are used up, added by nodes, and ordered. The
// desk counts it in billionths, like time, so that amounts add up exactly.

const (
	grains       = int(kernel.Unit) // in one unit of stock
	mostGrains   = model.MaxCount * grains
	mostUnderway = MaxPresent // orders
)

func grainsOf(amount float64) int {
	if amount < 0 {
		return -grainsOf(-amount)
	}
	return int(kernel.FromUnits(amount))
}

// amountOf turns the desk's units into the user's.
func (r *resource) amountOf(units int) float64 {
	if r.stock != nil {
		return float64(units) / float64(grains)
	}
	return float64(units)
}

func compileStock(c compiler) builder {
	type plan struct {
		resource int
		lead     timePlan
	}
	var plans []plan
	for i, r := range c.Model.Resources {
		if s := r.Stock; s != nil {
			plans = append(plans, plan{i, c.time(s.Lead, inItem("resource", r.ID, "stock.lead"))})
			c.costed = c.costed || s.OwingCost != nil || s.OrderCost != nil || s.UnitCost != nil
		}
	}
	if plans == nil {
		return nil
	}
	return func(s *Sim) {
		for _, p := range plans {
			r := &s.depot.resources[p.resource]
			r.stock = &stock{Stock: r.row.Resource.Stock, depot: s.depot, of: r, lead: s.drawer(p.lead)}
			r.stock.open()
		}
	}
}

// compileAdding is apart from the rest of stock, since it acts straight after a set.
func compileAdding(c compiler) builder {
	type plan struct {
		node, resource int
		amount         *live
	}
	var plans []plan
	for _, p := range c.nodesWith(func(n *model.Node) bool { return len(n.Adds) > 0 }) {
		for _, id := range slices.Sorted(maps.Keys(p.Adds)) {
			plans = append(plans, plan{p.index, c.resourceAt[id], c.live(p.Adds[id], inNode(p.Node, "adds").within(id))})
		}
	}
	if plans == nil {
		return nil
	}
	return func(s *Sim) {
		for _, p := range plans {
			s.nodes[p.node].add(nodeHooks{acts: true, enter: func(e *entity) {
				s.depot.resources[p.resource].stock.add(grainsOf(s.amount(p.amount, e)))
			}})
		}
	}
}

type stock struct {
	*model.Stock
	depot *depot
	of    *resource
	lead  drawer

	onOrder, wanted int // grains
	underway        int
	deliveries      *alarms[int] // of grains
	stockTally
}

type stockTally struct {
	since                kernel.Time
	heldArea, owedArea   float64
	orders, filledAtOnce int64
	ordered              float64
}

func (k *stock) open() {
	s := k.depot.Sim
	k.deliveries = newAlarms(s, capacityRank, k.deliver)
	k.add(grainsOf(k.of.row.Resource.Units.Most()))
	if k.ReorderAt == nil {
		return
	}
	var review *upkeep
	review = s.newUpkeep(reviewRank, func() {
		if k.reorder(); k.Review != nil {
			review.set(s.Now() + max(1, kernel.FromUnits(*k.Review)))
		}
	})
	review.set(0)
}

func (k *stock) held() int     { return k.of.Units() }
func (k *stock) position() int { return k.held() + k.onOrder - k.wanted }

func (k *stock) add(amount int) {
	k.advance()
	level := size{k.held() + amount, k.held() + amount}
	if k.ReorderAt != nil {
		level.ceiling = unlimited
	}
	k.limit(level.capacity, "held")
	k.depot.resize(k.of, level)
}

func (k *stock) limit(amount int, state string) {
	if amount > mostGrains {
		stopOn(k.depot.errorf("more than the limit of %d of stock %q is %s; count it in larger units", model.MaxCount, k.of.row.ID, state))
	}
}

// asked follows a request.
func (k *stock) asked(amount int) {
	k.advance()
	k.wanted += amount
	if k.limit(k.wanted, "wanted"); k.ReorderAt != nil && k.Review == nil {
		k.reorder()
	}
}

// granted takes for good what the desk has handed out.
func (k *stock) granted(amount int, since kernel.Time) {
	if since == k.depot.Now() {
		k.filledAtOnce++
	}
	k.depot.desk().Release(&k.of.Resource, amount)
	k.add(-amount)
	k.wanted -= amount
}

func (k *stock) reorder() {
	at := grainsOf(*k.ReorderAt)
	for k.Amount != nil && k.position() <= at {
		k.order(grainsOf(*k.Amount))
	}
	if k.UpTo != nil && k.position() <= at && k.position() < grainsOf(*k.UpTo) {
		k.order(grainsOf(*k.UpTo) - k.position())
	}
}

func (k *stock) order(amount int) {
	s := k.depot.Sim
	if k.underway++; k.underway > mostUnderway {
		stopOn(s.errorf("more than %d orders for stock %q are under way; order it in larger lots", mostUnderway, k.of.row.ID))
	}
	k.onOrder, k.orders, k.ordered = k.onOrder+amount, k.orders+1, k.ordered+k.of.amountOf(amount)
	k.deliveries.setAfter(kernel.FromUnits(k.lead.time(nil)), amount)
}

func (k *stock) deliver(amount int) {
	k.onOrder, k.underway = k.onOrder-amount, k.underway-1
	k.add(amount)
}

// The figures.

func (k *stock) advance() {
	span, net := float64(k.depot.Now()-k.since), k.of.amountOf(k.held()-k.wanted)
	k.since, k.heldArea, k.owedArea = k.depot.Now(), k.heldArea+span*max(0, net), k.owedArea+span*max(0, -net)
}

func (k *stock) figures(w *sheet, grants int64) {
	k.advance()
	w.average(result.Level, k.heldArea)
	w.average(result.Owed, k.owedArea)
	w.put(result.FilledAtOnce, stats.Quotient(float64(k.filledAtOnce), float64(grants)))
	w.count(result.Orders, k.orders)
	w.charge(k.of.row.Resource.Cost, k.heldArea)
	w.charge(k.OwingCost, k.owedArea)
	w.charge(k.OrderCost, float64(k.orders)*float64(kernel.Unit))
	w.charge(k.UnitCost, k.ordered*float64(kernel.Unit))
}

func (k *stock) amend(t *outcome.Totals) {
	k.advance()
	t.Capacity, t.Busy = k.heldArea, k.owedArea
}

func (k *stock) state() result.StockState {
	amount := k.of.amountOf
	return result.StockState{Held: amount(k.held()), OnOrder: amount(k.onOrder), Wanted: amount(k.wanted), Waiting: k.of.Waiting()}
}
