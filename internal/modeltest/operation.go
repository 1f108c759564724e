package modeltest

import (
	"fmt"
	"math/rand/v2"

	"sluice/engine/model"
)

// Operation is a small model such as a user might bring: two to five stations,
// run for one to three working days, that mix patience, targets, turning away,
// shifts, shared staff, rework, retries, blocking and breakdowns. Its load is
// mostly from 60% to 105%.
func Operation(seed uint64) *model.Model {
	random := rand.New(rand.NewPCG(seed, 2))
	load := 0.6 + 0.45*random.Float64()
	if random.IntN(10) == 0 {
		load = 1.05 + 0.35*random.Float64()
	}
	m, _ := OperationAt(seed, load)
	return m
}

// OperationAt is the seed's [Operation] with its times scaled to a given load on
// the tightest station or resource, whose id it returns. The load allows for
// rework, shifts and breakdowns. It is what would be offered if nobody gave up,
// was turned away or was blocked.
func OperationAt(seed uint64, load float64) (m *model.Model, tightest string) {
	o := &operation{random: rand.New(rand.NewPCG(seed, 1)), m: model.New()}
	o.m.Run.Length, o.m.Run.Replications, o.m.Run.Seed = new(480*float64(1+o.random.IntN(3))), 10, seed
	o.gap = o.between(1.5, 3)
	o.addStages()
	o.addRework()
	o.addLosses()
	o.addTarget()
	tightest = o.divideWork()
	for _, s := range o.stages {
		mean := load * s.work * o.gap / s.visits
		s.station.Time = &model.Time{Dist: model.Gamma, Mean: mean, SD: mean * o.between(0.3, 1)}
	}
	for _, n := range o.nodes {
		o.m.Nodes = append(o.m.Nodes, *n)
	}
	return o.m, tightest
}

type operation struct {
	random *rand.Rand
	m      *model.Model
	nodes  []*model.Node
	stages []*stage
	gap    float64 // between arrivals, on average
}

// stage is a station with the Queue before it.
type stage struct {
	line    *model.Node // nil if the station before is blocked while this one is full
	station *model.Node
	visits  float64 // for each arrival
	work    float64 // the servers that it keeps busy at a load of 100%
}

func (o *operation) between(least, most float64) float64 {
	return least + (most-least)*o.random.Float64()
}

func (o *operation) chance(n int) bool { return o.random.IntN(n) == 0 }

func (o *operation) anyStage() *stage { return o.stages[o.random.IntN(len(o.stages))] }

func (o *operation) add(n model.Node) *model.Node {
	o.nodes = append(o.nodes, &n)
	return &n
}

func (o *operation) link(from, to *model.Node, role model.Role) {
	o.m.Links = append(o.m.Links, model.Link{From: from.ID, To: to.ID, Role: role})
}

func (o *operation) addStages() {
	o.add(model.Node{ID: "source", Kind: model.Arrivals, Every: Exponential(o.gap)})
	o.add(model.Node{ID: "door", Kind: model.Entry})
	for i := range 2 + o.random.IntN(4) {
		s := &stage{visits: 1}
		if i == 0 || !o.chance(6) {
			s.line = o.add(model.Node{ID: fmt.Sprint("line", i+1), Kind: model.Queue})
			if i > 0 && o.chance(4) {
				s.line.Capacity = Places(1 + o.random.IntN(5))
			}
		}
		s.station = o.add(model.Node{ID: fmt.Sprint("station", i+1), Kind: model.Process, Capacity: o.roster(1 + o.random.IntN(4))})
		o.stages = append(o.stages, s)
	}
	o.add(model.Node{ID: "out", Kind: model.Exit})
	for i, n := range o.nodes[1:] {
		o.link(o.nodes[i], n, model.Ordinary)
	}
}

// roster sometimes has one fewer for an hour or two of each working day.
func (o *operation) roster(most int) *model.Capacity {
	if most == 1 || !o.chance(4) {
		return Places(most)
	}
	from := 60 * float64(2+o.random.IntN(3))
	return &model.Capacity{Schedule: &model.Schedule{Repeat: new(480.0), Steps: []model.Step{
		{Value: float64(most)}, {At: from, Value: float64(most - 1)}, {At: from + 60*float64(1+o.random.IntN(2)), Value: float64(most)},
	}}}
}

func (o *operation) addTarget() {
	if s := o.anyStage(); s.line != nil && s.line.Capacity == nil && o.chance(2) {
		s.line.Target = new(5 * float64(1+o.random.IntN(4)))
	}
}
