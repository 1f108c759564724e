package inspector

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/ui/internal/form"
)

// set changes the model as a file would have it.
func (u *user) set(pathsAndValues ...string) {
	u.Helper()
	u.doc.Edit("Set", func(m *model.Model) {
		for i := 0; i < len(pathsAndValues); i += 2 {
			if err := m.Set(pathsAndValues[i], pathsAndValues[i+1]); err != nil {
				u.Fatal(err)
			}
		}
	})
}

func (u *user) makeParameter(key string) {
	u.Helper()
	test.TapSecondary(control[*form.Entry](u, key))
	u.menu(0)
}

func TestNumberBoxesTakeFormulas(t *testing.T) {
	u := withValues(t)
	u.set("doctor.cost", "1", "room.target", "5", "doctor.needs", `[{"resource": "nurses"}]`, "patients.group", "2")
	for _, c := range []struct{ node, key, typed, path, held, gives string }{
		{"doctor", "doctor.time.value", "3 * demand", "doctor.time", `"3 * demand"`, "6 min"},
		{"doctor", "doctor.time.value", "=due + 1", "doctor.time", `"due + 1"`, ""},
		{"doctor", "doctor.time.value", "90 s", "doctor.time", `1.5`, ""},
		{"doctor", "doctor.time.value", "2,5", "doctor.time", `2.5`, ""},
		{"triage", "triage.time.max", "demand * 6", "triage.time.max", `"demand * 6"`, "12 min"},
		{"triage", "triage.capacity", "demand + 1", "triage.capacity", `"demand + 1"`, "3"},
		{"doctor", "doctor.cost", "15 * demand", "doctor.cost", `"15 * demand / 60"`, "30 / hour"},
		{"doctor", "doctor.needs/nurses.units", "if(due > 1, 2, 1)", "doctor.needs.0.units", `"if(due > 1, 2, 1)"`, ""},
		{"room", "room.target", "demand^3", "room.target", `"demand^3"`, "8 min"},
		{"patients", "patients.every/rate", "demand + 4", "patients.every.mean", `"60 / (demand + 4)"`, "6 / hour"},
		{"patients", "patients.group.value", "poisson(demand)", "patients.group", `"poisson(demand)"`, ""},
		{"patients", "patients.mix/urgent", "10 * demand", "patients.mix.routine", `"100 - (10 * demand)"`, "20"},
		{"triage", "triage/table//home", "demand", "triage.to.xray.weight", `"(100 - demand) * 30 / 80"`, "2"},
		{"triage", "triage/table//doctor", "due", "triage.to.doctor.weight", `"due"`, ""},
		{"", "run.length", "100 * demand", "run.length", `"100 * demand"`, "200 min"},
		{"", "run.replications", "demand", "run.replications", `"demand"`, "2"},
	} {
		u.pick(c.node)
		before := u.doc.Model()
		u.enter(c.key, c.typed)
		u.has(c.path, c.held)
		if c.gives != "" {
			u.shows(c.key, c.typed)
			u.says(c.typed + " = " + c.gives)
		}
		if u.doc.Undo(); u.doc.Model() != before {
			t.Errorf("%s was not one step", c.typed)
		}
		u.doc.Redo()
	}
	u.canRun()
}

func TestAFormulaThatABoxCannotTakeStaysWithTheReason(t *testing.T) {
	u := withValues(t, "triage")
	for _, c := range [][3]string{
		{"triage.capacity", "demand / 4", "That gives 0.5"},
		{"triage.capacity", "2 * demnd", `"demand"`},
		{"triage.capacity", "1 + done", "before the run"},
		{"triage.time.min", "1 - demand", "cannot be negative"},
		{"triage.time.min", "demand / 0", "no finite number"},
		{"triage.time.min", "2 * (", "The formula ends"},
	} {
		before := u.doc.Model()
		u.typeIn(c[0], c[1])
		u.canvas.Unfocus()
		u.shows(c[0], c[1])
		if u.says(c[2]); u.doc.Model() != before {
			t.Errorf("%s changed the model", c[1])
		}
	}
}

func TestAMissingNameAndALiveParameterHaveAWayOut(t *testing.T) {
	u := withValues(t, "triage")
	u.enter("triage.capacity", "2 * crew")
	u.tap("triage.capacity/define")
	u.has("crew", "1")
	u.has("triage.capacity", `"2 * crew"`)
	press(u.typeIn("triage.time.max", "10 + du"), fyne.KeyTab, fyne.KeyReturn)
	u.tap("triage.time.max/whole")
	u.has("triage.time", `"triangular(3, 5, 10 + due)"`)
}

