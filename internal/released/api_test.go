package released

import (
	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
)

// Importers compare these with == and key maps by them, so none may gain a
// slice or a map. scripts/test api checks the rest of the API.
var (
	_ map[model.Type]bool
	_ map[model.Need]bool
	_ map[result.Visit]bool
)

// Importers may write a Claim without its fields' names, so it may gain none.
// The type of our own only keeps go vet from objecting.
type claim kernel.Claim

var _ = claim{new(kernel.Resource), 1, false}
