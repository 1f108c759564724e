package inspector

import (
	"encoding/json"
	"testing"

	"sluice/engine/model"
)

func shiftsOf(morning, afternoon string) string {
	return `{"steps":[{"at":0,"value":` + morning + `},{"at":240,"value":0},{"at":300,"value":` + afternoon + `}],"repeat":1440}`
}

// openWithLunch gives Triage four in the morning, a break, and two after it.
func openWithLunch(t *testing.T, nodes ...string) *user {
	t.Helper()
	u := openClinic(t, nodes...)
	u.doc.Edit("", func(m *model.Model) {
		if err := m.Set("triage.capacity", shiftsOf("4", "2")); err != nil {
			t.Fatal(err)
		}
	})
	return u
}

func (u *user) hasScenario(name, set string) {
	u.Helper()
	all := u.doc.Model().Scenarios
	if len(all) != 1 {
		u.Fatalf("the scenarios are %v; the panel says:\n%s", all, u.words())
	}
	if got, _ := json.Marshal(all[0].Set); all[0].Label != name || string(got) != set {
		u.Errorf("the scenario is %q, with %s", all[0].Label, got)
	}
}

func TestANumberOnShiftsIsTheirPeak(t *testing.T) {
	u := openWithLunch(t, "triage")
	u.shows("triage.capacity", "up to 4")
	u.enter("triage.capacity", "12")
	u.has("triage.capacity", shiftsOf("12", "6"))
	u.enter("triage.capacity", "+=10")
	u.has("triage.capacity", shiftsOf("22", "16"))
	u.enter("triage.capacity", "-=30")
	u.says("leave none")
	u.has("triage.capacity", shiftsOf("22", "16"))
}

func TestWhatIfKeepsShifts(t *testing.T) {
	u := openWithLunch(t, "triage")
	u.tap("what-if")
	u.tap("trial/make")
	u.hasScenario("Triage: servers = 1 more on every shift", `{"triage.capacity":"+=1"}`)
	u.says("Servers = up to 5 in a scenario")

	u.doc.Undo()
	u.tap("what-if")
	u.enter("trial/value", "5")
	u.hasScenario("Triage: servers = up to 5", `{"triage.capacity":`+shiftsOf("5", "3")+`}`)
}

func TestARelativeChangeGoesToEachSelectedValue(t *testing.T) {
	u := openWithLunch(t, "triage", "doctor")
	u.says("change each node's own value")
	before := u.doc.Model()
	u.enter("triage+1.capacity", "+=1")
	u.has("triage.capacity", shiftsOf("5", "3"))
	u.has("doctor.capacity", "2")
	if u.doc.Undo(); u.doc.Model() != before {
		t.Error("it is more than one undo step")
	}

	u.pick("doctor", "xray")
	for _, c := range []struct{ typed, doctor, xray string }{
		{"*=0.5", "2", "3"}, {"+=30s", "2.5", "3.5"}, {"-=20%", "2", "2.8"}, {"-=2.5", "2", "2.8"},
	} {
		u.enter("doctor+1.time.value", c.typed)
		u.has("doctor.time", c.doctor)
		u.has("xray.time", c.xray)
	}
}

func TestTimesOfDifferentFamiliesChangeTogether(t *testing.T) {
	u := openWithLunch(t, "doctor", "xray")
	u.doc.Edit("Vary", func(m *model.Model) { m.Node("xray").Time = &model.Time{Dist: model.Uniform, Min: 2, Max: 10} })
	u.enter("doctor+1.time/mean", "*=0.5")
	u.has("doctor.time", "2")
	u.has("xray.time", `{"dist":"uniform","min":1,"max":5}`)

	u.tap("what-if")
	u.enter("trial/value", "*=2")
	if got, _ := u.doc.Model().With(u.doc.Model().Scenarios[0]); got.Node("doctor").Time.Average() != 4 || got.Node("xray").Time.Max != 10 {
		t.Errorf("the scenario is %v", u.doc.Model().Scenarios)
	}
}

func TestWhatIfWorksOnASelection(t *testing.T) {
	u := openWithLunch(t, "triage", "doctor")
	u.tap("what-if")
	u.tap("trial/make")
	u.hasScenario("Triage and doctor: servers = 1 more", `{"doctor.capacity":"+=1","triage.capacity":"+=1"}`)
}

func TestARateThatRisesIsNoGapThatGrows(t *testing.T) {
	u := openClinic(t, "patients")
	u.typeIn("patients.every/rate", "12")
	u.tap("what-if")
	u.enter("trial/value", "*=2")
	if got, _ := u.doc.Model().With(u.doc.Model().Scenarios[0]); got.Node("patients").Every.Average() != 2.5 {
		t.Errorf("the scenario is %v", u.doc.Model().Scenarios)
	}
}