func TestANumberTakesThePlaceOfAFormulaThatGaveIt(t *testing.T) {
	u := withValues(t, "triage")
	u.enter("triage.capacity", "demand")
	u.enter("triage.capacity", "+=1")
	u.has("triage.capacity", `"demand + 1"`)
	u.enter("triage.capacity", "3")
	u.has("triage.capacity", "3")
}

func TestAnotherDistributionKeepsTheFormulas(t *testing.T) {
	u := withValues(t, "doctor")
	u.enter("doctor.time.value", "demand")
	for _, c := range [][2]string{
		{"Exponential", `{"dist":"exponential","mean":"demand"}`},
		{"Uniform", `{"dist":"uniform","min":"demand * 0.5","max":"demand * 1.5"}`},
		{"Formula", `"uniform(demand * 0.5, demand * 1.5)"`},
	} {
		u.choose("doctor.time.dist", c[0])
		u.has("doctor.time", c[1])
	}
	var notice string
	u.doc.OnNotice(func(text string) { notice = text })
	u.choose("doctor.time.dist", "Exponential")
	if !strings.Contains(notice, "uniform(demand * 0.5") || u.doc.Model().Node("doctor").Time.Mean <= 0 {
		t.Errorf("the time is %v, and the notice %q", u.doc.Model().Node("doctor").Time, notice)
	}
}

func TestListsKeepTheirFormulas(t *testing.T) {
	u := withValues(t, "doctor")
	u.choose("doctor.time.dist", "Histogram")
	u.enter("doctor.time.values", "0, demand, max(demand, 5) * 2, 1 h")
	u.shows("doctor.time.values", "0; demand; max(demand, 5) * 2; 60")
	u.enter("doctor.time.weights", "3 2 1")
	u.has("doctor.time", `{"dist":"piecewise","values":[0,"demand","max(demand, 5) * 2",60],"weights":[3,2,1]}`)
	u.canRun()
}

func TestSchedulesKeepTheirFormulas(t *testing.T) {
	u := withValues(t, "patients")
	u.set("patients.every", "null", "patients.rates", `{"steps": [{"at": 0, "value": 0.1}, {"at": 60, "value": 0.2}]}`)
	u.enter("patients.rates/peak", "5 * demand")
	u.shows("patients.rates/peak", "5 * demand")
	u.tap("patients.rates/edit")
	u.shows("patients.rates.steps.0.value", "5 * demand * 0.5")
	u.enter("patients.rates.steps.0.value", "3")
	u.tap("add")
	u.tap("copy")
	u.tap("paste")
	u.has("patients.rates.steps", `[{"at":0,"value":0.05},{"at":60,"value":"5 * demand / 60"},{"at":120,"value":"5 * demand / 60"}]`)
}

func TestShiftsFollowAFormulaForTheirPeak(t *testing.T) {
	u := withValues(t, "triage")
	u.set("triage.capacity", `{"steps": [{"at": 0, "value": 4}, {"at": 60, "value": 0}, {"at": 90, "value": 2}]}`)
	u.makeParameter("triage.capacity")
	u.set("triage_servers", "6")
	if got := u.doc.Model().Node("triage").Capacity.Schedule.Steps; got[0].Value != 6 || got[1].Value != 0 || got[2].Value != 3 {
		t.Errorf("the shifts are %v", got)
	}
}

func TestAnyNumberBecomesAParameter(t *testing.T) {
	u := openClinic(t)
	u.set("doctor.cost", "0.5")
	for _, c := range []struct {
		selection      canvas.Selection
		key, id, value string
	}{
		{canvas.Selection{Nodes: []string{"triage"}}, "triage.capacity", "triage_servers", "2"},
		{canvas.Selection{Nodes: []string{"triage"}}, "triage.time.max", "triage_service_time_max", "10"},
		{canvas.Selection{Nodes: []string{"triage"}}, "triage/table//xray", "triage_share_of_xray", "30"},
		{canvas.Selection{Nodes: []string{"doctor"}}, "doctor.time.value", "doctor_service_time", "4"},
		{canvas.Selection{Nodes: []string{"doctor"}}, "doctor.cost", "doctor_cost", "30"},
		{canvas.Selection{Nodes: []string{"patients"}}, "patients.every/rate", "patients_mean_rate", "12"},
		{canvas.Selection{Resource: "nurses"}, "nurses.units", "nurses_units", "3"},
		{canvas.Selection{}, "run.length", "length", "480"},
	} {
		u.doc.Select(c.selection)
		u.makeParameter(c.key)
		u.has(c.id, c.value)
		u.shows(c.key, c.id)
		press(control[*form.Entry](u, c.key), fyne.KeyEscape)
	}
	m := u.doc.Model()
	if u.canRun(); m.Node("patients").Every.Mean != 5 || *m.Node("doctor").Cost != 0.5 || m.Links[3].Weight.All != 50 {
		t.Error("the model means something else")
	}
}
