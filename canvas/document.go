package canvas

import (
	"strings"

	"sluice/canvas/internal/history"
	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/edit"
	"sluice/internal/newid"
)

// Document is the one owner of the model being edited.
type Document struct {
	now     history.State
	history history.History
	field   string               // the field whose typing the last step holds, if it may go on
	typed   bool                 // the last step is typing that has not been ended
	room    func() diagram.Point // in its first view, if it has one

	onChange, onSelect, onRearrange []func()
	onNotice                        []func(text string)
	onNewID                         []func(newid.Change)
}

// NewDocument starts editing a model, which the caller must not change again.
func NewDocument(m *model.Model) *Document {
	d := &Document{}
	d.Replace(m)
	return d
}

// Model is the model as it is now. It is never changed in place: each edit makes
// a new one, and Undo brings back the old. Compare pointers to know whether
// there is unsaved work.
func (d *Document) Model() *model.Model { return d.now.Model }

// Replace starts on another model, with no history. If some nodes have no
// position, Model is a copy in which they have.
func (d *Document) Replace(m *model.Model) {
	d.history, d.typed = history.History{}, false
	d.show(history.State{Model: edit.Placed(m), Settled: edit.Settled{}.With(m)}, "")
	tell(d.onRearrange)
}

// Restore goes back to an earlier model, which the caller must not change again,
// as one undo step with this name. Unlike Edit, it supplies nothing.
func (d *Document) Restore(name string, m *model.Model) {
	d.rearrange(name, &edit.Draft{Model: edit.Placed(m), Select: &edit.Selection{}, FromFile: true})
}

// rearrange is a step after which, and after whose undoing, views fit the diagram afresh.
func (d *Document) rearrange(name string, draft *edit.Draft) {
	d.commit("", history.Step{Name: name, Rearranges: true}, draft)
	tell(d.onRearrange)
}

// Edit changes a copy of the model, as one undo step with this name. It then
// supplies what the change calls for, such as an Exit for those turned away, and
// drops references to what it removed. An edit that changes nothing is no step.
func (d *Document) Edit(name string, change func(*model.Model)) { d.EditField("", name, change) }

// EditField is Edit for typing: consecutive edits of one field are one step.
func (d *Document) EditField(field, name string, change func(*model.Model)) {
	d.applyIn(field, name, func(draft *edit.Draft) { change(draft.Model) })
}

// EndField makes the next EditField start a step of its own. A name is then whole.
func (d *Document) EndField() {
	d.field = ""
	d.endTyping()
}

// apply is Edit for the editor's own changes.
func (d *Document) apply(name string, change func(*edit.Draft)) { d.applyIn("", name, change) }

func (d *Document) applyIn(field, name string, change func(*edit.Draft)) {
	d.commitEdit(field, name, d.drafted(change))
}

func (d *Document) commitEdit(field, name string, draft *edit.Draft) {
	if field == "" { // One who types over a formula has seen it go.
		draft.NoticeLostFormulas()
	}
	d.commit(field, history.Step{Name: name}, draft)
}

func (d *Document) drafted(change func(*edit.Draft)) *edit.Draft {
	draft := edit.Begin(d.Model())
	draft.Selected = d.now.Selection
	change(draft)
	draft.Supply()
	draft.Model = draft.Recalculated()
	return draft
}

func (d *Document) commit(field string, step history.Step, draft *edit.Draft) {
	next := history.State{Model: draft.Model, Selection: edit.Follow(d.now.Selection, d.Model(), draft.Model), Settled: d.now.Settled}
	if draft.FromFile {
		next.Settled = next.Settled.With(draft.Model)
	}
	if draft.Select != nil {
		next.Selection = *draft.Select
	}
	if step.Before, step.After = d.now, next; !d.history.Record(step) {
		return
	}
	switch field {
	case "":
		next = d.withNewID()
	case d.field:
		var open bool
		if next, open = d.history.Merge(); !open {
			field = ""
		}
	}
	d.typed = field != ""
	d.show(next, field)
	if len(draft.Notices) > 0 {
		d.notify(strings.Join(draft.Notices, "\n"))
	}
}

// CanUndo reports whether there is a step to take back.
func (d *Document) CanUndo() bool { return d.history.Last() != nil }

// CanRedo reports whether there is an undone step to repeat.
func (d *Document) CanRedo() bool { return d.history.Next() != nil }

// UndoName is the name of the step that Undo would take back, or "".
func (d *Document) UndoName() string { return nameOf(d.history.Last()) }

// RedoName is the name of the step that Redo would repeat, or "".
func (d *Document) RedoName() string { return nameOf(d.history.Next()) }

func nameOf(step *history.Step) string {
	if step == nil {
		return ""
	}
	return step.Name
}

// Undo brings back the model and the selection from before the last step.
func (d *Document) Undo() {
	if state, ok := d.history.Undo(); ok {
		d.revisit(state, d.history.Next())
	}
}

// UndoTo undoes every step since the model was this one, if it was.
func (d *Document) UndoTo(m *model.Model) {
	for range d.history.Since(m) {
		d.Undo()
	}
}

// Redo repeats the step last undone.
func (d *Document) Redo() {
	if state, ok := d.history.Redo(); ok {
		d.revisit(state, d.history.Last())
	}
}

// revisit shows the state on the other side of a step.
func (d *Document) revisit(state history.State, step *history.Step) {
	rearranges := step.Rearranges // a listener may change the history
	d.typed = false
	d.tellNewID(step)
	d.show(state, "")
	if rearranges {
		tell(d.onRearrange)
	}
}

// OnChange adds a function to call whenever Model is another one.
func (d *Document) OnChange(f func()) { d.onChange = append(d.onChange, f) }

// OnSelect adds a function to call whenever Selection is another one. If the
// model changed too, the OnChange functions have been called first.
func (d *Document) OnSelect(f func()) { d.onSelect = append(d.onSelect, f) }

// OnNotice adds a function to call with what the editor did on the user's behalf.
func (d *Document) OnNotice(f func(text string)) { d.onNotice = append(d.onNotice, f) }

func (d *Document) show(state history.State, field string) {
	changed, selected := state.Model != d.now.Model, !state.Selection.Equal(d.now.Selection)
	d.now, d.field = state, field
	if changed {
		tell(d.onChange)
	}
	if selected {
		tell(d.onSelect)
	}
}

func (d *Document) notify(text string) {
	for _, f := range d.onNotice {
		f(text)
	}
}

func tell(listeners []func()) {
	for _, f := range listeners {
		f()
	}
}
