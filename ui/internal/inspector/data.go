package inspector

import (
	"sluice/engine/model"
	"sluice/ui/internal/importer"
)

const fromDataLabel = "From data…"

// fromData is the link that takes a time from a spreadsheet.
func fromData(t ref[model.Time]) object {
	if t.some(isByType) {
		return nil // Each type has its own.
	}
	return t.form.Link(t.key+"/data", fromDataLabel, func() {
		importer.ShowTime(t.panel.window, t.unit(), t.title(t.name), t.set)
	}).WithTip("Fit this time to a column of a spreadsheet")
}

func arrivalsFromData(nodes ref[model.Node]) object {
	if !nodes.single() {
		return nil
	}
	return nodes.form.Link(nodes.key+"/data", fromDataLabel, func() {
		importer.ShowArrivals(nodes.panel.window, nodes.doc, nodes.first().ID)
	}).WithTip("Take the arrivals from a log in a spreadsheet")
}
