package preset

import "sluice/engine/model"

// UsualSize is how many go into a new batch.
const UsualSize = 4

// Everyone is the condition by which all riders get off.
const Everyone model.Formula = "true"

// SetUp gives a node the preset's settings in place of those of its present one.
func (p Preset) SetUp(n *model.Node) {
	old := n.Collect
	if Of(n) == p {
		return
	}
	if n.Kind == model.Queue {
		p.setUpQueue(n)
		return
	}
	if n.Collect, n.Split, n.Unpack = nil, nil, ""; n.Routing == model.ToAll {
		n.Routing = ""
	}
	switch p {
	case Batch:
		n.Collect = WithRule(old, model.Batch)
	case Assemble:
		n.Collect = WithRule(old, model.Assemble)
	case Rejoin:
		n.Collect = &model.Collect{Rule: model.Rejoin}
	case Pack:
		if n.Collect = WithRule(old, model.Batch); old != nil && old.Rule == model.Assemble {
			n.Collect = old
		}
		n.Collect.Then = model.Pack
	case Split:
		n.Routing = model.ToAll
	case Unpack:
		n.Unpack = Everyone
	}
	if n.Collect != nil {
		n.Hold = false
	} else if old != nil && n.Time == nil { // Only a Bag that collects may go without.
		n.Time = &model.Time{}
	}
}

// setUpQueue gives a belt the places and the walking time that the Queue had, if it had them.
func (p Preset) setUpQueue(n *model.Node) {
	const usualPlaces, usualTime = 20, 2
	if n.Conveyor = nil; p != Conveyor {
		return
	}
	length, time := float64(usualPlaces), float64(usualTime)
	if places := n.Places(); places.Count > 0 && !places.Unlimited {
		length = float64(places.Count)
	}
	if n.Time != nil && n.Time.Average() > 0 {
		time = n.Time.Average()
	}
	n.Conveyor = &model.Conveyor{Length: length, Speed: length / time, Spacing: 1}
	n.Time, n.Capacity, n.Patience, n.Discipline, n.OrderBy = nil, nil, nil, "", ""
}

// WithRule is a batch or an assembly with its usual ending. It keeps what else
// that rule allows of an old setting, which may be nil.
func WithRule(old *model.Collect, rule model.Rule) *model.Collect {
	c := model.Collect{Rule: rule}
	switch {
	case old != nil && old.Rule == rule:
		c = *old
		c.Then = ""
	case old != nil:
		c.By = old.By
	}
	if rule == model.Batch && c.Size == nil {
		c.Size = &model.Quantity{Count: UsualSize}
	}
	return &c
}
