package flow

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/modeltest"
)

// rejoined keeps about so many first pieces waiting for their slower twins.
func rejoined(waiting int) *model.Model {
	m := modeltest.Line(1, endless, model.Node{ID: "fork", Kind: model.Queue, Routing: model.ToAll},
		model.Node{ID: "line", Kind: model.Queue}, model.Node{ID: "join", Kind: model.Bag, Collect: &model.Collect{Rule: model.Rejoin}})
	m.Nodes = append(m.Nodes, model.Node{ID: "lab", Kind: model.Bag, Time: &model.Time{Value: float64(waiting)}})
	m.Links = append(m.Links, model.Link{From: "fork", To: "lab"}, model.Link{From: "lab", To: "line"})
	return m
}

// batchedBy keeps about so many waiting for the three others of their order.
func batchedBy(waiting int) *model.Model {
	by := fmt.Sprintf("mod(number, %d) + %[1]d * floor(number / (4 * %[1]d))", max(1, 2*waiting/3))
	return modeltest.Line(1, endless, model.Node{ID: "line", Kind: model.Queue}, model.Node{
		ID: "oven", Kind: model.Bag, Time: modeltest.Exponential(1),
		Collect: &model.Collect{Rule: model.Batch, Size: &model.Quantity{Count: 4}, By: model.Formula(by)},
	})
}

// BenchmarkMemoryOfSplits gives the memory in use after a million splits, and after thirty million.
func BenchmarkMemoryOfSplits(b *testing.B) {
	for b.Loop() {
		s := warmed(b, rejoined(10), 0)
		for _, millions := range []int64{1, 30} {
			s.runEvents(b, 3*(millions*1e6-s.created/2))
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, fmt.Sprintf("MB-at-%dM", millions))
		}
	}
}

const gearbox = `{
  "run": {"length": 2000},
  "nodes": [
    {"id": "orders", "kind": "arrivals", "every": 1}, {"id": "door", "kind": "entry", "routing": "all"},
    {"id": "metal", "kind": "queue"}, {"id": "casting", "kind": "process", "time": 1.5}, {"id": "housings", "kind": "queue"},
    {"id": "gears", "kind": "queue"}, {"id": "fitting", "kind": "process", "time": 0.5, "collect": {"rule": "assemble"}},
    {"id": "out", "kind": "exit"}
  ],
  "links": [
    {"from": "orders", "to": "door"}, {"from": "door", "to": "metal"}, {"from": "door", "to": "gears"},
    {"from": "metal", "to": "casting"}, {"from": "casting", "to": "housings"},
    {"from": "housings", "to": "fitting"}, {"from": "gears", "to": "fitting"}, {"from": "fitting", "to": "out"}
  ]
}`

func TestAPartWaitsBecauseOfTheFeederThatStarvesIt(t *testing.T) {
	for _, rule := range []model.Rule{model.Assemble, model.Rejoin} {
		m := modeltest.Decode(t, gearbox)
		m.Node("fitting").Collect.Rule = rule
		s := warmedWith(t, m, 100.2, Observers{Journeys: true})
		story, _ := s.Story(s.nodes[5].strand.last.number, s.Now())
		var chain []string
		for _, hold := range story.Chain {
			chain = append(chain, fmt.Sprint(hold.ID, " ", hold.Reason))
		}
		if !slices.Equal(chain, []string{"fitting missing", "casting busy"}) || story.Piece != 2 {
			t.Errorf("%s: piece %d waits for %q", rule, story.Piece, chain)
		}
		o, _ := s.Run(t.Context())
		for _, c := range o.Charges {
			if id := s.plan.Owners.Row(c.Cause).ID; id != "casting" || c.Reason != result.Busy {
				t.Errorf("%s: waiting in node %d is put down to %s, %s", rule, c.Node, id, c.Reason)
			}
		}
		if last := o.Sets[0].Last; last[0] == 0 || last[1] != 0 {
			t.Errorf("%s: housings and gears came last %v times", rule, last)
		}
	}
}

