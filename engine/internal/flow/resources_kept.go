package flow

import (
	"slices"

	"sluice/engine/kernel"
)

// Units that an entity keeps across nodes.

// keeping is what the entity keeps of a resource, or nil.
func (u *user) keeping(resource int) *keptUnits {
	for i := range u.kept {
		if u.kept[i].resource == resource {
			return &u.kept[i]
		}
	}
	return nil
}

// keep takes the units of a claim that outlasts the service: for good if they are stock.
func (a *asker) keep(e *entity, c kernel.Claim, asked kernel.Time) {
	r := a.resourceOf(c)
	if r.stock != nil {
		r.stock.granted(c.Units, asked)
		return
	}
	need := a.needs[slices.IndexFunc(a.needs, func(need needPlan) bool { return need.resource == int(r.ID) })]
	need.units = c.Units
	u := a.depot.users.of(e)
	u.kept, r.keepers = append(u.kept, keptUnits{need, len(r.keepers)}), append(r.keepers, e)
}

// releaseKept gives back what an entity keeps until it leaves a node or, for none, all.
func (d *depot) releaseKept(e *entity, until int) {
	u := d.users.of(e)
	for i, kept := range slices.Backward(u.kept) {
		if until != none && kept.until != until {
			continue
		}
		r := &d.resources[kept.resource]
		d.Release(&r.Resource, kept.units)
		d.changed()
		last := r.keepers[len(r.keepers)-1]
		d.users.of(last).keeping(kept.resource).at = kept.at
		r.keepers[kept.at] = last
		r.keepers = r.keepers[:len(r.keepers)-1]
		u.kept = slices.Delete(u.kept, i, i+1)
	}
}
