package inspector

import (
	"sluice/engine/model"
	"sluice/ui/internal/importer"
)

const fromDataLabel = "From data…"

// fromData is the link that takes a time from a spreadsheet.
func fromData(t ref[model.Time]) object { return dataLink(t, t.key, importer.Time{}) }

// typedFromData is for a time that may differ by entity type.
func typedFromData(t ref[model.Time]) object {
	if t.some(isByType) {
		return nil // Each type has its own.
	}
	return dataLink(t, t.key, importer.Time{PerType: true})
}

// ownFromData is for one type's part of a time.
func ownFromData(t ref[model.Time], entity model.Type) object {
	return dataLink(t, t.key+".by_type."+entity.ID, importer.Time{PerType: true, TypeID: entity.ID})
}

func dataLink(t ref[model.Time], key string, wanted importer.Time) object {
	return t.page.form.Link(key+"/data", fromDataLabel, func() {
		wanted.Title, wanted.Edit = t.page.title(t.name), t.edit
		importer.ShowTime(t.page.panel.window, t.page.doc, wanted)
	}).WithTip("Fit this time to a column of a spreadsheet")
}

func arrivalsFromData(nodes ref[model.Node]) object {
	if !nodes.single() {
		return nil
	}
	return nodes.page.form.Link(nodes.key+"/data", fromDataLabel, func() {
		importer.ShowArrivals(nodes.page.panel.window, nodes.page.doc, nodes.first().ID)
	}).WithTip("Take the arrivals from a log in a spreadsheet")
}
