package model_test

import (
	"reflect"
	"strings"
	"testing"

	"sluice/engine/model"
	"sluice/internal/fields"
)

const (
	twoCauses = `desk.breakdowns=[{"up":60,"repair":6},{"up":5,"repair":12,"clock":"services"}]`
	belt      = `b:queue line|desk line>b b>desk b.conveyor={"length":2,"speed":1,"spacing":1} `
)

func TestCheckRefusesStaffAndMachines(t *testing.T) {
	const none = model.NoMend
	for _, c := range []checkCase{
		{`desk.needs.0.any=["staff"]`, "either a resource, or under any", none},
		{`desk.needs=[{"any":[]}]`, "either a resource, or under any", none},
		{`desk.needs=[{"any":["staf"]}]`, `did you mean "staff"`, none},
		{`desk.needs=[{"any":["staff","staff"]}]`, "twice", none},
		{`desk.needs.0.same=true desk.needs.0.units=2`, "must need just one", none},
		{`desk.wait_outside=true desk.needs=[]`, "needs nobody", none},
		{`desk.wait_outside=true desk.pull=rotate`, "remove pull", none},
		{`desk.wait_outside=true desk>out>overflow`, "move it to the Queue in front", model.RemoveLink},
		{`desk.wait_outside=true desk.capacity=unlimited door>desk`, "nowhere to wait", model.InsertQueue},
		{`line>out>interrupted`, "only a Process", model.RemoveLink},
		{`desk.changeover={}`, "either a time or a table", none},
		{`desk.changeover={"table":{"red":{"pink":1}}}`, `"pink", which does not exist`, none},
		{`desk.changeover={"table":{"red":{"Blue":-1}}}`, "changeover.table.red.Blue must be", none},
		{`desk.changeover={"time":1,"by":"now","avoid":true}`, "cannot draw or read the clock", none},
		{`desk.changeover={"time":1} desk.capacity=200000`, "at most 100000", none},
		{`desk.capacity=100000 desk.breakdowns=[` + strings.Repeat(`{"up":1,"repair":1,"each":true},`, 11) + `{"up":1,"repair":1}]`, "more than 1000000 places and units", none},
		{`desk.cleanup=1 desk.capacity=unlimited`, "its clean-up keeps a place taken", none},
		{`desk.breakdowns={"up":1,"repair":1,"needs":[{"resource":"staff","cleanup":{"by_type":{"red":1}}}]}`, "cannot differ by type", none},
		{`desk.breakdowns={"up":1,"repair":1,"needs":[{"resource":"staff","same":true}]}`, "no until and no same", none},
		{belt + `b.capacity=4 b.time=1`, "cannot have capacity and time", none},
		{belt + `b.conveyor.spacing=3`, "too short for one", none},
		{belt + `b.conveyor.speed=0`, "conveyor.speed must be", none},
		{`staff.speed=1`, "both a speed and a home", none},
		{`staff.speed=0 staff.home=a`, "never get anywhere", none},
		{`staff.speed=1 staff.home=a desk.site=b`, `no way from its home, "a", to the site "b"`, none},
		{`desk.carries_to=b`, "give it a site", none},
		{`desk.site=a desk.carries_to=b`, "nothing to carry entities with", none},
	} {
		c.expectIn(t, rewired(c.changes).Check().Errors())
	}
}

func TestWaitingOutsideEndsTheWarningAboutPlacesWithNoStaff(t *testing.T) {
	if problems := rewired("line.target=5 desk.capacity=4 desk.wait_outside=true").Check(); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestTheFirstCauseHasOnePathInAListOrAlone(t *testing.T) {
	for _, given := range []string{twoCauses, `desk.breakdowns={"up":60,"repair":6}`} {
		m := rewired(given + " desk.breakdowns.up=30 desk.breakdowns.0.repair=*=0.5")
		if first := m.Node("desk").Breakdowns.Causes()[0]; first.Up.Value != 30 || first.Repair.Value != 3 {
			t.Errorf("%s: the first cause is %+v", given, first)
		}
	}
}

func TestConvertingTheUnitLeavesACountOfServices(t *testing.T) {
	m := rewired(twoCauses)
	m.ConvertUnit(model.Hour)
	if causes := m.Node("desk").Breakdowns.Causes(); causes[0].Up.Value != 1 || causes[1].Up.Value != 5 || causes[1].Repair.Value != 0.2 {
		t.Errorf("in hours the causes are %+v", causes)
	}
}

func TestDroppingAnIDLeavesTheOtherOptionsAndPairs(t *testing.T) {
	m := rewired(`desk.needs=[{"any":["gone","staff"]},{"any":["gone"]}] desk.changeover={"table":{"red":{"gone":1,"Blue":2},"gone":{"red":3}}}`)
	fields.Rename(m, func(id string) string { return map[string]string{"staff": "staff", "red": "red", "Blue": "navy"}[id] }, fields.Resource, fields.Type)
	want := rewired(`desk.needs=[{"any":["staff"]}] desk.changeover={"table":{"red":{"navy":2}}}`).Node("desk")
	if got := m.Node("desk"); !reflect.DeepEqual(got, want) {
		t.Errorf("the needs are %+v, and the changeover %+v", got.Needs, got.Changeover)
	}
}
