package inspector

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"sluice/canvas"
	"sluice/engine/model"
	"sluice/internal/edit"
)

var nodeOfKind = map[model.Kind]string{
	model.Arrivals: "patients", model.Entry: "door", model.Queue: "room", model.Process: "doctor",
	model.Bag: "ward", model.Path: "corridor", model.Exit: "home",
}

// ways says how a user sets each field of the node with an id, and to what.
var ways = map[string]struct {
	want string
	act  func(u *user, id string)
}{
	"every": {`{"dist":"exponential","mean":1.5}`, func(u *user, id string) { u.enter(id+".every.mean", "90s") }},
	"first": {`90`, func(u *user, id string) { u.enter(id+".first", "1:30") }},
	"times": {`[1,2.5,60]`, func(u *user, id string) {
		u.choose(id+".pattern", "Arrival times")
		u.enter(id+".times", "1, 2,5 1 h")
	}},
	"rates": {`{"steps":[{"at":0,"value":0.2},{"at":60,"value":0.5}]}`, func(u *user, id string) {
		u.choose(id+".pattern", "Arrival rate")
		u.tap(id + ".rates/edit")
		u.tap("add")
		u.enter(id+".rates.steps.1.value", "30")
	}},
	"counts": {`{"block":30,"values":[12,4],"even":true}`, func(u *user, id string) {
		u.choose(id+".pattern", "Arrivals per block")
		u.enter(id+".counts.block", "30")
		u.tap(id + ".counts.even")
		u.tap(id + ".counts/edit")
		u.tap("add")
		u.enter(id+".counts.steps.1.value", "4")
		u.tap(id + ".counts.repeat")
	}},
	"with": {`{"type":["urgent","routine"]}`, func(u *user, id string) {
		u.doc.Edit("", func(m *model.Model) { // as the importer does
			n := m.Node(id)
			n.Every, n.Times, n.With = nil, []float64{1, 2}, &model.Table{Types: []string{"urgent", "routine"}}
		})
		u.says("From a table: time, type")
		u.says("Each time belongs to a row")
		u.choose(id+".pattern", "Arrival rate")
		u.canRun()
		u.doc.Undo()
		u.tap(id + ".with/remove")
		u.has(id+".with", "null")
		u.shows(id+".times", "1, 2")
		u.doc.Undo()
	}},
	"group": {`{"dist":"discrete","values":[1,2,4],"weights":[5,3,1]}`, func(u *user, id string) {
		u.tap(id + ".group/fold")
		u.choose(id+".group.dist", "Discrete")
		u.enter(id+".group.values", "1 2 4")
		u.enter(id+".group.weights", "5 3 1")
	}},
	"limit": {`1440`, func(u *user, id string) {
		u.tap(id + ".limit/fold")
		u.enter(id+".limit", "1,440")
	}},
	"mix":      {`{"routine":85,"urgent":15}`, func(u *user, id string) { u.enter(id+".mix/urgent", "15") }},
	"capacity": {`7`, func(u *user, id string) { u.enter(id+".capacity", "7") }},
	"time": {`9`, func(u *user, id string) {
		if id == "room" {
			u.tap(id + ".time/fold")
			u.tap(id + ".time/on")
		}
		u.enter(id+".time.value", "9")
	}},
	"length": {`40`, func(u *user, id string) {
		u.choose(id+".measure", "A length and a speed")
		u.enter(id+".length", "40")
		u.says("The trip takes 0.8 min")
	}},
	"speed": {`80`, func(u *user, id string) {
		u.choose(id+".measure", "A length and a speed")
		u.enter(id+".speed", "80")
	}},
	"forward_exclusive": {`true`, func(u *user, id string) {
		if u.tap(id + ".forward_exclusive"); id != "ward" {
			u.has(id+".forward_exclusive", "false")
			u.tap(id + ".forward_exclusive")
		}
	}},
	"pull": {`"link_order"`, func(u *user, id string) {
		if id == "room" {
			u.enter(id+".capacity", "5") // Behind an Entry, this first turns newcomers away.
			u.tap(id + "/exclusive")
		}
		u.choose(id+".pull", "Link order")
	}},
	"routing": {`"shortest"`, func(u *user, id string) {
		// A Path has one link out and an Exit none, so only a file gives them a rule.
		u.doc.Edit("", func(m *model.Model) { m.Node(id).Routing = model.FirstOpen })
		u.choose(id+".routing", "Shortest")
	}},
	"discipline": {`"priority"`, func(u *user, id string) { u.choose(id+".discipline", "By priority") }},
	"order_by": {`"-age"`, func(u *user, id string) {
		u.choose(id+".discipline", "Lowest first")
		u.enter(id+".order_by", "-age")
	}},
	"set": {`["priority = priority - 1"]`, func(u *user, id string) {
		u.tap(id + ".set/fold")
		u.tap(id + ".set/add")
		u.menu(0)
		u.enter(id+".set/0/value", "priority - 1")
	}},
	"adds": {`{"stock":2.5}`, func(u *user, id string) {
		u.doc.Do(edit.AddStock())
		u.pick(id)
		u.tap(id + ".adds/fold")
		u.tap(id + ".adds/add")
		u.menu(0)
		u.enter(id+".adds.stock", "2.5")
	}},
	"patience": {`{"dist":"exponential","mean":20}`, func(u *user, id string) {
		u.tap(id + ".patience/fold")
		u.tap(id + ".patience/on")
		u.enter(id+".patience.mean", "20")
	}},
	"target": {`0.5`, func(u *user, id string) {
		u.tap(id + ".target/fold")
		u.enter(id+".target", "30 s")
	}},
	"needs": {`[{"resource":"nurses","units":2,"until":"ward"}]`, func(u *user, id string) {
		u.tap(id + ".needs/add")
		u.menu(0)
		u.enter(id+".needs/nurses.units", "2")
		u.tap(id + ".needs/nurses.until/keep")
		u.choose(id+".needs/nurses.until", "The entity leaves ward")
	}},
	"breakdowns": {`{"up":{"dist":"exponential","mean":480},"repair":15,"clock":"busy"}`, func(u *user, id string) {
		u.tap(id + ".breakdowns/fold")
		u.tap(id + ".breakdowns/on")
		u.enter(id+".breakdowns.up.mean", "8h")
		u.choose(id+".breakdowns.repair.dist", "Constant")
		u.choose(id+".breakdowns.clock", "Busy time")
	}},
	"hold": {`true`, func(u *user, id string) {
		u.tap(id + ".hold")
		u.says("Nothing wakes them yet")
		u.pick("door")
		u.tap("door.wakes/fold")
		u.choose("door.wakes.bag", "ward")
	}},
	"wakes": {`{"bag":"ward","count":4}`, func(u *user, id string) {
		u.pick("ward")
		u.tap("ward.hold")
		u.pick(id)
		u.tap(id + ".wakes/fold")
		u.choose(id+".wakes.bag", "ward")
		u.enter(id+".wakes.count", "4")
	}},
	"collect": {`{"rule":"batch","size":12,"min":6,"after":30,"by":"type"}`, func(u *user, id string) {
		u.setUp(id, "Batch")
		u.enter(id+".collect.size", "12")
		u.enter(id+".collect.after", "0.5 h")
		u.says("Waits for 12, or for 30 min")
		u.enter(id+".collect.min", "6")
		u.choose(id+".collect.by/menu", "Type")
	}},
	"split": {`5`, func(u *user, id string) {
		u.setUp(id, "Split")
		u.choose(id+".splitting", "So many pieces")
		u.enter(id+".split", "5")
	}},
	"unpack": {`"chance(0.3)"`, func(u *user, id string) {
		u.setUp(id, "Unpack")
		u.choose(id+".unpack/menu", "A share of the riders")
		u.enter(id+".unpack", "30")
	}},
	"lost": {`true`, func(u *user, id string) {
		u.tap(id + ".lost/fold")
		u.tap(id + ".lost")
	}},
	"clears": {`true`, func(u *user, id string) {
		u.doc.Edit("", func(m *model.Model) {
			m.Node(id).Capacity = &model.Capacity{Schedule: &model.Schedule{Steps: []model.Step{{Value: 1}}}}
		})
		u.tap(id + ".clears/fold")
		u.tap(id + ".clears")
	}},
	"overtime": {`false`, func(u *user, id string) {
		u.tap(id + ".capacity/shifts/fold")
		u.tap(id + ".capacity/shifts/add")
		u.answer(fyne.KeyReturn)
		u.tap(id + ".overtime/fold")
		u.tap(id + ".overtime")
	}},
	"wait_outside": {`true`, func(u *user, id string) {
		u.need(id, 0)
		u.tap(id + ".wait_outside")
		u.says("They now take a place and wait in it")
		u.tap(id + ".wait_outside")
	}},
	"priority": {`-1`, func(u *user, id string) {
		u.need(id, 0)
		u.tap(id + ".priority/fold")
		u.enter(id+".priority", "-1")
	}},
	"changeover": {`{"time":40,"by":"priority","avoid":true}`, func(u *user, id string) {
		u.tap(id + ".changeover/fold")
		u.tap(id + ".changeover/on")
		u.enter(id+".changeover.time.value", "40")
		u.enter(id+".changeover.by", "priority")
		u.tap(id + ".changeover.avoid")
	}},
	"cleanup": {`1.5`, func(u *user, id string) {
		u.tap(id + ".cleanup/fold")
		u.tap(id + ".cleanup/on")
		u.enter(id+".cleanup.value", "90 s")
	}},
	"conveyor": {`{"length":30,"speed":5,"spacing":2,"accumulates":false}`, func(u *user, id string) {
		u.tap(id + ".time/fold")
		u.tap(id + "/as conveyor")
		u.says("Holds 20, takes 2 min, at most 10 a min")
		u.enter(id+".conveyor.length", "30")
		u.enter(id+".conveyor.speed", "5")
		u.enter(id+".conveyor.spacing", "2")
		u.tap(id + ".conveyor.accumulates")
		u.says("Holds 15, takes 6 min, at most 2.5 a min")
	}},
	"site": {`"Annex"`, func(u *user, id string) {
		u.doc.Select(canvas.Selection{Resource: "nurses"})
		u.tap("nurses.speed/fold")
		u.tap("nurses.speed/on")
		u.pick(id)
		u.tap(id + ".site/fold")
		u.choose(id+".site", "A new site")
		u.tap(id + ".site/rename")
		u.enter(id+".site/name", "Annex")
	}},
	"carries_to": {`"Destination"`, func(u *user, id string) {
		u.need(id, 3)
		u.has(id+".carries_to", `"ward"`)
		u.choose(id+".carries_to", "A new site")
	}},
	"cost": {`0.5`, func(u *user, id string) {
		u.enter(id+".capacity", "7")
		u.tap(id + ".cost/fold")
		u.enter(id+".cost", "30")
		u.shows(id+".cost", "30 / hour")
	}},
}

