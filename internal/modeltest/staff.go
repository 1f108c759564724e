package modeltest

import (
	"slices"

	"sluice/engine/model"
	"sluice/internal/limit"
)

var sites = []string{"dock", "Press shop", `<store>`}

// addStaff gives some finished models skills, machines, conveyors and vehicles.
// Like addRefinements, it leaves a seed's network as it was.
func (b *builder) addStaff() {
	if !b.chance(2) {
		return
	}
	team, vehicles := b.chance(2), b.chance(3)
	if team {
		b.addTeam()
	}
	if vehicles {
		b.addVehicles()
	}
	for i := range b.m.Resources {
		if r := &b.m.Resources[i]; r.Units.Schedule != nil && r.Speed == nil && b.chance(2) {
			r.Overtime = new(false)
		}
	}
	for _, drawn := range b.stations {
		n := b.m.Node(drawn.ID)
		if n.Kind == model.Queue {
			b.addConveyor(n)
			continue
		}
		if isFinite(n) && b.chance(5) {
			n.Cleanup = b.time(0.5)
		}
		if n.Kind == model.Process {
			b.varyNeeds(n, team, vehicles)
			b.varyMachine(n)
			n.WaitOutside = b.m.Graph().MayWaitOutside(n.ID) && !b.chance(4)
		}
	}
}

func isFinite(n *model.Node) bool { return n.Places().Most() <= limit.Numbered }

func (b *builder) addTeam() {
	for _, id := range []string{"junior", "senior"} {
		r := model.Resource{ID: id, Label: b.label(), Units: b.shifts(b.between(1, 3))}
		if b.chance(2) {
			r.Discipline, r.Preempt = model.ByPriority, b.chance(2)
		}
		b.m.Resources = append(b.m.Resources, r)
	}
}

func (b *builder) addVehicles() {
	b.m.Distances = []model.Distance{
		{From: sites[0], To: sites[1], Length: b.number(2)}, {From: sites[1], To: sites[2], Length: b.number(2)},
		{From: sites[2], To: sites[0], Length: b.number(2)}, {From: sites[0], To: sites[2], Length: b.number(2)},
	}[:b.between(2, 4)]
	speed := pick(b, &model.Time{Value: 4}, &model.Time{Dist: model.Uniform, Min: 1, Max: 6})
	b.m.Resources = append(b.m.Resources, model.Resource{ID: "truck", Units: b.shifts(b.between(1, 3)), Speed: speed, Home: pick(b, sites...)})
}

func (b *builder) varyNeeds(n *model.Node, team, vehicles bool) {
	if team && !b.chance(4) {
		need := model.Need{Any: pick(b, nil, &[]string{"junior", "senior"}, &[]string{"senior", "junior"}), Units: 1, Same: b.chance(3)}
		if need.Any == nil {
			need.Resource = "senior"
		}
		if b.chance(3) {
			need.Cleanup = b.time(0.5)
		}
		n.Needs = append(slices.Clone(n.Needs), need)
	}
	if vehicles && b.chance(2) {
		n.Needs = append(slices.Clone(n.Needs), model.Need{Resource: "truck", Units: 1})
		n.Site, n.CarriesTo = pick(b, sites...), pick(b, "", sites[0], sites[2])
	}
	if len(n.Needs) == 0 {
		return
	}
	if b.chance(4) {
		n.Priority = b.ofEntity("-1", "3", "mod(number, 3)", "items")
	}
	if b.chance(2) {
		n.Pull = ""
	}
	if n.Collect == nil && b.chance(4) {
		b.link(n, pick(b, b.exits...), model.Interrupted)
	}
}

func (b *builder) varyMachine(n *model.Node) {
	if !isFinite(n) {
		return
	}
	if n.Places().Schedule != nil && b.chance(2) {
		n.Overtime = new(false)
	}
	if b.chance(3) {
		n.Changeover = b.changeover()
		n.Changeover.Avoid = len(b.m.Graph().In(n.ID)) == 1 && b.chance(2)
	}
	if b.chance(3) {
		first := b.cause()
		n.Breakdowns = pick(b, &first, &model.Breakdowns{List: []model.Breakdowns{first, b.cause()}})
	}
}

func (b *builder) changeover() *model.Changeover {
	if b.chance(2) {
		return &model.Changeover{Time: b.time(0.5), By: b.ofEntity("", "mod(number, 2)", "items")}
	}
	table, types := map[string]map[string]model.Time{}, b.m.EntityTypes()
	for _, from := range types {
		table[from.ID] = map[string]model.Time{pick(b, types...).ID: *b.plainTime(0.5)}
	}
	return &model.Changeover{Table: table}
}

func (b *builder) cause() model.Breakdowns {
	cause := model.Breakdowns{
		Label: b.label(), Up: *b.plainTime(9), Repair: *b.plainTime(1.5), Clock: keyword(b, model.Clocks), Each: b.chance(2), FinishFirst: b.chance(3),
	}
	crews := slices.DeleteFunc(slices.Clone(b.m.Resources), func(r model.Resource) bool { return r.Stock != nil })
	if len(crews) > 0 && b.chance(2) {
		cause.Needs = []model.Need{{Resource: pick(b, crews...).ID, Units: 1, Cleanup: pick(b, nil, b.plainTime(0.5))}}
	}
	return cause
}

func (b *builder) addConveyor(n *model.Node) {
	if n.Places().Unlimited || n.Patience != nil || n.OrderBy != "" || !b.chance(2) {
		return
	}
	n.Conveyor = &model.Conveyor{Length: n.Places().Most() + pick(b, 0, 0.5, 3), Speed: b.number(2), Spacing: 1, Accumulates: pick(b, nil, new(false))}
	n.Time, n.Capacity, n.Discipline = nil, nil, ""
}
