package edit

import (
	"math"
	"strconv"

	"sluice/engine/model"
	"sluice/internal/skills"
	"sluice/internal/trait"
)

// addStock adds a resource that is used up and reordered, one unit at each service in some nodes. It selects it.
func (d *Draft) addStock(users ...string) {
	label := d.names().take("Stock", " ")
	id := d.FreeID(label)
	d.Resources = append(d.Resources, model.Resource{ID: id, Label: label})
	d.makeStock(id, true)
	for _, user := range users {
		if n := d.Node(user); n != nil && n.Kind.Has("needs") {
			n.Needs = append(n.Needs, model.Need{Resource: id, Units: 1})
		}
	}
	d.Select = &Selection{Resource: id}
}

// makeStock has a resource used up and reordered or, if not, given back after each service.
// It drops the settings that only the other sort has.
func (d *Draft) makeStock(id string, usedUp bool) {
	const usualLevel, reorderShare = 50, 0.4
	r := d.Resource(id)
	if r == nil || usedUp == (r.Stock != nil) {
		return
	}
	level := r.Units.Most()
	if !usedUp {
		r.Stock, r.Units = nil, model.Capacity{Count: max(1, int(level))}
	} else {
		if level <= 1 || math.IsInf(level, 1) {
			level = usualLevel
		}
		r.Units, r.Preempt, r.Clears = model.Capacity{Amount: new(level)}, false, false
		r.Overtime, r.Speed, r.Home = nil, nil, ""
		r.Stock = &model.Stock{ReorderAt: new(math.Floor(reorderShare * level)), UpTo: new(level), Lead: &model.Time{Value: usualDelay(d.TimeUnit)}}
	}
	for i := range d.Nodes {
		n := &d.Nodes[i]
		skills.EachList(n, func(needs *[]model.Need) { *needs = d.refitted(*needs, id, usedUp) })
		if delete(n.Adds, id); len(n.Adds) == 0 {
			n.Adds = nil
		}
	}
}

// refitted is the needs with what a resource that has changed its sort allows.
func (d *Draft) refitted(needs []model.Need, id string, usedUp bool) []model.Need {
	for i := range needs {
		need := &needs[i]
		switch _, err := strconv.ParseFloat(string(trait.LiveUnits(*need)), 64); {
		case !need.Names(id):
		case len(need.Options()) > 1:
			skills.SetOptions(need, skills.Ranked(need.Options(), id, 0))
			d.notice("Stock cannot be one of several choices, so %s is no longer among them.", d.NameOf(id))
		case err == nil && !usedUp:
			*need = model.Need{Resource: id, Units: 1} // It was a fraction.
		default:
			need.Resource, need.Any, need.Until, need.Same, need.Cleanup = id, nil, "", false, nil
		}
	}
	return needs
}
