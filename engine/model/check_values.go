package model

import (
	"slices"

	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/lists"
)

// checkValues checks the parameters, variables and attributes, whose ids formulas
// and paths must be able to tell from all others.
func (c *checker) checkValues() {
	m := c.model
	taken := lists.Set(slices.Concat(idsOf(m.Nodes), idsOf(m.Resources), idsOf(c.types), []string{runID}))
	id := func(r reporter, id string) {
		switch {
		case !formula.IsPlain(id):
			r.fail("its id must start with a letter, and hold only letters, digits and _; choose another, and put the name in the label")
		case formula.IsReserved(id):
			r.fail("%q means something else in formulas; choose another id", id)
		case taken[id]:
			r.fail("the id %q is used more than once; change one of them", id)
		}
		taken[id] = true
	}
	checkEach(c, m.Parameters, id)
	checkEach(c, m.Variables, id)
	checkEach(c, m.Attributes, id)
}

// checkEach checks the id and the fields of each item of a list.
func checkEach[T any](c *checker, items []T, checkID func(reporter, string)) {
	for i, id := range idsOf(items) {
		r := atItem(c, &items[i])
		checkID(r, id)
		checkFields(r, &items[i], "")
	}
}

func atItem[T any](c *checker, item *T) reporter { return c.about(subjectOf(fields.Root(item))) }

// distinct checks ids that must differ from each other, and from some that are taken.
func distinct(taken map[string]bool) func(reporter, string) {
	return func(r reporter, id string) {
		if !ValidID(id) {
			r.fail("an id must be made of letters, digits, _ and -, and not be %q; choose another, and put the name in the label", runID)
		} else if taken[id] {
			r.fail("the id %q is used more than once; change one of them", id)
		}
		taken[id] = true
	}
}

// checkMeasures checks what only adds figures: measures, scores and groups.
func (c *checker) checkMeasures() {
	m := c.model
	checkEach(c, m.Measures, distinct(map[string]bool{}))
	for i := range m.Measures {
		if len(m.Measures[i].To) == 0 {
			atItem(c, &m.Measures[i]).fail("never stops; name a node in to, or remove the measure")
		}
	}
	checkEach(c, m.Scores, distinct(map[string]bool{}))
	for i := range m.Scores {
		if m.Scores[i].Value == "" {
			atItem(c, &m.Scores[i]).fail("has no formula; give it a value, or remove it")
		}
	}
	c.checkGroups()
}

func (c *checker) checkGroups() {
	groups := c.model.Groups
	ids, outer := distinct(lists.Set(idsOf(c.model.Nodes))), map[string]string{}
	isGroup := lists.Set(idsOf(groups))
	for i, g := range groups {
		r := atItem(c, &groups[i])
		ids(r, g.ID)
		for _, member := range g.Nodes {
			if !isGroup[member] {
				r.reference(&fields.Spot{Field: fields.Named(fields.Of[Group](), "nodes"), Step: "nodes"}, member)
			}
			if _, twice := outer[member]; twice {
				r.fail("has %.80q, which is in a group already; take it out of one", member)
			}
			outer[member] = g.ID
		}
	}
	for i, g := range groups {
		around := outer[g.ID]
		for range groups {
			if around == g.ID || around == "" {
				break
			}
			around = outer[around]
		}
		if around == g.ID && around != "" {
			atItem(c, &groups[i]).fail("is inside itself; take it out")
		}
	}
}
