package flow

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/figure"
	"sluice/internal/modeltest"
)

// waitingRequests lists those that are filed.
func waitingRequests(s *Sim, present []*entity) (all []*request) {
	for _, e := range present {
		if a, ok := e.wait().(*asker); ok {
			all = append(all, a.request(e))
		}
	}
	for i := range s.links {
		if d := s.links[i].door; d != nil && d.filed != nil {
			all = append(all, d.filed)
		}
	}
	for _, k := range clocksOf(s) {
		if k.crew != nil && !k.hasCrew {
			all = append(all, k.crew)
		}
	}
	return all
}

func clocksOf(s *Sim) (all []*clock) {
	for i := range s.nodes {
		if h := s.nodes[i].halts; h != nil && h.machine != nil {
			h.machine.around(nil, func(k *clock) { all = append(all, k) })
		}
	}
	return all
}

// checkRequests holds that whoever could ask has, and that none waits which could be met from free units.
func checkRequests(t rapid.TB, s *Sim, present []*entity) {
	for i := range s.links {
		l := &s.links[i]
		if l.door != nil && (l.door.filed != nil) != (l.dest.isOpen() && l.candidate() != nil) || l.door != nil && l.door.filed != nil && l.door.filed.entity != l.candidate() {
			t.Fatalf("at %v: the wrong request, or none, waits outside %s", s.Now().Units(), l.dest.ID)
		}
	}
	waiting := waitingRequests(s, present)
	hasEnough := func(w want) func(*resource) bool {
		return func(r *resource) bool { return w.units <= r.Units()-r.Used() }
	}
	isHeldUp := func(q *request, r *resource) bool {
		return slices.ContainsFunc(waiting, func(other *request) bool {
			return other.Precedes(&q.Request, r.ByPriority) && slices.ContainsFunc(other.wants, func(w want) bool {
				return slices.Contains(w.options, r) && w.very() == nil && !slices.ContainsFunc(w.options, hasEnough(w))
			})
		})
	}
	for _, q := range waiting {
		lacks := slices.ContainsFunc(q.wants, func(w want) bool {
			return !slices.ContainsFunc(w.options, func(r *resource) bool {
				u := w.very()
				return (u == nil || u.resource == r && !u.taken) && hasEnough(w)(r) && !isHeldUp(q, r)
			})
		})
		if !lacks {
			t.Fatalf("at %v: a request of %s waits, and need not", s.Now().Units(), q.node.ID)
		}
	}
}

// checkNumbers holds the numbered places and units against the counts, and against a search for the next to be taken.
func checkNumbers(t rapid.TB, s *Sim) {
	check := func(id string, slots []*slot, mayBeHad func(at int) bool, all *vacancies, taken int) {
		var first *slot
		for at, a := range slots {
			if taken -= oneIf(a.taken); a.vacant != (!a.taken && mayBeHad(at)) {
				t.Fatalf("at %v: number %d of %s is wrongly vacant, or not", s.Now().Units(), a.number, id)
			}
			if a.vacant && (first == nil || a.isBefore(first)) {
				first = a
			}
		}
		if taken != 0 || all.next() != first {
			t.Fatalf("at %v: the numbers of %s are out by %d, or offer the wrong one", s.Now().Units(), id, taken)
		}
	}
	for i := range s.nodes {
		if n := &s.nodes[i]; n.seating != nil {
			var slots []*slot
			for at := range n.seating.places {
				slots = append(slots, &n.seating.places[at].slot)
			}
			check(n.ID, slots, func(at int) bool { return at < n.capacity && n.seating.places[at].notUp == 0 }, &n.seating.vacant, n.taken())
		}
	}
	for i := range s.plan.Model.Resources {
		if r := &s.depot.resources[i]; r.numbered != nil {
			var slots []*slot
			for at := range r.numbered.units {
				slots = append(slots, &r.numbered.units[at].slot)
			}
			check(r.row.ID, slots, func(at int) bool { return at < r.Units() }, &r.numbered.vacant, r.Used())
		}
	}
}

