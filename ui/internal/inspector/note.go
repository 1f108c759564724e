package inspector

import (
	"sluice/engine/model"
	"sluice/ui/internal/look"
)

func notesBody(notes ref[model.Note]) body {
	text := field(notes, "text", func(n *model.Note) *string { return &n.Text })
	return body{
		title: look.Title("Note"), subtitle: "It has no effect on a run",
		sections: []object{line(input(text, prose(8))), notes.page.deleter("Delete note")},
	}
}
