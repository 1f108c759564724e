// Package edit holds the changes that the editor makes to a model.
//
// Each works in place on a [Draft], a private copy of the model, and knows
// nothing of undo or of the screen. [Draft.Supply] then adds what the rules of
// the simulation ask for and the user has left out. The rest of the window
// asks for a change by handing a [Command] to the document.
package edit

import (
	"fmt"

	"sluice/engine/model"
)

// Draft is a model in the middle of an edit.
type Draft struct {
	*model.Model
	// Selected is what was selected as the edit began.
	Selected Selection
	// Select is what to select afterwards; nil keeps the selection. Its links
	// are positions in the draft as it is when the edit ends.
	Select *Selection
	// Notices tell the user what was done on their behalf.
	Notices []string
	// FromFile says that the model was read from a file, so that its ids are to stay.
	FromFile bool

	before        *model.Model
	pasted        map[string]bool // nodes that have been given their groups
	routesTyped   bool            // the routes of new types are the user's own, and not pasted with their nodes
	formulasMoved bool            // those that are gone from their places are not lost
	refused       error
}

// Begin starts an edit of a copy of m.
func Begin(m *model.Model) *Draft {
	return &Draft{Model: m.Clone(), before: m, pasted: map[string]bool{}}
}

// Refusal says why the finished edit is not to be kept, if it is not.
func (d *Draft) Refusal() error {
	if d.routesTyped && (len(d.Nodes) > model.MaxNodes || len(d.Links) > model.MaxLinks || len(d.Types) > model.MaxTypes) {
		return fmt.Errorf("a model has at most %d nodes, %d links and %d types", model.MaxNodes, model.MaxLinks, model.MaxTypes)
	}
	return d.refused
}

func (d *Draft) notice(format string, names ...any) {
	d.Notices = append(d.Notices, fmt.Sprintf(format, names...))
}

func (d *Draft) selectNode(id string) { d.Select = &Selection{Nodes: []string{id}} }
