package frame

import (
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
	"sluice/ui/internal/state"
)

// levelOf is how full a stock is: at the watched moment, or else on average over the run.
func levelOf(r *model.Resource, run state.Run, moment *result.Snapshot) (float64, string) {
	full := r.Units.Most()
	if s := r.Stock; s.UpTo != nil {
		full = max(full, *s.UpTo)
	} else if s.ReorderAt != nil && s.Amount != nil {
		full = max(full, *s.ReorderAt+*s.Amount)
	}
	var held float64
	var words string
	if moment != nil {
		now := moment.Stock[r.ID]
		held, words = now.Held, ": "+phrase.Number(now.Held)+" held, "+phrase.Number(now.OnOrder)+" on order"
	} else if run.Result != nil && !run.Stale() {
		held = run.Result.Resources[r.ID].Mean(result.Level)
		words = ": " + phrase.Number(held) + " held on average"
	}
	if !(held > 0) {
		return 0, words
	}
	return held / max(held, full), words
}

// heldNow is how much of a stock is held at the watched moment. It is empty otherwise.
func heldNow(r *model.Resource, moment *result.Snapshot) string {
	if r.Stock == nil || moment == nil {
		return ""
	}
	return phrase.Level(moment.Stock[r.ID].Held)
}
