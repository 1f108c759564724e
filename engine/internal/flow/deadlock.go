package flow

import (
	"cmp"
	"slices"
	"sort"

	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"sluice/engine/internal/outcome"
	"sluice/engine/kernel"
	"sluice/engine/result"
)

// deadlocks finds the rings of entities that wait for each other for ever. A
// deadlock lasts, so it is enough to look at the end.
func (s *Sim) deadlocks() []result.Deadlock {
	stuck := s.stuckAmong(s.suspects()).entities
	slices.SortStableFunc(stuck, func(a, b *entity) int { return cmp.Compare(a.waitingSince(), b.waitingSince()) })
	var found []result.Deadlock
	for _, ring := range s.ringsAmong(stuck) {
		// It closed when the first few to begin waiting were enough to form it.
		last := sort.Search(len(stuck)-1, func(last int) bool {
			return slices.ContainsFunc(s.ringsAmong(stuck[:last+1]), ring.overlaps)
		})
		found = append(found, result.Deadlock{Replication: s.number, Time: stuck[last].waitingSince().Units(), Nodes: ring.nodes()})
	}
	slices.SortFunc(found, func(a, b result.Deadlock) int {
		return cmp.Or(cmp.Compare(a.Time, b.Time), slices.Compare(a.Nodes, b.Nodes))
	})
	return found
}

// suspects lists the waiting entities that others may be waiting for.
func (s *Sim) suspects() (suspects []*entity) {
	holdings := 0
	count := func(outcome.Owner, int) { holdings++ }
	for e := range s.present() {
		if e.wait() == nil {
			continue
		}
		holdings = 0
		s.holdings(e, count)
		if n := e.node; n.exclusive || !e.isReady() || n.first() == e || holdings > 1 {
			suspects = append(suspects, e)
		}
	}
	return suspects
}

// holdings tells of an entity's place, and whatever else it has.
func (s *Sim) holdings(e *entity, has holds) {
	has(e.node.owner, 1)
	for i := range s.features {
		if holdings := s.features[i].holdings; holdings != nil {
			holdings(e, has)
		}
	}
}

func (e *entity) waitingSince() kernel.Time {
	if e.isReady() {
		return e.ready
	}
	return e.detained
}

// jam is a set of entities that are supposed to stay where they are.
type jam struct {
	company  *company
	entities []*entity
	members  map[*entity]bool
	requests map[*resource]*request // the first of theirs that holds up all behind it
	taken    []int                  // by owner: the places or units that they have
	heads    []*entity              // by node: the one of them that holds up all who stand behind it in line
}

// stuckAmong drops those who could move if the rest stayed put, until none is left to drop.
func (s *Sim) stuckAmong(entities []*entity) *jam {
	j := &jam{company: s.company, entities: slices.Clone(entities)}
	for count := 0; len(j.entities) != count; {
		count = len(j.entities)
		j.survey(s)
		j.entities = slices.DeleteFunc(j.entities, func(e *entity) bool { return !e.wait().heldBy(j, e, func(vertex) {}) })
	}
	return j
}

func (j *jam) survey(s *Sim) {
	owners := s.plan.Owners.Tracked()
	j.taken, j.heads = make([]int, owners), make([]*entity, owners)
	j.members, j.requests = make(map[*entity]bool, len(j.entities)), map[*resource]*request{}
	take := func(owner outcome.Owner, amount int) { j.taken[owner] += amount }
	shared := map[*berth]bool{}
	for _, e := range j.entities {
		j.members[e] = true
		s.holdings(e, take)
		if b := e.berth; b != nil && shared[b] {
			take(e.node.owner, -1)
		} else {
			shared[b] = true
		}
	}
	for _, e := range j.entities {
		e.wait().stand(j, e)
	}
}

// standInFor is the member of the jam that an entity, which may be nil, cannot move without; or nil.
func (j *jam) standInFor(e *entity) *entity {
	if e == nil || !j.members[j.company.guide(e)] {
		return nil
	}
	return j.company.guide(e)
}

// vertex is in the graph of who waits on whom. There is one for each entity,
// and one for each owner that stands for all who have its places or units.
type vertex int64

func entityVertex(e *entity) vertex          { return vertex(e.ID) }
func ownerVertex(owner outcome.Owner) vertex { return -1 - vertex(owner) }

// ring is a set of entities that each wait on the others.
type ring map[*entity]bool

func (s *Sim) ringsAmong(entities []*entity) (rings []ring) {
	j := s.stuckAmong(entities)
	if len(j.entities) == 0 {
		return nil
	}
	g := simple.NewDirectedGraph()
	join := func(from, to vertex) { g.SetEdge(simple.Edge{F: simple.Node(from), T: simple.Node(to)}) }
	for _, e := range j.entities {
		s.holdings(e, func(owner outcome.Owner, _ int) { join(ownerVertex(owner), entityVertex(e)) })
		e.wait().heldBy(j, e, func(holder vertex) { join(entityVertex(e), holder) })
	}
	for _, component := range topo.TarjanSCC(g) {
		if len(component) == 1 {
			continue
		}
		members := ring{}
		for _, v := range component {
			if v.ID() >= 0 {
				members[s.entities[v.ID()]] = true
			}
		}
		rings = append(rings, members)
	}
	return rings
}

func (r ring) overlaps(other ring) bool {
	for e := range other {
		if r[e] {
			return true
		}
	}
	return false
}

func (r ring) nodes() (ids []string) {
	for e := range r {
		ids = append(ids, e.node.ID)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
