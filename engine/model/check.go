package model

import (
	"cmp"
	"fmt"
	"slices"

	"sluice/internal/fields"
	"sluice/internal/formula"
)

const runPlace = "Run settings"

// Check lists the reasons why the model cannot run, then the warnings. It takes
// any model, in time that grows in step with its size and its number of types.
func (m *Model) Check() Problems {
	if problems := m.checkSize(); problems != nil {
		return problems
	}
	m = m.Recalculated()
	c := newChecker(m)
	if !c.checkFormulas(fields.Root(m), nil) {
		return c.errors // Some numbers are not known, so nothing can be said of them.
	}
	c.checkRun()
	c.checkIDs()
	c.checkValues()
	c.checkMeasures()
	for i, t := range m.Types {
		checkFields(c.at(place("Type", t.Label, t.ID)), &m.Types[i], "")
	}
	for i := range m.Resources {
		c.checkResource(&m.Resources[i])
	}
	for i := range m.Nodes {
		c.checkNode(&m.Nodes[i])
		c.checkLinksOf(&m.Nodes[i])
	}
	for i := range m.Links {
		c.checkLink(i)
	}
	c.checkSites()
	journeys := c.checkJourneys()
	if len(c.errors) == 0 { // These would only repeat the errors, or trip over them.
		c.checkExits(journeys)
		c.checkLoads(journeys)
		c.checkDeadlocks()
		c.checkQueues()
		c.checkSpareUnits()
		c.checkLanes()
		c.checkLosses(journeys)
		c.checkClosings()
		c.checkPreemption(journeys)
		c.checkReunions()
		c.checkScales()
	}
	c.checkScenarios()
	return slices.Concat(c.errors, c.warnings, m.checkLooks())
}

type checker struct {
	*Graph
	types            []Type
	names            *formula.Names
	known            map[fields.Referent]map[string]int // the position of each id in its list
	units            map[string]extent                  // of each resource
	toldApart        float64                            // places and units so far, once for each setting that numbers them
	errors, warnings Problems
}

// extent is the greatest value of a capacity, and its mean over the run.
type extent struct{ most, mean float64 }

func (r Run) extentOf(c Capacity) extent {
	if !c.Unlimited && c.Schedule != nil {
		return extent{c.Most(), c.Schedule.meanUntil(r.horizon())}
	}
	return extent{c.Most(), c.Most()}
}

// horizon is when the arrivals stop: nil if they must run out.
func (r Run) horizon() *float64 {
	if r.Length == nil {
		return nil
	}
	return new(r.Warmup + *r.Length)
}

func newChecker(m *Model) *checker {
	c := &checker{Graph: m.Graph(), types: m.EntityTypes(), names: fields.NamesIn(m), units: map[string]extent{}}
	c.known = map[fields.Referent]map[string]int{fields.Node: c.index, fields.Type: {}, fields.Resource: {}, fields.Value: {}}
	for i, a := range m.Attributes { // No field names another sort of value.
		c.known[fields.Value][a.ID] = i
	}
	for i, t := range c.types {
		c.known[fields.Type][t.ID] = i
	}
	for i, r := range m.Resources {
		c.known[fields.Resource][r.ID], c.units[r.ID] = i, m.Run.extentOf(r.Units)
	}
	return c
}

func (c *checker) resource(id string) *Resource {
	if i, ok := c.known[fields.Resource][id]; ok {
		return &c.model.Resources[i]
	}
	return nil
}

func (c *checker) checkRun() {
	run, r := c.model.Run, c.at(runPlace)
	r.keyword("time_unit", string(c.model.TimeUnit), spellingsOf[TimeUnit]())
	if checkFields(r, &run, "") {
		length := *cmp.Or(run.Length, new(resolution))
		r.resolvable("length", length)
		if run.Warmup+length > MaxRunTime {
			r.fail("the warm-up and length come to more than %.0f time units; shorten them, or use a larger time unit", MaxRunTime)
		}
	}
	if run.Replications < 1 || run.Replications > MaxReplications {
		r.fail("replications must be from 1 to %d, not %d", MaxReplications, run.Replications)
	}
	if _, _, ok := parseStart(run.Start); !ok {
		r.fail(`start cannot be %.40q; write a time such as "06:00" or "Mon 06:00"`, run.Start)
	}
	if !slices.ContainsFunc(c.vertices, func(v vertex) bool { return v.node.Kind == Arrivals }) {
		c.at("").fail("The model has no Arrivals; add one, so that something comes in")
	}
	for i, note := range c.model.Notes {
		c.at(fmt.Sprintf("Note %d", i+1)).position(&note.X, &note.Y)
	}
}

func (c *checker) checkIDs() {
	seen := make(map[string]bool, len(c.model.Nodes))
	check := func(r reporter, id string) {
		switch {
		case id == runID:
			r.fail("the id %q is reserved for the run's settings; choose another", id)
		case !ValidID(id):
			r.fail("an id must be made of letters, digits, _ and -; choose another, and put the name in the label")
		case seen[id]:
			r.fail("the id %q is used more than once; change one of them", id)
		}
		seen[id] = true
	}
	for i := range c.model.Nodes {
		check(c.atNode(&c.model.Nodes[i]), c.model.Nodes[i].ID)
	}
	for _, resource := range c.model.Resources {
		check(reporter{checker: c, subject: resource.subject}, resource.ID)
	}
	clear(seen) // A type may share its id with a node.
	for _, t := range c.model.Types {
		check(c.at(place("Type", t.Label, t.ID)), t.ID)
	}
}

func (c *checker) checkResource(resource *Resource) {
	r := reporter{checker: c, subject: resource.subject}
	if resource.Stock != nil {
		r.stock(resource)
		return
	}
	if resource.Units.hasNoLimit() {
		r.fail("units cannot be unlimited; give a number, or remove the resource")
	}
	checkFields(r, resource, "")
	r.clears(resource.Clears, resource.Units)
	r.overtime(resource.Overtime, resource.Units)
	r.mover(resource)
	if resource.Preempt && resource.Discipline != ByPriority {
		r.fail("pre-emption needs priorities; set discipline to %q, or turn preempt off", ByPriority)
	}
}

// checkScenarios gives only warnings: the model itself runs without them.
func (c *checker) checkScenarios() {
	seen := map[string]bool{BaseScenario: true}
	for _, s := range c.model.Scenarios {
		r := reporter{checker: c, subject: func() Problem { return Problem{Place: place("Scenario", s.Label, s.ID), Scenario: s.ID} }}
		if !ValidID(s.ID) || seen[s.ID] {
			r.warn("its id must be its own, made of letters, digits, _ and -, and not %q or %q; choose another", BaseScenario, runID)
		}
		seen[s.ID] = true
		for _, p := range c.model.listsApart().apply(s.Changes()) {
			r.warn("one of its changes cannot be made, so correct or remove it (%v)", p)
		}
	}
}