// hasRoom counts the numbered places that could be had, less those that are promised.
func hasRoom(n *node) bool {
	room := -n.reserved()
	for _, p := range n.seating.places[:n.capacity] {
		room += oneIf(!p.taken && p.notUp == 0)
	}
	return room > 0
}

func TestNumberingEveryPlaceAndUnitChangesNothing(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		plan, err := Compile(modeltest.Model().Draw(t, "model"))
		if err != nil {
			t.Fatal(err)
		}
		var logs [2][]result.Visit
		for i := range logs {
			note := func(v result.Visit) error { logs[i] = append(logs[i], v); return nil }
			if _, err := New(plan, 1, Observers{Visit: note, duties: i == 1}).Run(context.Background()); err != nil {
				t.Fatal(err)
			}
		}
		if !slices.Equal(logs[0], logs[1]) {
			t.Fatalf("the visits are\n%v, and with numbers\n%v", logs[0], logs[1])
		}
	})
}

// The duties are found by looking at each place, and the figures by counting, so each checks the other.
func TestDutiesAddUpToTheFigures(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		m := modeltest.Model().Draw(t, "model")
		m.Run.Length, m.Run.Drain, m.Run.Exits = new(40.0), false, nil
		text, _ := json.Marshal(m)
		t.Logf("%s", text) // It is shown on a failure.
		plan, err := Compile(m)
		if err != nil {
			t.Fatal(err)
		}
		o, err := New(plan, 1, Observers{}).Run(context.Background())
		duties, dutiesErr := Duties(context.Background(), plan, 1, plan.warmup, kernel.MaxTime)
		if err != nil || dutiesErr != nil || duties.To != o.End.Units() {
			t.Fatalf("the duties are %+v (%v), and the run gave %v", duties, dutiesErr, err)
		}
		spent := timeOnDuties(duties)
		for at, slot := range plan.Slots {
			own, counted := spent[slot.ID], dutiesIn(slot)
			if own == nil || counted == nil || math.IsNaN(o.Values[at]) || mayWorkOvertime(m, slot.ID) {
				continue
			}
			part := 0.0
			for _, duty := range counted {
				part += own[duty]
			}
			if math.Abs(part/own[""]-o.Values[at]) > 1e-9 {
				t.Fatalf("%v is %v, and its duties come to %v of %v", slot, o.Values[at], part, own[""])
			}
		}
	})
}

// mayWorkOvertime reports whether one who stays on may stand in, in the figures, for one on shift who is free.
func mayWorkOvertime(m *model.Model, id string) bool {
	if n := m.Node(id); n != nil {
		return n.Places().Schedule != nil && allowsOvertime(n.Overtime)
	}
	return m.Resource(id).Units.Schedule != nil
}

// timeOnDuties sums the spells by owner and duty, and under "" all but those off shift.
func timeOnDuties(duties *result.Duties) map[string]map[result.Duty]float64 {
	spent := map[string]map[result.Duty]float64{}
	for _, row := range duties.Rows {
		if spent[row.ID] == nil {
			spent[row.ID] = map[result.Duty]float64{}
		}
		until := duties.To
		for _, spell := range slices.Backward(row.Spells) {
			spent[row.ID][spell.Duty] += until - spell.From
			spent[row.ID][""] += (until - spell.From) * float64(oneIf(spell.Duty != result.DutyOffShift))
			until = spell.From
		}
	}
	return spent
}

func dutiesIn(p figure.Path) []result.Duty {
	return map[string][]result.Duty{
		"nodes.utilization": {result.DutyWorking}, "nodes.blocked": {result.DutyBlocked}, "nodes.changeover": {result.DutyChanging},
		"nodes.cleanup": {result.DutyCleaning}, "nodes.awaiting_resource": {result.DutyAwaiting},
		"nodes.down": {result.DutyBroken, result.DutyUnrepaired}, "nodes.awaiting_repair": {result.DutyUnrepaired},
		"resources.travelling": {result.DutyTravelling},
		"resources.utilization": {
			result.DutyWorking, result.DutyBlocked, result.DutyChanging, result.DutyCleaning, result.DutyTravelling, result.DutyCarrying,
		},
	}[fmt.Sprint(p.Section, ".", p.Measure)]
}
