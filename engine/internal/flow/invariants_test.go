package flow

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"sluice/engine/kernel"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/modeltest"
)

// mostIdle is how many changes of capacity in a row are audited while nothing
// happens to anybody. A draining run may try mostFutile of them.
const mostIdle = 200

// audited steps through a replication, checking the invariants after every
// event, and compares its outcome with that of a plain run.
func audited(t rapid.TB, m *model.Model, also func(*Sim)) {
	t.Helper()
	plan, err := Compile(m)
	if err != nil {
		t.Fatal(err)
	}
	books := ledger{exited: map[int64]bool{}}
	s := New(plan, 1, Observers{Visit: func(v result.Visit) error {
		if books.exited[v.Entity] {
			return fmt.Errorf("entity %d is doubled", v.Entity)
		}
		if m.Node(v.Node).Kind == model.Exit {
			books.exited[v.Entity] = true
		}
		return nil
	}})
	for before, idle := rulesOf(s), 0; s.Outcome() == nil; {
		if next := s.Peek(); next != nil && next.Rank == patienceRank { // It may leave out of turn.
			number := s.entities[next.ID].number
			before.facts = slices.DeleteFunc(before.facts, func(f fact) bool { return f.number == number })
		}
		happenings := s.happenings()
		if err := s.Step(context.Background()); err != nil {
			t.Fatal(err)
		}
		if idle++; s.happenings() != happenings {
			idle = 0
		} else if idle > mostIdle {
			continue
		}
		present := slices.Collect(s.present())
		books.check(t, s, present)
		checkCompany(t, s, present)
		checkUnits(t, s, present)
		checkNodes(t, s, present)
		checkStock(t, s, present)
		checkEntities(t, s, present)
		checkRequests(t, s, present)
		checkNumbers(t, s)
		if after := rulesOf(s); s.Outcome() == nil { // At the end, the clock has moved on past any shifts.
			checkLines(t, before, after)
			checkClearing(t, before, after)
			checkSets(t, s, after)
			before = after
		}
		also(s)
	}
	plain, err := New(plan, 1, Observers{}).Run(context.Background())
	if err != nil || fmt.Sprint(plain.Values) != fmt.Sprint(s.Outcome().Values) || !reflect.DeepEqual(plain.Charges, s.Outcome().Charges) {
		t.Fatalf("stepping changes the outcome (%v)", err)
	}
}

func checkNodes(t rapid.TB, s *Sim, present []*entity) {
	counts := make([][result.Delayed + 1]int, len(s.nodes))
	for _, e := range present {
		counts[e.node.index][e.activity]++
	}
	for i, c := range counts {
		n := &s.nodes[i]
		detained := map[result.Reason]int{}
		for _, u := range n.uses {
			detained[u.reason] += u.count
		}
		got := [...]int{n.serving() + detained[result.Busy], detained[result.Changing], n.waiting, detained[result.Short], detained[result.Broken], detained[result.Unwoken]}
		want := [...]int{
			c[result.Working], c[result.ChangingOver], c[result.Ready], c[result.Awaiting] + c[result.Interrupted] + c[result.Fetching],
			c[result.Paused] + c[result.Stranded], c[result.Held],
		}
		if got != want || n.inside != got[0]+got[1]+got[2]+got[3]+got[4]+got[5]+c[result.Accompanying] {
			t.Fatalf("at %v: %s counts %d as %v, and holds %v", s.Now().Units(), n.ID, n.inside, got, want)
		}
		if float64(n.taken()+n.reserved()) > n.Places().Most() {
			t.Fatalf("at %v: %s is over its capacity", s.Now().Units(), n.ID)
		}
	}
	for id, r := range s.Snapshot(s.Now()).Resources {
		if r.Used < 0 || float64(r.Used) > s.plan.Model.Resource(id).Units.Most() {
			t.Fatalf("at %v: resource %s has %d in use", s.Now().Units(), id, r.Used)
		}
	}
}

// checkStock holds that what is wanted is what those who wait have asked for.
func checkStock(t rapid.TB, s *Sim, present []*entity) {
	for i := range s.plan.Model.Resources {
		r := &s.depot.resources[i]
		if r.stock == nil {
			continue
		}
		wanted := 0
		for _, q := range waitingRequests(s, present) {
			for _, w := range q.wants {
				wanted += w.units * oneIf(w.options[0] == r)
			}
		}
		if k := r.stock; k.held() < 0 || k.onOrder < 0 || k.wanted != wanted || r.Used() != 0 {
			t.Fatalf("at %v: %s is %+v, with %v asked for", s.Now().Units(), r.row.ID, k.state(), r.amountOf(wanted))
		}
	}
}

func checkEntities(t rapid.TB, s *Sim, present []*entity) {
	states := map[result.Activity]kernel.State{result.Working: kernel.Pending, result.ChangingOver: kernel.Pending, result.Held: kernel.Holding}
	for _, e := range present {
		want, listed := states[e.activity]
		if !listed || e.node.Conveyor != nil {
			want = kernel.Blocked
		}
		if e.State() != want {
			t.Fatalf("at %v: entity %d is %v in activity %d", s.Now().Units(), e.number, e.State(), e.activity)
		}
		if _, gives := cmp.Or(e.node.Patience, new(model.Time)).For(s.plan.types[e.typ].ID); !gives && isGivingUpNext(s, e) {
			t.Fatalf("at %v: entity %d has no patience in %s, and gives up", s.Now().Units(), e.number, e.node.ID)
		}
	}
}

