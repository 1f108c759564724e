package frame

import (
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/ui/internal/state"
)

func TestTheShelfShowsHowFullAStockIs(t *testing.T) {
	fuel := &model.Resource{ID: "fuel", Units: model.Capacity{Amount: new(0.0)}, Stock: &model.Stock{ReorderAt: new(10.0), Amount: new(30.0)}}
	moment := &result.Snapshot{Stock: map[string]result.StockState{"fuel": {Held: 10, OnOrder: 30}}}
	if share, words := useOf(fuel, state.Run{}, moment); share != 0.25 || words != ": 10 held, 30 on order" || unitsOf(fuel) != "" {
		t.Errorf("got %v, %q and %q", share, words, unitsOf(fuel))
	}
}
