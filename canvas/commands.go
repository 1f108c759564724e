package canvas

import (
	"errors"
	"fmt"
	"strings"

	"sluice/canvas/internal/history"
	"sluice/engine/model"
	"sluice/internal/diagram"
	"sluice/internal/edit"
)

// Try makes one of the editor's further commands as an undo step, or says why it cannot.
func (d *Document) Try(c edit.Command) error {
	before := d.Model()
	draft := d.drafted(c.Change)
	switch err := draft.Refusal(); {
	case err != nil:
		return err
	case c.Rearranges:
		d.rearrange(c.Name, draft)
	default:
		d.commitEdit(c.Field, c.Name, draft)
	}
	if d.Model() == before && draft.Notices != nil {
		d.notify(strings.Join(draft.Notices, "\n")) // They say why not.
	}
	return nil
}

// Do is Try, with a notice in place of the error.
func (d *Document) Do(c edit.Command) {
	if err := d.Try(c); err != nil {
		d.notify("That cannot be done: " + err.Error() + ".")
	}
}

// Delete removes what is selected, and every reference to it. It supplies
// nothing in its place: what is then missing shows as a problem, and a notice
// says where it was used.
func (d *Document) Delete() { d.remove("Delete") }

func (d *Document) remove(name string) {
	draft := edit.Begin(d.Model())
	draft.Remove(d.now.Selection)
	draft.Model = draft.Recalculated()
	d.commit("", history.Step{Name: name}, draft)
}

// Copy returns the selected nodes and notes as the JSON of a model, for the
// clipboard, or "" if none is selected.
func (d *Document) Copy() string {
	part := edit.Excerpt(d.Model(), d.now.Selection)
	if part == nil {
		return ""
	}
	text, err := part.Encode()
	if err != nil {
		d.notify("Cannot copy: " + err.Error())
	}
	return string(text)
}

// Cut is Copy and then, if that gave anything, Delete.
func (d *Document) Cut() string {
	text := d.Copy()
	if text != "" {
		d.remove("Cut")
	}
	return text
}

// Paste adds what Copy gave, in this project or another, or any model's JSON.
func (d *Document) Paste(text string) error { return d.paste(text, nil) }

func (d *Document) paste(text string, at *diagram.Point) error {
	if !strings.Contains(text, `"kind"`) && !strings.Contains(text, `"notes"`) {
		if d.now.Selection.Type != "" && strings.Contains(text, "\t") {
			return d.Try(edit.PasteRoutes(text))
		}
		return errors.New("the clipboard holds no nodes or notes")
	}
	part, err := model.Decode([]byte(text))
	if err != nil {
		return fmt.Errorf("the clipboard holds no model: %w", err)
	}
	return d.add("Paste", part, at)
}

// Duplicate adds a copy of the selected nodes and notes beside them.
func (d *Document) Duplicate() {
	if part := edit.Excerpt(d.Model(), d.now.Selection); part != nil {
		if err := d.add("Duplicate", part, nil); err != nil {
			d.notify("Cannot duplicate: " + err.Error() + ".")
		}
	}
}

func (d *Document) add(name string, part *model.Model, at *diagram.Point) error {
	if err := edit.HasRoomFor(d.Model(), part, 1); err != nil {
		return err
	}
	d.apply(name, func(draft *edit.Draft) { draft.Paste(part, at) })
	return nil
}

// Tidy lays out all the nodes afresh, to fill the view.
func (d *Document) Tidy() {
	var view diagram.Point
	if d.room != nil {
		view = d.room()
	}
	d.rearrange("Tidy", d.drafted(func(draft *edit.Draft) { diagram.TidyFor(draft.Model, view) }))
}

// AddType adds an entity type, and selects it.
func (d *Document) AddType() { d.apply("Add entity type", (*edit.Draft).AddType) }

// AddResource adds a resource, and selects it.
func (d *Document) AddResource() { d.apply("Add resource", (*edit.Draft).AddResource) }

// AddNote adds a note under the diagram, and selects it.
func (d *Document) AddNote() {
	d.apply("Add note", func(draft *edit.Draft) { draft.AddNote("Note", draft.Below()) })
}

// TurnAway makes each node send those who find it full to a new Exit. An
// unlimited node gets a capacity.
func (d *Document) TurnAway(ids ...string) {
	d.applyToEach("Turn away when full", ids, (*edit.Draft).TurnAway)
}

// MakeExclusive makes each node close when full: it gets a capacity if it has
// none, and loses its overflow link.
func (d *Document) MakeExclusive(ids ...string) {
	d.applyToEach("Make exclusive", ids, (*edit.Draft).MakeExclusive)
}

func (d *Document) applyToEach(name string, ids []string, change func(*edit.Draft, string)) {
	d.apply(name, func(draft *edit.Draft) {
		for _, id := range ids {
			change(draft, id)
		}
	})
}

// Mend applies the remedy for a problem of the present model.
func (d *Document) Mend(p model.Problem) {
	d.apply(MendLabel(p), func(draft *edit.Draft) { draft.Mend(p) })
}

// MendLabel says what Mend would do, or is "" if the problem has no remedy.
func MendLabel(p model.Problem) string { return mendLabels[p.Mend] }

var mendLabels = map[model.Mend]string{
	model.InsertEntry:      "Insert an Entry",
	model.InsertQueue:      "Insert a Queue",
	model.RemoveLink:       "Remove the link",
	model.AddExit:          "Add an Exit",
	model.AddRenegeLink:    "Add a “Gave up” Exit",
	model.EvenWeights:      "Fill in the weights",
	model.RouteByTable:     "Route by table",
	model.RouteToLeastBusy: "Route to the least busy",
	model.ClearTheLine:     "Stay to clear the line",
	model.CountAsLost:      "Count them as lost",
	model.LinkRoutes:       "Add the links of the routes",
	model.WaitInLine:       "Wait in line for staff",
}
