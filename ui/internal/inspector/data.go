package inspector

import "sluice/engine/model"

func fromData(ref[model.Time]) object { return nil }

func arrivalsFromData(ref[model.Node]) object { return nil }
