package summary

import (
	"maps"
	"slices"

	"sluice/engine/internal/reach"
	"sluice/engine/model"
	"sluice/engine/result"
)

// Resources that can stand in for each other are one team: a line waits for all
// of them at once, and one more of any that it may use would shorten it.

// teams gives, for each resource that shares a need with others, all who are so joined. They are sorted.
type teams map[string][]string

func teamsOf(m *model.Model) teams {
	t := teams{}
	for i := range m.Nodes {
		for _, need := range m.Nodes[i].Needs {
			if need.Any == nil {
				continue
			}
			joined := map[string]bool{}
			for _, option := range need.Options() {
				for _, id := range t.of(option) {
					joined[id] = true
				}
			}
			team := slices.Sorted(maps.Keys(joined))
			for _, id := range team {
				t[id] = team
			}
		}
	}
	return t
}

func (t teams) of(id string) []string {
	if team, isJoined := t[id]; isJoined {
		return team
	}
	return []string{id}
}

// poolOf gives the units of some resources, as counted by size, and the share of them in use.
func poolOf(m *model.Model, r *result.Result, ids []string, size func(model.Capacity) float64) (units, load float64) {
	if len(ids) == 1 {
		return size(m.Resource(ids[0]).Units), r.Resources[ids[0]].Mean(result.Utilization) // Stock has none.
	}
	for _, id := range ids {
		if busy := r.Resources[id].Mean(result.Utilization); busy >= 0 {
			own := size(m.Resource(id).Units)
			units, load = units+own, load+own*busy
		}
	}
	return units, load / units
}

// standingIn is the weight of the waiting for a team-mate. It is under 1 so that,
// of two who can do the same, the one that does most is named.
const standingIn = 0.9

// withStandIns adds to each cause the waiting for others whose work it could take.
func withStandIns(ways reach.Map, causes []result.Cause) []result.Cause {
	served := map[[2]string]map[string]bool{} // by pair of resources: where entities may wait for either
	for i := range ways.Model.Nodes {
		n := &ways.Model.Nodes[i]
		for _, need := range n.Needs {
			if need.Any == nil {
				continue
			}
			before := ways.Upstream(n.ID)
			before[n.ID] = true
			for _, one := range need.Options() {
				for _, other := range need.Options() {
					if pair := [2]string{one, other}; served[pair] == nil {
						served[pair] = maps.Clone(before)
					} else {
						maps.Copy(served[pair], before)
					}
				}
			}
		}
	}
	if len(served) == 0 {
		return causes
	}
	joined := slices.Clone(causes)
	for i := range joined {
		c := &joined[i]
		c.In = maps.Clone(c.In)
		for _, other := range causes {
			for node, waiting := range other.In {
				if other.ID != c.ID && served[[2]string{c.ID, other.ID}][node] {
					c.In[node] += standingIn * waiting
				}
			}
		}
	}
	return joined
}
