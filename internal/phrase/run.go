package phrase

import "sluice/engine/model"

// Exits words the number of exits that ends a run, such as "500 have left". It is empty if there is none.
func Exits(run model.Run) string {
	if run.Exits == nil {
		return ""
	}
	return Count(int(*run.Exits), "has left", "have left")
}
