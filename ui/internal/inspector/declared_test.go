package inspector

import (
	"slices"
	"testing"

	"sluice/engine/model"
)

// withoutEditors makes fields of a node as new: no section or fold of their own knows them.
func withoutEditors(t *testing.T) {
	sections, folds := nodeSections, nodeFolds
	nodeSections, nodeFolds = nil, nil
	t.Cleanup(func() { nodeSections, nodeFolds = sections, folds })
}

func TestAFieldWithNoEditorIsEditedByItsDeclaration(t *testing.T) {
	withoutEditors(t)
	u := openClinic(t, "room")
	u.tap("room.cost/fold")
	u.enter("room.cost", "30")
	u.has("room.cost", "0.5")
	u.says(model.NodeField("cost").Help)
	u.tap("room.discipline/fold")
	u.choose("room.discipline", "By priority")
	u.has("room.discipline", `"priority"`)
	u.tap("room.time/fold")
	u.tap("room.time/on")
	u.enter("room.time.value", "90s")
	u.has("room.time", "1.5")

	u.pick("ward")
	u.tap("ward.hold/fold")
	u.tap("ward.hold")
	u.has("ward.hold", "true")

	u.pick("patients")
	u.tap("patients.limit/fold")
	u.enter("patients.limit", "12")
	u.has("patients.limit", "12")
	u.enter("patients.limit", "")
	u.has("patients.limit", "null")
}

func TestAListWithNoEditorIsShown(t *testing.T) {
	withoutEditors(t)
	u := openClinic(t, "doctor")
	u.doc.Edit("", func(m *model.Model) { m.Node("doctor").Needs = []model.Need{{Resource: m.Resources[0].ID, Units: 2}} })
	u.says("2 × " + u.doc.Model().Resources[0].Name())
}

func TestWhatIfTellsApartOptionsWithOneLabel(t *testing.T) {
	u := openClinic(t)
	u.doc.Edit("", func(m *model.Model) { m.Types[0].Label, m.Types[1].Label = "Patient", "Patient" })
	m := u.doc.Model()
	p := &page{panel: u.panel, doc: u.doc, form: u.panel.form, model: m, graph: m.Graph()}
	choice(field(p.links([]int{0}), "become", func(l *model.Link) *string { return &l.Become }),
		model.Choices[string]{{Value: m.Types[0].ID, Label: "Patient"}, {Value: m.Types[1].ID, Label: "Patient"}})
	changed, o := m.Clone(), p.offers[slices.IndexFunc(p.offers, func(o offer) bool { return o.options != nil })]
	if _, err := o.put(changed, o.option(1)); err != nil || changed.Links[0].Become != m.Types[1].ID {
		t.Errorf("the link has %q (%v)", changed.Links[0].Become, err)
	}
}