func TestEveryFieldOfEveryKindIsReachable(t *testing.T) {
	for _, f := range model.NodeFields {
		way, ok := ways[f.Name]
		if !ok {
			t.Errorf("no way is known to set %q", f.Name)
			continue
		}
		for _, kind := range f.Kinds {
			t.Run(string(kind)+"/"+f.Name, func(t *testing.T) {
				id := nodeOfKind[kind]
				u := openClinic(t, id)
				way.act(u, id)
				u.has(id+"."+f.Name, way.want)
				u.canRun()
			})
		}
	}
}

func TestEveryFamilyKeepsTheMeanAndShowsItsParameters(t *testing.T) {
	u := openClinic(t, "triage")
	for _, f := range slices.Backward(model.Families) {
		u.choose("triage.time.dist", f.Label)
		u.canRun()
		if mean := u.doc.Model().Node("triage").Time.Average(); mean < 5.99 || mean > 6.01 {
			t.Errorf("as %s the mean is %v, want 6", f.Label, mean)
		}
		for _, p := range f.Params {
			if u.lookFor("triage.time."+p.Name) == nil {
				t.Errorf("%s has no entry for %s", f.Label, p.Name)
			}
		}
		if f.Dist != model.Constant {
			u.says("mean 6 min")
		}
	}
}