func isGivingUpNext(s *Sim, e *entity) bool {
	next := s.Peek()
	return next != nil && next.Rank == patienceRank && next.ID == e.ID
}

// checkLines holds the moves of one event against the rules.
func checkLines(t rapid.TB, before, after rules) {
	stayed := map[fact]bool{}
	for _, f := range after.facts {
		if stayed[f] = true; f.ready && (len(after.chosen(f)) == 0 || after.couldMove(f) || after.mustGiveUp(f)) {
			t.Fatalf("at %v: entity %d waits in %s, and need not", after.now.Units(), f.number, f.node.ID)
		}
	}
	for _, f := range before.facts {
		if stayed[f] || mayLeaveOutOfTurn(before, f.node) {
			continue
		}
		for _, other := range before.facts {
			if isAhead(other, f) && stayed[other] && !before.mayPass(f, other) && !after.mayPass(f, other) {
				t.Fatalf("at %v: entity %d left %s ahead of %d", after.now.Units(), f.number, f.node.ID, other.number)
			}
		}
	}
}

// mayLeaveOutOfTurn reports whether entities may be taken for a set or to spare a changeover, or give up with no event of their own.
func mayLeaveOutOfTurn(r rules, n *model.Node) bool {
	return slices.ContainsFunc(r.linksFrom(n, model.Ordinary), func(l *model.Link) bool { return r.leadsToSet(l) || r.avoidsChangeovers(l) }) ||
		slices.ContainsFunc(r.linksFrom(n, model.Renege), func(l *model.Link) bool { return l.While != "" })
}

// checkClearing holds that staff stay for as long as there is a line, and no longer.
func checkClearing(t rapid.TB, before, after rules) {
	for id, places := range after.kept {
		n := after.Node(id)
		awaited := slices.ContainsFunc(after.facts, func(f fact) bool { return after.waitsFor(f, n) })
		if places > 0 && after.scheduled(n) == 0 && !awaited {
			t.Fatalf("at %v: %s stays open for nobody", after.now.Units(), id)
		}
		abandoned := func(f fact) bool {
			return before.waitsFor(f, n) && after.waitsFor(f, n) && slices.Contains(after.facts, f)
		}
		if places == 0 && before.kept[id] > 0 && slices.ContainsFunc(before.facts, abandoned) {
			t.Fatalf("at %v: %s closes on its line", after.now.Units(), id)
		}
	}
}

func TestInvariantsHoldOnRandomModels(t *testing.T) {
	modeltest.Check(t, func(t *rapid.T) {
		m := modeltest.Model().Draw(t, "model")
		text, _ := json.Marshal(m)
		t.Logf("%s", text) // It is shown on a failure.
		audited(t, m, func(s *Sim) {
			if s.company != nil || s.events%16 == 0 {
				checkStories(t, s)
			}
		})
	})
}

// fan splits one line over many lanes, which merge into one desk.
func fan(lanes int, routing model.Routing, pull model.Pull, length float64) *model.Model {
	m := modeltest.Line(1, length, model.Node{ID: "split", Kind: model.Queue, Routing: routing},
		model.Node{ID: "merge", Kind: model.Process, Pull: pull, Time: modeltest.Exponential(0.85)})
	m.Links = slices.DeleteFunc(m.Links, func(l model.Link) bool { return l.From == "split" })
	for i := range lanes {
		line, desk := fmt.Sprint("line", i), fmt.Sprint("desk", i)
		m.Nodes = append(m.Nodes, model.Node{ID: line, Kind: model.Queue, Capacity: modeltest.Places(1)},
			model.Node{ID: desk, Kind: model.Process, Time: modeltest.Exponential(0.8 * float64(lanes))})
		m.Links = append(m.Links, model.Link{From: "split", To: line}, model.Link{From: line, To: desk}, model.Link{From: desk, To: "merge"})
	}
	return m
}

func TestIndexesChooseAsScanningDoes(t *testing.T) {
	for _, routing := range model.Routings {
		for _, pull := range model.Pulls {
			length := 400.0
			if routing.Value == model.ToAll { // Each entity takes every lane.
				length /= 2 * manyLinks
			}
			m := fan(2*manyLinks, routing.Value, pull.Value, length)
			audited(t, m, func(*Sim) {})
			plan, _ := Compile(m)
			indexed, scanning := New(plan, 1, Observers{}), New(plan, 1, Observers{})
			for i := range scanning.nodes {
				scanning.nodes[i].indexes = indexes{}
			}
			want, _ := scanning.Run(t.Context())
			if got, _ := indexed.Run(t.Context()); fmt.Sprint(got.Values) != fmt.Sprint(want.Values) {
				t.Errorf("routing %s and pull %s give other figures when indexed", routing.Value, pull.Value)
			}
		}
	}
}
