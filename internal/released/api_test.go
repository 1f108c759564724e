package released

import (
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