func TestTimeByType(t *testing.T) {
	u := openClinic(t, "doctor")
	u.tap("doctor.time.by_type")
	u.enter("doctor.time.by_type.urgent.value", "12")
	u.has("doctor.time", `{"by_type":{"routine":4,"urgent":12}}`)
	u.tap("doctor.time.by_type")
	u.has("doctor.time", `4`)
}

func TestRateScalesTheGaps(t *testing.T) {
	u := openClinic(t, "patients")
	u.shows("patients.every/rate", "12 / hour")
	u.enter("patients.every/rate", "480 per day")
	u.has("patients.every.mean", "3")
	u.shows("patients.every/rate", "20 / hour")
}

func TestExclusive(t *testing.T) {
	u := openClinic(t, "triage")
	u.tap("triage/exclusive")
	u.menu(1)
	u.says("newcomers go to Turned away")
	u.tap("triage/exclusive")
	if !u.doc.Model().Graph().Exclusive("triage") {
		t.Error("ticking did not make the node exclusive")
	}
	u.has("triage.capacity", "2")
	u.tap("triage/exclusive")
	u.menu(0)
	u.has("triage.capacity", `"unlimited"`)
	u.canRun()
}

func TestModelAndRun(t *testing.T) {
	u := openClinic(t)
	u.enter("the model.name", "Clinic")
	u.typeIn("the model.description", "A day")
	u.enter("run.length", "1 day")
	u.enter("run.warmup", "1,5 h")
	u.enter("run.replications", "1,000")
	u.enter("run.seed", "18446744073709551615")
	u.enter("run.start", "tuesday 6 am")
	u.tap("run.drain")
	u.choose("the model.time_unit", "Hours")
	m := u.doc.Model()
	want := model.Run{Warmup: 1.5, Length: m.Run.Length, Drain: true, Replications: 1000, Seed: 1<<64 - 1, Start: "Tue 06:00"}
	if m.Run != want || m.Name != "Clinic" || m.Description != "A day" {
		t.Errorf("got %q, %q and %+v", m.Name, m.Description, m.Run)
	}
	u.shows("run.length", "24 h")
	u.has("ward.time", "0.5")
	u.enter("run.length", "")
	u.has("run.length", "null")
}

