package importer

import (
	"fmt"
	"testing"

	"sluice/canvas"
	"sluice/engine/model"
)

const typedLog = `Type,Reception (mm:ss),Doctor wait,Doctor (mm:ss)
Urgent,1:00,40,9:30
routine,1:00,50,4:00
Urgent,1:00,45,9:30
Routine,1:00,41,4:00
Visitor,1:00,44,2:00`

// surgery has its doctors selected, whose time is 7 for every type.
func surgery() *canvas.Document {
	m := model.New()
	m.Types = []model.Type{{ID: "type_1", Label: "Urgent"}, {ID: "routine"}, {ID: "child", Label: "Child"}}
	m.Nodes = []model.Node{
		{ID: "desk", Label: "Reception", Kind: model.Process, Time: &model.Time{Value: 1}},
		{ID: "doctors", Label: "Doctors", Kind: model.Process, Time: &model.Time{Value: 7}},
	}
	doc := canvas.NewDocument(m)
	doc.Select(canvas.Selection{Nodes: []string{"doctors"}})
	return doc
}

func doctorsTime(doc *canvas.Document, typeID string) purpose {
	return oneTime(doc, Time{Title: "Doctors: service time", PerType: true, TypeID: typeID, Edit: func(change func(*model.Time)) {
		doc.Edit("Change", func(m *model.Model) { change(m.Node("doctors").Time) })
	}})
}

func wantMeans(t *testing.T, doc *canvas.Document, want string) {
	t.Helper()
	var means []float64
	for _, entity := range doc.Model().Types {
		own, _ := doc.Model().Node("doctors").Time.For(entity.ID)
		means = append(means, own.Average())
	}
	if got := fmt.Sprint(means); got != want {
		t.Errorf("got the means %s, want %s", got, want)
	}
}

func TestOneTypesTimeComesFromItsRowsAndItsNodesColumn(t *testing.T) {
	doc := surgery()
	u := opened(t, doctorsTime(doc, "type_1"))
	u.paste(typedLog)
	u.Expect("Urgent: 2 durations, with mean 9.5 min")
	u.click("Apply")
	wantMeans(t, doc, "[9.5 7 7]")

	u = opened(t, doctorsTime(doc, "child"))
	u.wait()
	u.Expect("No row has “Child” under “Type”")
	u.Pick("All", "Type: Visitor")
	u.wait()
	u.click("Apply")
	wantMeans(t, doc, "[9.5 7 2]")
}

func TestEveryTypeIsFittedInOneUndoStep(t *testing.T) {
	for _, purposeOf := range []func(*canvas.Document) purpose{
		func(doc *canvas.Document) purpose { return doctorsTime(doc, "type_1") },
		func(doc *canvas.Document) purpose { return doctorsTime(doc, "") },
		anyNode,
	} {
		doc := surgery()
		u := opened(t, purposeOf(doc))
		u.paste(typedLog)
		u.click("Doctor (mm:ss)")
		u.click("Fit every type")
		u.Expect("2 types get a time", "Stays as it is", "The model has no type of this name")
		u.click("Apply")
		wantMeans(t, doc, "[9.5 4 7]")
		doc.Undo()
		wantMeans(t, doc, "[7 7 7]")
	}
}

func TestAnotherNodesColumnIsNotPicked(t *testing.T) {
	u := opened(t, doctorsTime(surgery(), ""))
	u.paste("Reception,GP\n1,5\n2,5")
	u.Expect("mean 5 min")
	u.paste("Reception\n1\n2")
	u.Expect("Click the column that holds “Doctors: service time”")
	u.click("Reception")
	u.Expect("mean 1.5 min")
}
