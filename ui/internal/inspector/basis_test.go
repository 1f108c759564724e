package inspector

import (
	"testing"

	"sluice/canvas"
	"sluice/engine/model"
)

func TestWhatASettingRestsOnIsShown(t *testing.T) {
	m := model.New()
	m.Nodes = []model.Node{{ID: "desk", Kind: model.Process, Time: &model.Time{Value: 3}, Basis: "Never more than 1 at once."}}
	m.Resources = []model.Resource{{ID: "clerks", Units: model.Capacity{Count: 2}, Basis: "Two were on the staff."}}
	u := open(t, m)
	u.pick("desk")
	u.says("Never more than 1 at once.")
	u.doc.Select(canvas.Selection{Resource: "clerks"})
	u.says("Two were on the staff.")
}