func TestTypeResourceAndNote(t *testing.T) {
	u := openClinic(t)
	u.doc.Select(canvas.Selection{Type: "urgent"})
	u.enter("type urgent.label", "Very urgent")
	u.enter("type urgent.priority", "-1")
	u.tap("type urgent.color/0")
	if got := u.doc.Model().Types[1]; got != (model.Type{ID: "urgent", Label: "Very urgent", Priority: -1, Color: "#0e9384"}) {
		t.Errorf("the type is %+v", got)
	}

	u.doc.Select(canvas.Selection{Resource: "nurses"})
	u.enter("nurses.units", "4")
	u.tap("nurses.discipline/fold")
	u.tap("nurses.preempt")
	u.tap("nurses.cost/fold")
	u.enter("nurses.cost", "15")
	u.has("nurses.units", "4")
	u.has("nurses.discipline", `"priority"`)
	u.has("nurses.cost", "0.25")
	u.choose("nurses.discipline", "First in, first out")
	u.canRun()

	u.doc.Select(canvas.Selection{Notes: []int{0}})
	u.typeIn("note 0.text", "Closed at noon")
	if got := u.doc.Model().Notes[0].Text; got != "Closed at noon" {
		t.Errorf("the note is %q", got)
	}
}

func TestSeveralNodesAreEditedInOneStep(t *testing.T) {
	u := openClinic(t, "doctor", "xray")
	before := u.doc.Model()
	u.shows("doctor+1.time.value", "")
	u.shows("doctor+1.capacity", "1")
	u.enter("doctor+1.time.value", "7")
	u.has("doctor.time", "7")
	u.has("xray.time", "7")
	if u.doc.Undo(); u.doc.Model() != before {
		t.Error("one undo did not take back the change to both")
	}
	u.pick("triage", "ward")
	u.enter("triage+1.capacity", "9")
	u.has("triage.capacity", "9")
	u.has("ward.capacity", "9")
	u.has("ward.time", "30")
}

func TestProblemsOfTheSelectionShowWithTheirMend(t *testing.T) {
	u := openClinic(t, "ward")
	u.doc.OnChange(func() { u.panel.SetProblems(u.doc.Model().Check()) })
	u.doc.Edit("", func(m *model.Model) { m.Links = m.Links[:len(m.Links)-1] })
	u.tap("problem 0")
	u.canRun()
	if u.lookFor("problem 0") != nil {
		t.Error("the mended problem is still shown")
	}
}

func TestAReferenceToNothingCanBeMended(t *testing.T) {
	m := openClinic(t).doc.Model().Clone()
	m.Node("doctor").Wakes = &model.Wakes{Bag: "gone"}
	u := open(t, m)
	u.pick("doctor")
	u.says("gone")
	u.choose("doctor.wakes.bag", "No Bag")
	u.canRun()
}
