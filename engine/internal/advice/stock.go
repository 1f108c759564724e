package advice

import (
	"iter"
	"math"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
	"sluice/internal/relative"
)

// One more unit of stock is soon used up. What lasts is a change in how it is ordered.

// policy is how one resource is reordered.
type policy struct {
	*model.Stock
	id      string
	promise float64
}

func (s *survey) policies() iter.Seq[policy] {
	return func(yield func(policy) bool) {
		for _, r := range s.model.Resources {
			if r.Stock != nil && r.Stock.ReorderAt != nil && !yield(policy{r.Stock, r.ID, s.blame[r.ID]}) {
				return
			}
		}
	}
}

// lot is about the size of an order.
func (p policy) lot() float64 {
	if p.Amount != nil {
		return *p.Amount
	}
	return *p.UpTo - *p.ReorderAt
}

// more adds a round number near an amount, and a whole one if the policy counts in those.
func (p policy) more(amount float64) relative.Change {
	amount = phrase.Rounded(amount, 1)
	if at, lot := *p.ReorderAt, p.lot(); amount == 0 || at == math.Trunc(at) && lot == math.Trunc(lot) {
		amount = max(1, amount)
	}
	return relative.Change{By: amount}
}

func reorderSooner(s *survey) (ideas []idea) {
	for p := range s.policies() {
		raise := p.more(max(math.Abs(*p.ReorderAt)/5, p.lot()/10))
		i := newIdea(p.id, result.ReorderSooner, "stock.reorder_at", raise.String(), p.promise)
		if p.UpTo != nil {
			i.Set[p.id+".stock.up_to"] = raise.JSON()
		}
		ideas = append(ideas, i)
	}
	return ideas
}

func largerOrders(s *survey) (ideas []idea) {
	for p := range s.policies() {
		field := "stock.up_to"
		if p.Amount != nil {
			field = "stock.amount"
		}
		ideas = append(ideas, newIdea(p.id, result.LargerOrders, field, p.more(p.lot()/4).String(), p.promise))
	}
	return ideas
}

func shorterLead(s *survey) (ideas []idea) {
	for p := range s.policies() {
		if takesTime(p.Lead) {
			ideas = append(ideas, newIdea(p.id, result.ShorterLead, "stock.lead", "*=0.9", p.promise))
		}
	}
	return ideas
}
