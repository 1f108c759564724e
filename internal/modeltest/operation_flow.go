package modeltest

import "sluice/engine/model"

// addRework sends some back to the nearest unlimited Queue, so that the loop cannot deadlock.
func (o *operation) addRework() {
	if !o.chance(4) {
		return
	}
	last, back := o.random.IntN(len(o.stages)), o.between(0.1, 0.3)
	from := o.stages[last].station
	for i := range o.m.Links {
		if l := &o.m.Links[i]; l.From == from.ID {
			l.Weight = &model.Weight{All: 1 - back}
		}
	}
	for i := last; ; i-- {
		s := o.stages[i]
		s.visits /= 1 - back
		if s.line != nil && s.line.Capacity == nil {
			o.m.Links = append(o.m.Links, model.Link{From: from.ID, To: s.line.ID, Weight: &model.Weight{All: back}})
			return
		}
	}
}

func (o *operation) addLosses() {
	if first := o.stages[0]; first.visits == 1 && o.chance(4) {
		first.line.Capacity = Places(3 + o.random.IntN(10))
		o.addWayOut(first.line, model.Overflow, "turned_away")
	}
	if s := o.anyStage(); s.line != nil && s.line.Capacity == nil && o.chance(2) {
		s.line.Patience = Exponential(o.between(10, 60))
		o.addWayOut(s.line, model.Renege, "gave_up")
	}
}

// addWayOut leads to an Exit or, sometimes, to another try after a while.
func (o *operation) addWayOut(line *model.Node, role model.Role, exit string) {
	if !o.chance(4) {
		o.link(line, o.add(model.Node{ID: exit, Kind: model.Exit}), role)
		return
	}
	later := o.add(model.Node{ID: "retry_" + line.ID, Kind: model.Bag, Time: Exponential(o.between(5, 20))})
	o.link(line, later, role)
	o.link(later, line, model.Ordinary)
}

// divideWork loads one station or resource in full, and the others by less.
func (o *operation) divideWork() (tightest string) {
	const slackest, nextTightest = 0.45, 0.92
	order := o.random.Perm(len(o.stages))
	shared := o.chance(3)
	for i, at := range order {
		s := o.stages[at]
		s.work = meanOf(*s.station.Capacity)
		if (!shared || i > 1) && o.chance(5) {
			up, repair := o.between(60, 200), o.between(5, 20)
			s.station.Breakdowns = &model.Breakdowns{Up: *Exponential(up), Repair: *Exponential(repair)}
			s.work *= up / (up + repair)
		}
	}
	tight := o.anyStage()
	for _, s := range o.stages {
		if s != tight {
			s.work *= o.between(slackest, nextTightest)
		}
	}
	if !shared {
		return tight.station.ID
	}
	a, b := o.stages[order[0]], o.stages[order[1]]
	staff := model.Resource{ID: "staff", Units: *Places(int((a.work+b.work)/nextTightest) + 1)}
	tightest = tight.station.ID
	if o.chance(2) {
		tight.work *= o.between(slackest, nextTightest)
		tightest, staff.Units = staff.ID, *o.roster(1 + o.random.IntN(4))
		a.work = meanOf(staff.Units) * o.between(0.3, 0.7)
		b.work = meanOf(staff.Units) - a.work
		a.station.Capacity, b.station.Capacity = Places(int(staff.Units.Most())), Places(int(staff.Units.Most()))
	}
	a.station.Needs, b.station.Needs = []model.Need{{Resource: staff.ID, Units: 1}}, []model.Need{{Resource: staff.ID, Units: 1}}
	o.m.Resources = []model.Resource{staff}
	return tightest
}

func meanOf(c model.Capacity) float64 {
	if c.Schedule != nil {
		return c.Schedule.Mean()
	}
	return float64(c.Count)
}
