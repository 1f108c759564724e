// Package edit holds the changes that the editor makes to a model.
//
// Each works in place on a [Draft], a private copy of the model, and knows
// nothing of undo or of the screen. [Draft.Supply] then adds what the rules of
// the simulation ask for and the user has left out.
package edit

import (
	"fmt"

	"sluice/engine/model"
)

// Draft is a model in the middle of an edit.
type Draft struct {
	*model.Model
	// Select is what to select afterwards; nil keeps the selection. Its links
	// are positions in the draft as it is when the edit ends.
	Select *Selection
	// Notices tell the user what was done on their behalf.
	Notices []string
	// FromFile says that the model was read from a file, so that its ids are to stay.
	FromFile bool

	before      *model.Model
	pasted      map[string]bool // nodes that have been given their groups
	routesTyped bool            // the routes of new types are the user's own, and not pasted with their nodes
}

// Begin starts an edit of a copy of m.
func Begin(m *model.Model) *Draft {
	return &Draft{Model: m.Clone(), before: m, pasted: map[string]bool{}}
}

func (d *Draft) notice(format string, names ...any) {
	d.Notices = append(d.Notices, fmt.Sprintf(format, names...))
}

func (d *Draft) selectNode(id string) { d.Select = &Selection{Nodes: []string{id}} }