// leftBy audits a run, and says how many left a node.
func leftBy(t *testing.T, m *model.Model, id string) (left int64) {
	at := slices.IndexFunc(m.Nodes, func(n model.Node) bool { return n.ID == id })
	audited(t, m, func(s *Sim) { left = s.nodes[at].left })
	return left
}

// The staff stay past 1 for the second, and go as it is taken at 2. The third comes too late.
func TestAShortSetClearsTheLine(t *testing.T) {
	m := modeltest.Decode(t, `{
	  "run": {"length": 20},
	  "nodes": [
	    {"id": "in", "kind": "arrivals", "times": [0, 0.5, 3]}, {"id": "door", "kind": "entry"}, {"id": "line", "kind": "queue"},
	    {"id": "oven", "kind": "process", "time": 2, "collect": {"rule": "batch", "size": 3, "min": 1},
	     "capacity": {"steps": [{"at": 0, "value": 1}, {"at": 1, "value": 0}]}, "clears": true},
	    {"id": "out", "kind": "exit"}
	  ],
	  "links": [{"from": "in", "to": "door"}, {"from": "door", "to": "line"}, {"from": "line", "to": "oven"}, {"from": "oven", "to": "out"}]
	}`)
	if left := leftBy(t, m, "oven"); left != 2 {
		t.Errorf("%d were baked, want 2", left)
	}
}

// The first waits through the change of shift, and goes into the late oven with the second.
func TestThoseWhoWaitForASetFollowTheLanesOnShift(t *testing.T) {
	m := modeltest.Decode(t, `{
	  "run": {"length": 20},
	  "nodes": [
	    {"id": "in", "kind": "arrivals", "times": [0, 6]}, {"id": "door", "kind": "entry"}, {"id": "line", "kind": "queue", "routing": "least_busy"},
	    {"id": "early", "kind": "process", "time": 1, "collect": {"rule": "batch", "size": 2}, "capacity": {"steps": [{"at": 0, "value": 1}, {"at": 5, "value": 0}]}},
	    {"id": "late", "kind": "process", "time": 1, "collect": {"rule": "batch", "size": 2}, "capacity": {"steps": [{"at": 0, "value": 0}, {"at": 5, "value": 1}]}},
	    {"id": "out", "kind": "exit"}
	  ],
	  "links": [
	    {"from": "in", "to": "door"}, {"from": "door", "to": "line"}, {"from": "line", "to": "early"}, {"from": "line", "to": "late"},
	    {"from": "early", "to": "out"}, {"from": "late", "to": "out"}
	  ]
	}`)
	if left := leftBy(t, m, "late"); left != 2 {
		t.Errorf("%d were baked, want 2", left)
	}
}

func TestPartsBeyondTheLastWholeSetWaitForPartsEvenWhileTheAssemblyIsBusy(t *testing.T) {
	m := staffed(t, "0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0", "", `{"id": "join", "kind": "process", "time": 200, "collect": {"rule": "assemble"}}`)
	m.Nodes = append(m.Nodes, model.Node{ID: "few", Kind: model.Arrivals, Times: []float64{0, 0}},
		model.Node{ID: "gate", Kind: model.Entry}, model.Node{ID: "scarce", Kind: model.Queue})
	m.Links = append(m.Links, model.Link{From: "few", To: "gate"}, model.Link{From: "gate", To: "scarce"}, model.Link{From: "scarce", To: "join"})
	o, err := warmed(t, m, 0).Run(t.Context())
	why := map[result.Reason]float64{}
	for _, c := range o.Charges {
		why[c.Reason] += c.Amount / float64(o.End)
	}
	if err != nil || math.Abs(why[result.Missing]-9) > 0.5 || math.Abs(why[result.Busy]-2) > 0.5 {
		t.Errorf("those who wait are %v (%v), and not 9 for parts and 2 for the assembly", why, err)
	}
}
