package inspector

import (
	"slices"
	"testing"

	"sluice/canvas"
	"sluice/engine/model"
)

func (u *user) splits(doctor, xray, home string) {
	u.Helper()
	u.has("triage.to.doctor.weight", doctor)
	u.has("triage.to.xray.weight", xray)
	u.has("triage.to.home.weight", home)
}

func TestSharesTypedInAnyOrderStay(t *testing.T) {
	shares := map[string]string{"doctor": "15", "xray": "60%", "home": "25"}
	for _, order := range [][]string{{"doctor", "xray", "home"}, {"home", "xray", "doctor"}, {"xray", "doctor"}} {
		u := openClinic(t, "triage")
		u.shows("triage/table//doctor", "50 %")
		for _, to := range order {
			u.enter("triage/table//"+to, shares[to])
		}
		u.splits("15", "60", "25")
	}
}

func TestOtherSharesGiveWayInProportion(t *testing.T) {
	u := openClinic(t, "triage")
	u.enter("triage/table//doctor", "100")
	u.splits("100", "0", "0")
	u.enter("triage/table//xray", "30")
	u.splits("70", "30", "0")
	u.enter("triage/table//home", "120")
	u.says("at most 100")
	u.splits("70", "30", "0")
}

func TestRoutingTableByType(t *testing.T) {
	u := openClinic(t, "triage")
	u.tap("triage/table/by type")
	u.enter("triage/table/urgent/doctor", "90")
	u.splits(`{"routine":5,"urgent":90}`, `{"routine":3,"urgent":6}`, `{"routine":2,"urgent":4}`)
	u.tap("triage/table/by type")
	u.splits("5", "3", "2")
}

func TestSharesAllowForWhoMayTakeALink(t *testing.T) {
	u := openClinic(t)
	u.doc.Select(canvas.Selection{Links: []int{5}})
	u.tap("triage.to.home.only.urgent")
	u.pick("triage")
	u.says("Not for urgent")
}

func TestLinkOrder(t *testing.T) {
	u := openClinic(t, "triage")
	u.choose("triage.routing", "First open")
	u.tap("triage/out/up 2")
	u.says("1.  doctor\n2.  home\n3.  xray")
	u.pick("ward")
	u.tap("ward/in/down 0")
	u.says("1.  corridor\n2.  doctor")
}

func TestReorderingOneNodeLeavesTheOthers(t *testing.T) {
	links := []model.Link{{From: "a", To: "x"}, {From: "c", To: "x"}, {From: "b", To: "y"}, {From: "a", To: "y"}}
	putBefore(links, 0, 3)
	var got []string
	for _, l := range links {
		got = append(got, l.From+l.To)
	}
	if want := []string{"by", "ay", "ax", "cx"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLinkFields(t *testing.T) {
	u := openClinic(t)
	u.doc.Select(canvas.Selection{Links: []int{5}})
	u.enter("triage.to.home.weight", "8")
	u.says("50% of those leaving Triage")
	u.tap("triage.to.home.only.urgent")
	u.has("triage.to.home.only", `["routine"]`)
	u.tap("triage.to.home.become/fold")
	u.choose("triage.to.home.become", "urgent")
	u.has("triage.to.home.become", `"urgent"`)
	u.choose("triage.to.home.role", "When full")
	u.has("triage.to.home.role", `"overflow"`)
	u.canRun()
}
