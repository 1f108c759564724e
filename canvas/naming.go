package canvas

import (
	"sluice/canvas/internal/history"
	"sluice/internal/newid"
)

// OnNewID adds a function to call when something changes its id: when what was
// made in this document is first named, or that is undone. It is called before
// the OnChange functions, and must not edit.
func (d *Document) OnNewID(f func(newid.Change)) { d.onNewID = append(d.onNewID, f) }

// withNewID completes the last step, if it first names something, with an id from
// that name. It returns the state to show.
func (d *Document) withNewID() history.State {
	step := d.history.Last()
	if change, settled, found := step.After.Settled.Naming(step.Before.Model, step.After.Model); found {
		d.history.Amend(change, history.State{Model: change.Model(step.After.Model), Selection: step.After.Selection.After(change), Settled: settled})
		d.tellNewID(step)
	}
	return step.After
}

// endTyping is for a name, which until now may have been half typed.
func (d *Document) endTyping() {
	if !d.typed {
		return
	}
	d.typed = false
	if next := d.withNewID(); next.Model != d.Model() {
		next.Selection = d.now.Selection.After(*d.history.Last().NewID) // It may have moved on since.
		d.show(next, "")
	}
}

func (d *Document) tellNewID(step *history.Step) {
	if step.NewID != nil {
		for _, f := range d.onNewID {
			f(*step.NewID)
		}
	}
}
