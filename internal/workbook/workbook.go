// Package workbook writes a model as an xlsx file, and reads it back.
//
// Each list of the model is a sheet, with a row for each item and a column for
// each field. The model's other fields are the rows of the sheet Model. Package
// cells has the forms of the cells, and the fields' declarations decide the rest.
package workbook

import (
	"reflect"

	"sluice/engine/model"
	"sluice/internal/fields"
)

// Extension ends the name of a workbook.
const Extension = ".xlsx"

// The sheets that hold no list of the model, and the headings of the first.
const (
	modelSheet, listsSheet, helpSheet = "Model", "Lists", "Help"
	settingHeading, valueHeading      = "Setting", "Value"
)

// ownMark begins a heading, or a setting's name, that is the user's own and is passed over.
const ownMark = "#"

// setting is a row of the sheet Model: a field of the model, or of a struct in it.
type setting struct {
	*fields.Field
	outer *fields.Field // nil for a field of the model
}

func (s setting) title() string {
	if s.outer == nil {
		return s.Label
	}
	return s.outer.Label + ": " + s.Label
}

// layout divides the model's fields between the lists, which have a sheet each, and the settings.
func layout() (lists []*fields.Field, settings []setting) {
	for _, f := range fields.Of[model.Model]() {
		switch {
		case f.Type.Kind() == reflect.Slice && f.Type.Elem().Kind() == reflect.Struct:
			lists = append(lists, f)
		case f.Type.Kind() == reflect.Struct:
			for _, inner := range fields.OfType(f.Type) {
				settings = append(settings, setting{inner, f})
			}
		default:
			settings = append(settings, setting{Field: f})
		}
	}
	return lists, settings
}

func columnsOf(list *fields.Field) []*fields.Field { return fields.OfType(list.Type.Elem()) }
