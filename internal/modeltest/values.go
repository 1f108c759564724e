package modeltest

import (
	"encoding/json"

	"sluice/engine/model"
)

// number is a whole number of quarters near a mean, so that events often tie.
func (b *builder) number(mean float64) float64 { return float64(b.between(1, max(2, int(7*mean)))) / 4 }

func (b *builder) numbers(mean float64, count int) []float64 {
	values := make([]float64, count)
	for i := range values {
		values[i] = b.number(mean)
	}
	return values
}

// plainTime is of any family, and is never always 0.
func (b *builder) plainTime(mean float64) *model.Time {
	family, x := pick(b, model.Families...), b.number(mean)
	sample := model.Time{
		Value: x, Mean: x, SD: x / 2, Min: x / 2, Mode: x, Max: 2 * x, K: 3, Shape: 1.5, Scale: x,
		Values: b.numbers(mean, 3), Weights: []float64{1, 0, 2},
	}
	if family.Dist == model.Piecewise {
		sample.Values, sample.Weights = []float64{x / 2, x, 2 * x}, []float64{2, 1}
	}
	t := &model.Time{Dist: family.Dist}
	for _, p := range family.Params {
		if p.List != nil {
			*p.List(t) = *p.List(&sample)
		} else {
			*p.Number(t) = *p.Number(&sample)
		}
	}
	return t
}

func (b *builder) time(mean float64) *model.Time {
	if !b.chance(5) {
		return b.plainTime(mean)
	}
	t := &model.Time{ByType: map[string]model.Time{}}
	for _, kind := range b.m.EntityTypes() {
		t.ByType[kind.ID] = *b.plainTime(mean)
	}
	return t
}

// schedule reaches most, and ends there unless it repeats.
func (b *builder) schedule(most int) *model.Schedule {
	s, at := &model.Schedule{}, 0.0
	for _, value := range []int{b.between(0, most), b.between(0, most), most} {
		s.Steps = append(s.Steps, model.Step{At: at, Value: float64(value)})
		at += b.number(6)
	}
	if b.chance(2) {
		s.Repeat = &at
	}
	return s
}

func (b *builder) shifts(most int) model.Capacity {
	if b.chance(4) {
		return model.Capacity{Schedule: b.schedule(most)}
	}
	return model.Capacity{Count: most}
}

func (b *builder) cost() *float64 { return pick(b, nil, nil, new(0.5)) }

func (b *builder) arrivals() *model.Node {
	n := b.add(model.Arrivals)
	n.Limit = new(int64(b.between(20, 80)))
	switch b.between(0, 4) {
	case 0, 1:
		n.Every, n.First = b.plainTime(1.5), pick(b, nil, new(0.0), new(2.5))
	case 2:
		n.Times, n.Limit = b.numbers(25, 30), nil
	case 3:
		n.Rates = b.schedule(2)
	case 4:
		n.Counts = &model.Counts{Block: b.number(8), Values: b.numbers(6, 3), Repeat: b.chance(2), Even: b.chance(2)}
	}
	n.Group = pick(b, nil, nil, &model.Time{Value: 2}, &model.Time{Dist: model.Sequence, Values: []float64{1, 3}},
		&model.Time{Dist: model.Discrete, Values: []float64{1, 2}, Weights: []float64{3, 1}})
	if types := b.m.Types; types != nil {
		n.Mix = model.Mix{}
		for _, kind := range types[b.between(0, len(types)-1):] {
			n.Mix[kind.ID] = float64(b.between(1, 3))
		}
	}
	return n
}

func (b *builder) station(kind model.Kind) *model.Node {
	n, places := b.add(kind), b.between(1, 3)
	switch {
	case kind == model.Process:
		n.Capacity = new(b.shifts(places))
		if b.chance(4) {
			n.Breakdowns = &model.Breakdowns{Up: *b.plainTime(9), Repair: *b.plainTime(2), Clock: keyword(b, model.Clocks[:2])}
		}
	case b.chance(2):
		n.Capacity = &model.Capacity{Count: places}
	case b.chance(4):
		n.Capacity = &model.Capacity{Unlimited: true}
	}
	if !n.Places().Unlimited {
		n.Pull, n.Cost = keyword(b, model.Pulls), b.cost()
	}
	n.ForwardExclusive = pick(b, nil, new(true), new(false))
	if kind == model.Queue {
		n.Discipline, n.Target = keyword(b, model.Disciplines), pick(b, nil, new(2.0))
		n.Time = pick(b, nil, nil, &model.Time{}, b.time(1))
	} else {
		n.Time = b.time(1.5 * float64(places))
	}
	return n
}

func (b *builder) scenario() model.Scenario {
	return model.Scenario{ID: "slower", Label: b.label(), Set: map[string]json.RawMessage{
		pick(b, b.stations...).ID + ".time": json.RawMessage(`{"dist":"exponential","mean":3}`),
	}}
}
