package canvas

import (
	promised "sluice/canvas/internal/edit"
	"sluice/canvas/internal/history"
	"sluice/internal/edit"
)

// Selection is what is selected: Nodes (by id), Links and Notes (by position in
// the model), or else one Type, Resource, Value or Score (by id). An empty one
// stands for the model and its run.
type Selection = promised.Selection

// Selection is what is selected. Its lists are read-only.
func (d *Document) Selection() Selection { return Selection(d.now.Selection) }

// Select replaces the selection, leaving out what the model does not have.
func (d *Document) Select(s Selection) { d.choose(edit.Selection(s)) }

func (d *Document) choose(s edit.Selection) {
	if s = edit.Follow(s, d.Model(), d.Model()); !s.Equal(d.now.Selection) {
		d.show(history.State{Model: d.Model(), Selection: s, Settled: d.now.Settled}, "")
	}
}

// SelectAll selects every node, link and note.
func (d *Document) SelectAll() { d.choose(edit.All(d.Model())) }
