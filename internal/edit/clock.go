package edit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/lists"
	"sluice/internal/phrase"
	"sluice/internal/words"
)

// startClockAt changes what the clock shows when the run starts. A model keeps
// its schedules as times since then, so they are rewritten to stay at their
// clock times, those of scenarios too.
func (d *Draft) startClockAt(start string) {
	was := d.Clone()
	outcomes := restartClock(d.Model, start)
	for _, s := range d.Scenarios {
		keepScenarioClock(s, was, d.Model)
	}
	stayed := false
	for outcome, text := range clockNotices {
		if ids := outcomes[clockOutcome(outcome)]; ids != nil && text != "" {
			const most = 4
			d.notice(text, words.List(lists.Map(ids, d.NameOf), most))
			stayed = true
		}
	}
	if run := d.Run; stayed && run.Length != nil && *run.Length*d.TimeUnit.Seconds() < model.Day.Seconds() {
		d.notice("The run keeps its length, so it now ends at %s.", phrase.TimeOfDay(d.Model, run.Warmup+*run.Length))
	}
}

var clockNotices = [...]string{
	unaffected: "",
	kept:       "Kept the clock times of %s.",
	cut:        "Kept the clock times of %s, and left out what came before the new start.",
	padded:     "Kept the clock times of %s, with 0 from the new start until the old one.",
	divided:    "Kept the clock times of %s, by dividing the blocks and their counts into shorter ones.",
	moved:      "The blocks of %s have moved with the start, which falls inside one.",
}

// restartClock lists the nodes, resources and variables by what became of their schedules.
func restartClock(m *model.Model, start string) map[clockOutcome][]string {
	shift := clockShift{from: m.Run, to: model.Run{Start: start}, day: model.Day.Seconds() / m.TimeUnit.Seconds()}
	m.Run.Start = start
	outcomes := map[clockOutcome][]string{}
	eachSchedule(m, func(id string, s *fields.Spot) {
		var outcome clockOutcome
		switch v := s.Pointer().(type) {
		case *model.Schedule:
			outcome = shift.schedule(v)
		case *model.Counts:
			outcome = shift.counts(v)
		}
		outcomes[outcome] = append(outcomes[outcome], id)
	})
	return outcomes
}

// eachSchedule visits the schedules and the counts of the nodes, resources and variables.
func eachSchedule(m *model.Model, visit func(id string, s *fields.Spot)) {
	in := func(id string) fields.Visitor {
		return func(s *fields.Spot) bool {
			switch s.Pointer().(type) {
			case *model.Schedule, *model.Counts:
				visit(id, s)
				return false
			}
			return true
		}
	}
	for i := range m.Nodes {
		fields.Change(&m.Nodes[i], in(m.Nodes[i].ID))
	}
	for i := range m.Resources {
		fields.Change(&m.Resources[i], in(m.Resources[i].ID))
	}
	for i := range m.Variables {
		fields.Change(&m.Variables[i], in(m.Variables[i].ID))
	}
}

// keepScenarioClock rewrites those of a scenario's changes that would give other
// clock times in the new model than they gave in the old.
func keepScenarioClock(s model.Scenario, was, now *model.Model) {
	want, got := variant(was, s), variant(now, s)
	restartClock(want, got.Run.Start)
	eachSchedule(want, func(id string, spot *fields.Spot) {
		path := id + "." + spot.Path()
		wanted, err := want.Get(path)
		if given, _ := got.Get(path); err != nil || bytes.Equal(wanted, given) {
			return
		}
		maps.DeleteFunc(s.Set, func(own string, _ json.RawMessage) bool { return strings.HasPrefix(own+".", path+".") })
		schedule, _ := spot.Pointer().(*model.Schedule)
		if steps, ok := changedSteps(now, path, schedule); ok {
			maps.Copy(s.Set, steps)
		} else {
			s.Set[path] = wanted
		}
	})
}

// variant is a copy of the model with those of a scenario's changes that can be made.
func variant(m *model.Model, s model.Scenario) *model.Model {
	own := m.Clone()
	_ = own.Apply(s.Changes()...) // The others are among the model's problems.
	return own
}

// changedSteps gives a schedule as changes to the values of the model's own, if
// that is all in which they differ.
func changedSteps(m *model.Model, path string, want *model.Schedule) (set map[string]json.RawMessage, ok bool) {
	var own model.Schedule
	text, err := m.Get(path)
	if want == nil || math.IsInf(want.Most(), 1) || err != nil || json.Unmarshal(text, &own) != nil || !reflect.DeepEqual(own.Repeat, want.Repeat) ||
		!slices.EqualFunc(own.Steps, want.Steps, func(a, b model.Step) bool { return a.At == b.At }) {
		return nil, false
	}
	set = map[string]json.RawMessage{}
	for i, step := range want.Steps {
		if step != own.Steps[i] {
			set[fmt.Sprintf("%s.steps.%d.value", path, i)] = fmt.Append(nil, step.Value)
		}
	}
	return set, true
}
