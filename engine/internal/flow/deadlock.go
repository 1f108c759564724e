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

// suspects lists the blocked entities that others may be waiting for.
func (s *Sim) suspects() (suspects []*entity) {
	for e := range s.present() {
		n := e.node
		waits := e.isAwaiting() || e.activity == result.Ready
		if !waits || e.patience != nil && e.patience.IsSet() {
			continue
		}
		if n.exclusive || e.isAwaiting() || n.first() == e || e.more != nil && len(e.more.kept) > 0 {
			suspects = append(suspects, e)
		}
	}
	return suspects
}

func (e *entity) waitingSince() kernel.Time {
	if e.isAwaiting() {
		return e.more.request.Since()
	}
	return e.ready
}

// jam is a set of entities that are supposed to stay where they are.
type jam struct {
	*Sim
	entities []*entity
	taken    []int     // by owner: the places or units that they have
	heads    []*entity // by node: the first in a forward-exclusive line, if among them
	starved  []*entity // by resource: the first whose request they make impossible
}

// stuckAmong drops those who could move if the rest stayed put, until none is left to drop.
func (s *Sim) stuckAmong(entities []*entity) *jam {
	j := &jam{Sim: s, entities: slices.Clone(entities)}
	for count := 0; len(j.entities) != count; {
		count = len(j.entities)
		j.survey()
		j.entities = slices.DeleteFunc(j.entities, func(e *entity) bool { return !j.waitsOn(e, func(int64) {}) })
	}
	return j
}

func (j *jam) survey() {
	j.taken, j.heads, j.starved = make([]int, j.plan.Owners.Tracked()), make([]*entity, len(j.nodes)), make([]*entity, len(j.resources))
	for _, e := range j.entities {
		j.holdings(e, func(owner outcome.Owner, amount int) { j.taken[owner] += amount })
		if n := e.node; !n.passing && n.first() == e {
			j.heads[n.index] = e
		}
	}
	for _, e := range j.entities {
		if !e.isAwaiting() {
			continue
		}
		for _, c := range e.more.request.Claims() {
			first := &j.starved[c.Resource.ID]
			if j.starves(c) && (*first == nil || e.more.request.Precedes(&(*first).more.request, c.Resource)) {
				*first = e
			}
		}
	}
}

func (j *jam) holdings(e *entity, visit func(owner outcome.Owner, amount int)) {
	visit(e.node.owner, 1)
	if e.more != nil {
		for _, kept := range e.more.kept {
			visit(j.resources[kept.resource].owner, kept.units)
		}
	}
}

func (j *jam) starves(c kernel.Claim) bool {
	kept := j.taken[j.resources[c.Resource.ID].owner]
	return kept > 0 && c.Units+kept > j.resources[c.Resource.ID].roster.ceiling()
}

// The graph of who waits on whom has a vertex for each entity, and one for each
// owner that stands for all who have its places or units.
func entityVertex(e *entity) int64          { return int64(e.ID) }
func ownerVertex(owner outcome.Owner) int64 { return -1 - int64(owner) }

// waitsOn reports whether the jam keeps an entity where it is. If so, it has
// visited the vertices that do.
func (j *jam) waitsOn(e *entity, visit func(vertex int64)) (stuck bool) {
	if e.isAwaiting() {
		for _, c := range e.more.request.Claims() {
			if j.starves(c) {
				visit(ownerVertex(j.resources[c.Resource.ID].owner))
				stuck = true
			}
			if first := j.starved[c.Resource.ID]; first != nil && first.more.request.Precedes(&e.more.request, c.Resource) {
				visit(entityVertex(first))
				stuck = true
			}
		}
		return stuck
	}
	if head := j.heads[e.node.index]; head != nil && head != e {
		visit(entityVertex(head))
		return true
	}
	for _, l := range e.node.links {
		if !e.accepts(l) {
			continue
		}
		taken := j.taken[l.dest.owner]
		if !l.dest.exclusive || taken < l.dest.ceiling() {
			return false
		}
		visit(ownerVertex(l.dest.owner))
		stuck = stuck || taken > 0
	}
	return stuck
}

// ring is a set of entities that each wait on the others.
type ring map[*entity]bool

func (s *Sim) ringsAmong(entities []*entity) (rings []ring) {
	j := s.stuckAmong(entities)
	if len(j.entities) == 0 {
		return nil
	}
	g := simple.NewDirectedGraph()
	join := func(from, to int64) { g.SetEdge(simple.Edge{F: simple.Node(from), T: simple.Node(to)}) }
	for _, e := range j.entities {
		j.holdings(e, func(owner outcome.Owner, _ int) { join(ownerVertex(owner), entityVertex(e)) })
		j.waitsOn(e, func(vertex int64) { join(entityVertex(e), vertex) })
	}
	for _, component := range topo.TarjanSCC(g) {
		if len(component) == 1 {
			continue
		}
		members := ring{}
		for _, vertex := range component {
			if vertex.ID() >= 0 {
				members[s.entities[vertex.ID()]] = true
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
