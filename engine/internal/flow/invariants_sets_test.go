package flow

import (
	"slices"

	"pgregory.net/rapid"

	"sluice/engine/kernel"
	"sluice/engine/result"
)

// ledger holds that nobody is made twice or mislaid.
type ledger struct {
	exited      map[int64]bool // by the visit log, which has no riders
	afterWarmup int            // present as the tallies began again
}

func (l *ledger) check(t rapid.TB, s *Sim, present []*entity) {
	unlogged := s.created - int64(len(present)+len(l.exited))
	if unlogged < 0 || unlogged > 0 && s.company == nil || slices.ContainsFunc(present, func(e *entity) bool { return l.exited[e.number] }) {
		t.Fatalf("at %v: %d made, %d present and %d gone", s.Now().Units(), s.created, len(present), len(l.exited))
	}
	var all typeTally
	for i := range s.types {
		all.add(&s.types[i])
	}
	before := l.afterWarmup
	if s.Now() < kernel.FromUnits(s.plan.Model.Run.Warmup) {
		before, l.afterWarmup = 0, len(present)
	}
	if came, went := all.created+all.copied, all.served+all.lost+all.merged; all.present != len(present) || int64(before)+came != went+int64(len(present)) {
		t.Fatalf("at %v: %d were present and %d are, but the tally is %d created, %d copied, %d served, %d lost, %d merged and %d present",
			s.Now().Units(), before, len(present), all.created, all.copied, all.served, all.lost, all.merged, all.present)
	}
}

// checkUnits holds that all the units in use are with those who are present, at repairs, or being cleaned.
func checkUnits(t rapid.TB, s *Sim, present []*entity) {
	for i := range s.plan.Model.Resources {
		r, keepers := &s.depot.resources[i], 0
		used := r.cleaning + r.lent
		for _, e := range present {
			used, keepers = used+s.depot.usedBy(e, i), keepers+oneIf(s.depot.users.of(e).keeping(r) != nil)
		}
		if used != r.Used() || keepers != len(r.keepers) {
			t.Fatalf("at %v: %s has %d in use and %d keepers, but those present have %d, and %d keep some",
				s.Now().Units(), r.row.ID, r.Used(), len(r.keepers), used, keepers)
		}
	}
}

// checkCompany holds the counts of shared places, and the lists of riders, against the entities.
func checkCompany(t rapid.TB, s *Sim, present []*entity) {
	seated, aboard := map[*berth]int{}, 0
	sharing, accompanying := make([]int, len(s.nodes)), make([]int, len(s.nodes))
	for _, e := range present {
		own := s.company.of(e)
		aboard += len(own.riders)
		if rides := e.activity == result.Riding; rides != (own.carrier != nil) || rides && (e.berth != nil || !slices.Contains(s.company.of(own.carrier).riders, e)) {
			t.Fatalf("at %v: entity %d, in activity %d, has the ties %+v", s.Now().Units(), e.number, e.activity, *own)
		} else if rides {
			aboard--
		}
		if e.berth != nil {
			if seated[e.berth]++; seated[e.berth] > 1 {
				sharing[e.node.index]++
			}
		}
		if e.activity == result.Accompanying && s.company.guide(e).State() == kernel.Pending || e.node.Conveyor != nil && e.activity == result.Working {
			accompanying[e.node.index]++
		}
	}
	if aboard != 0 {
		t.Fatalf("at %v: %d riders are carried, and are not present", s.Now().Units(), aboard)
	}
	for b, count := range seated {
		if b.inside != count {
			t.Fatalf("at %v: a place counts %d, and holds %d", s.Now().Units(), b.inside, count)
		}
	}
	for i := range s.nodes {
		if n := &s.nodes[i]; n.sharing != sharing[i] || n.accompanying != accompanying[i] {
			t.Fatalf("at %v: %s counts %d sharing and %d accompanying, and holds %d and %d",
				s.Now().Units(), n.ID, n.sharing, n.accompanying, sharing[i], accompanying[i])
		}
	}
}

func checkSets(t rapid.TB, s *Sim, r rules) {
	next := s.Peek()
	for i := range r.Nodes {
		if n := &r.Nodes[i]; n.Collect != nil && r.couldTakeSet(n, next == nil || next.At() > s.Now()) {
			t.Fatalf("at %v: a set waits for %s, and need not", s.Now().Units(), n.ID)
		}
	}
}

// checkStories holds that each entity is shown once, unless it rides, and has a
// story that says why it waits.
func checkStories(t rapid.TB, s *Sim) {
	shot := s.Snapshot(s.Now())
	for e := range s.present() {
		story, found := s.Story(e.number, s.Now())
		guide, _ := s.Story(s.company.guide(e).number, s.Now())
		if !found || (len(story.Chain) == 0) != (guide.Activity == result.Working || guide.Activity == result.ChangingOver) {
			t.Fatalf("at %v: entity %d has the story %+v", s.Now().Units(), e.number, story)
		}
		node := shot.Nodes[story.Node]
		if isShown := slices.Contains(node.Entities, story.EntityState); node.Inside <= result.MaxShown && isShown == (e.activity == result.Riding) {
			t.Fatalf("at %v: entity %d is %+v, and %s shows %+v", s.Now().Units(), e.number, story.EntityState, story.Node, node.Entities)
		}
	}
}
