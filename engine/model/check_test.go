package model_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/model"
	"sluice/internal/modeltest"
)

// rewired is the bank after changes: "id:kind" adds a node, "a>b" and
// "a>b>role" a link, "a|b" cuts a link, and "path=value" sets a value.
func rewired(changes string) *model.Model {
	m := bank()
	for change := range strings.FieldsSeq(changes) {
		if path, value, ok := strings.Cut(change, "="); ok {
			must(0, m.Set(path, value))
		} else if id, kind, ok := strings.Cut(change, ":"); ok {
			m.Nodes = append(m.Nodes, model.Node{ID: id, Kind: model.Kind(kind)})
		} else if from, to, ok := strings.Cut(change, "|"); ok {
			m.Links = slices.DeleteFunc(m.Links, func(l model.Link) bool { return l.From == from && l.To == to })
		} else {
			parts := strings.Split(change+">", ">")
			m.Links = append(m.Links, model.Link{From: parts[0], To: parts[1], Role: model.Role(parts[2])})
		}
	}
	return m
}

type checkCase struct {
	changes, want string
	mend          model.Mend
}

func (c checkCase) expectIn(t *testing.T, problems model.Problems) {
	t.Helper()
	if !slices.ContainsFunc(problems, func(p model.Problem) bool { return strings.Contains(p.String(), c.want) && p.Mend == c.mend }) {
		t.Errorf("%s: want %q with mend %d, got:\n%v", c.changes, c.want, c.mend, problems)
	}
}

func TestCheckRefuses(t *testing.T) {
	const none = model.NoMend
	for _, c := range []checkCase{
		{"in.kind=entry", "no Arrivals", none},
		{"desk>in", "nothing can enter an Arrivals", model.RemoveLink},
		{"in>line", "can only feed an Entry", model.InsertEntry},
		{"desk>door", "only an Arrivals can feed", model.RemoveLink},
		{"door>out", "straight to an Exit", model.InsertQueue},
		{"line.capacity=5", `Link from "door" to "Waiting room" (line): those who take it cannot wait`, model.InsertQueue},
		{"p:path p.time=1 p>desk line.patience=1 line>p>renege", `"desk" closes when full`, model.InsertQueue},
		{"p:path p.time=1 line>p desk>p p>out", "2 in and 1 out", none},
		{`p:path p.time=1 desk>p p>out p.to.out.only=["red"]`, "link out of a Path", none},
		{"p:path q:path p>q q>p", "ring of Paths", none},
		{"p:path p.length=3", "either a time, or a length and a speed", none},
		{"out>line", "nothing leaves an Exit", model.RemoveLink},
		{"desk|out", `Process "desk": has no ordinary link out`, model.AddExit},
		{"desk>desk", "to itself", model.RemoveLink},
		{"desk>out", "is there twice", model.RemoveLink},
		{"desk>gone", `"gone", which does not exist`, model.RemoveLink},
		{"desk>out>overflow desk>line>overflow", "second overflow link", model.RemoveLink},
		{"line>out>overflow", "never full", model.RemoveLink},
		{"desk>line>overflow desk.to.line.weight=1", "takes everyone", none},
		{"desk>line desk.to.line.weight=1", "only some of its links", model.EvenWeights},
		{`desk.to.out.only=["Blue"]`, `type "red" have no way out`, none},
		{"desk.to.out.weight=0", `type "red" have no way out`, none},
		{`desk.time={"by_type":{"red":1}} line.to.desk.become=Blue`, `type "Blue" can come here but have no time`, none},
		{"desk.time=null", "has no time", none},
		{"desk.time=0 desk>line", "takes no time", none},
		{"desk>line>overflow", "takes no time", none},
		{"desk.needs.0.units=4", "never has more than 3", none},
		{"desk.needs.0.resource=stuff", `did you mean "staff"?`, none},
		{`desk.needs=[{"resource":"staff"},{"resource":"staff"}]`, "twice", none},
		{"staff:exit", "used more than once", none},
		{"run:exit", "reserved", none},
		{"a.b:exit", "letters, digits", none},
		{"run.length=null", "can never end", none},
		{"in.every=0", "can never end", none},
		{"run.drain=true desk|out desk>line", "no Exit can be reached", model.AddExit},
		{"run.length=1e9", "more than 1000000000 time units", none},
		{"run.replications=0", "replications must be from 1", none},
		{"run.start=noonish", "start cannot be", none},
		{"door.wakes.bag=line", "not a holding Bag", none},
		{"in.group=0", "group must be a whole number above 0", none},
		{`in.every={"by_type":{"red":1}}`, "cannot differ by type", none},
		{"in.times=[1]", "has every and times", none},
		{"in.mix.red=0", "creates no type", none},
		{"in.every.mean=-1", `Arrivals "in": every.mean must be a number above 0, not -1`, none},
		{"desk.time.mode=10", "most likely value", none},
		{`desk.time={"dist":"discrete","values":[1,2],"weights":[1]}`, "2 values but 1 weights", none},
		{"desk.capacity=0", "capacity must be a whole number above 0", none},
		{"desk.kind=bag", "cannot have needs", none},
		{"line.cost=1", "its cost is per place", none},
		{"line.patience=5", "no renege link", model.AddRenegeLink},
		{"line>out>renege", "nobody gives up", model.RemoveLink},
		{`desk.capacity=unlimited desk.breakdowns={"up":1,"repair":1}`, "while it is unlimited", none},
		{`desk.breakdowns={"up":0,"repair":1}`, "would never be working", none},
		{"staff.preempt=true", `Resource "staff": pre-emption needs priorities`, none},
		{"staff.units=unlimited", "cannot be unlimited", none},
		{"staff.units.steps.0.at=5", "add a step at time 0", none},
		{"staff.units.repeat=240", "repeat it later", none},
	} {
		c.expectIn(t, rewired(c.changes).Check().Errors())
	}
}

func TestCheckWarns(t *testing.T) {
	for _, c := range []checkCase{
		{changes: "spare:exit", want: `Exit "spare": nothing reaches it`},
		{"desk|out desk>line", "no Exit can be reached", model.AddExit},
		{"line.to.desk.weight=1 line.routing=shortest", "ignores the weights", model.RouteByTable},
		{changes: "in.every.mean=1 run.warmup=0", want: `the load on "desk" is 200%`}, // 5 minutes each; 2.5 staff on average
		{changes: "desk>line run.warmup=0", want: "is 133%"},                          // Everyone comes twice, on average.
		{changes: "desk>out>overflow", want: "never fills"},
		{"fix:process fix.time=1 desk>fix fix>desk", "can fill up and deadlock", model.InsertQueue},
		{"line.target=5 desk.capacity=4", "more places than its resources can staff", model.WaitInLine},
		{changes: `desk.time={"dist":"weibull","shape":0.001,"scale":1}`, want: "is over 10,000%"},
		{changes: "desk.time=4e-10", want: "time averages 4e-10, which is below or near the clock's step"},
		{changes: `desk.time={"by_type":{"red":1,"Blue":1e-9}}`, want: "time.by_type.Blue averages"},
		{changes: "staff.units.steps.1.at=1e-6 staff.units.repeat=2e-6", want: `Resource "staff": its shifts repeat 2.7e+08 times`},
		{changes: "staff.discipline=priority staff.preempt=true", want: "all who need it have the same priority"},
		{changes: `staff.units=3 staff.discipline=priority staff.preempt=true red.priority=1 in.mix.Blue=1`, want: "a unit for every place"},
		{changes: "desk.capacity=2", want: "too few places"},
	} {
		problems := rewired(c.changes).Check()
		if err := problems.Err(); err != nil {
			t.Errorf("%s: %v", c.changes, err)
		}
		c.expectIn(t, problems)
	}
}

func TestCheckIsSilentOnSoundModels(t *testing.T) {
	for _, changes := range []string{
		"",
		"staff.discipline=priority staff.preempt=true red.priority=1 in.mix.Blue=1", // At times there are 2 for 3 places.
		"run.length=null in.limit=10 in.every=0",
		"run.length=180 staff.units.steps.1.value=0 staff.units.repeat=1440", // The run ends with the shift.
		`desk.time={"by_type":{"red":1}}`,                                    // No Blue ever comes.
		"slow:process slow.time=100 line>slow slow>out",                      // It takes only those that it has time for.
		"b:bag b.hold=true door.wakes.bag=b desk.time=0 desk>b b>line",
	} {
		if problems := rewired(changes).Check(); problems != nil {
			t.Errorf("%s: %v", changes, problems)
		}
	}
}

func TestReworkByRotationIsNoOverload(t *testing.T) {
	// The rotation skips the way back whenever the desk is full.
	problems := rewired("fix:process fix.time=1 desk|out desk>fix fix>out fix>desk").Check()
	if len(problems) != 1 || *problems[0].Link != 5 {
		t.Errorf("want only the deadlock warning, on the link back; got %v", problems)
	}
}

func TestScenarioOfADeletedNodeIsOnlyAWarning(t *testing.T) {
	m := bank()
	m.Scenarios = []model.Scenario{{ID: "more", Set: map[string]json.RawMessage{"gone.capacity": json.RawMessage("2")}}}
	if problems := m.Check(); problems.Err() != nil {
		t.Error(problems)
	} else {
		wantError(t, problems, `there is no node or resource "gone"`)
	}
}

func TestCheckTakesAnyModel(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		m := modeltest.Model().Draw(t, "model")
		node, link := rapid.IntRange(0, len(m.Nodes)-1), rapid.IntRange(0, len(m.Links)-1)
		for range rapid.IntRange(1, 8).Draw(t, "changes") {
			a, b := &m.Nodes[node.Draw(t, "a")], &m.Nodes[node.Draw(t, "b")]
			field := rapid.IntRange(0, reflect.TypeFor[model.Node]().NumField()-1).Draw(t, "field")
			reflect.ValueOf(a).Elem().Field(field).Set(reflect.ValueOf(b).Elem().Field(field))
			m.Links[link.Draw(t, "link")].To = b.ID
		}
		for _, p := range m.Check() {
			if p.Message == "" || strings.Contains(p.Message, "%!") || p.Nodes != nil && m.Node(p.Nodes[0]) == nil {
				t.Fatalf("got %+v", p)
			}
		}
	})
}

func BenchmarkCheck(b *testing.B) {
	for _, stations := range []int{10, 1_000, 10_000} {
		m, last := rewired("desk|out"), "desk"
		for i := range stations {
			id := fmt.Sprint("s", i)
			m.Nodes = append(m.Nodes, model.Node{ID: id, Kind: model.Process, Time: &model.Time{Value: 1}})
			m.Links, last = append(m.Links, model.Link{From: last, To: id}), id
		}
		m.Links = append(m.Links, model.Link{From: last, To: "out"}, model.Link{From: last, To: "line"})
		b.Run(fmt.Sprint(stations), func(b *testing.B) {
			for b.Loop() {
				must(0, m.Check().Err())
			}
		})
	}
}
