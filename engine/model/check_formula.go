package model

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"sluice/internal/fields"
	"sluice/internal/figure"
	"sluice/internal/formula"
	"sluice/internal/spelling"
)

// checkFormulas checks those in the model or, given a subject, in one part. It
// reports whether every number that is a formula could be worked out.
func (c *checker) checkFormulas(root reflect.Value, subject *Problem) (allKnown bool) {
	allKnown = true
	fields.WalkFormulas(root, func(s *fields.Site) {
		if len(c.errors) >= maxFaults {
			allKnown = false
			return
		}
		var r reporter
		path := s.Steps()
		if subject == nil {
			r, path = c.atPartOf(s)
		} else {
			r = c.about(*subject)
		}
		before := len(c.errors)
		r.formula(s, strings.Join(path, "."))
		allKnown = allKnown && (len(c.errors) == before || !s.IsNumber || s.Live)
	})
	return allKnown
}

// atPartOf reports on the node, link or the like that has a formula, and gives the steps from there.
func (c *checker) atPartOf(s *fields.Site) (reporter, []string) {
	trail, steps := s.Trail(), s.Steps()
	if !trail[1].IsItem {
		return c.at(runPlace), steps[1:]
	}
	switch part := trail[1].Pointer().(type) {
	case *Node:
		return c.atNode(part), steps[2:]
	case *Resource:
		return reporter{checker: c, subject: part.subject}, steps[2:]
	case *Distance:
		return c.at(part.place()), steps[2:]
	case *Link:
		i, _ := strconv.Atoi(trail[1].Step)
		return c.atLink(i), steps[2:]
	}
	return c.about(subjectOf(trail[1].Value)), steps[2:]
}

func (r reporter) formula(s *fields.Site, field string) {
	term, err := s.Parse()
	if err == nil {
		err = r.names.Check(s.Text, term, s.Reads())
	}
	if err == nil {
		err = r.meaning(s, term)
	}
	switch {
	case err != nil && s.Owner == reflect.TypeFor[Capacity]() && strings.HasPrefix(strings.ToLower(s.Text), "un"):
		r.fail("%s: %v; for no limit write %q", field, err, unlimited)
	case err != nil:
		r.fail("%s: %v", field, err)
	case s.IsNumber && r.names.Reads(term) == formula.Fixed:
		value, _ := fixedValue(r.names, s.Text)
		mayBeStock := s.Owner == reflect.TypeFor[Need]()
		if why := whyUnfit(s, value); why != "" && (!mayBeStock || !formula.IsFinite(value)) {
			r.fail("%s: %.120q %s", field, s.Text, why)
		} else if s.Live && value < 0 {
			r.fail("%s: %.120q gives %v; it must be 0 or more", field, s.Text, value)
		}
	}
}

// meaning checks what the names of a sound formula cannot: what is set, and in what order things are read.
func (r reporter) meaning(s *fields.Site, term *formula.Term) error {
	fault := func(t *formula.Term, message string) error {
		return &formula.Error{Text: s.Text, Span: t.Word, Message: strconv.Quote(t.Word.In(s.Text)) + " " + message}
	}
	if s.Assigns {
		if why := r.whyNotSet(term.Args[0]); why != "" {
			return fault(term.Args[0], why)
		}
	}
	list, position := s.Trail()[0].Name, 0
	if len(s.Steps()) > 1 {
		position, _ = strconv.Atoi(s.Steps()[1])
	}
	for t := range term.All() {
		if a, is := r.names.Find(t.ID, t.Of&formula.Attribute); is && list == "attributes" && a.Index >= position {
			return fault(t, "has no value yet: an attribute can read only those before it in the list")
		}
		if t.Op == formula.Figure {
			if why := r.whyNoFigure(t.ID, position); why != "" {
				return fault(t, why)
			}
		}
	}
	return nil
}

func (c *checker) whyNotSet(target *formula.Term) string {
	switch n, _ := c.names.Find(target.ID, target.Of); {
	case n.Sort == formula.Variable && c.model.Variables[n.Index].Value.Schedule != nil:
		return "follows a schedule, so it cannot be set"
	case n.Sort == formula.Parameter:
		return "is a parameter, which never changes; make it a variable"
	case target.Op == "type":
		return "cannot be set; give the link a become"
	case target.Op != "priority" && n.Sort&(formula.Variable|formula.Attribute) == 0:
		return "cannot be set; name an attribute, a variable or priority"
	}
	return ""
}

// whyNoFigure looks at what a path says by itself. Only a compiled model knows
// just which figures each node has.
func (c *checker) whyNoFigure(text string, scoresBefore int) string {
	path, isPath := figure.Parse(text)
	m := c.model
	owners := map[figure.Section][]string{
		figure.Nodes: idsOf(m.Nodes), figure.Resources: idsOf(m.Resources), figure.Types: idsOf(m.EntityTypes()),
		figure.Variables: idsOf(m.Variables), figure.Measured: idsOf(m.Measures), figure.Groups: idsOf(m.Groups),
		figure.Scores: idsOf(m.Scores[:scoresBefore]), figure.System: {""},
	}[path.Section]
	var keys []string
	for _, measure := range figure.Measures {
		keys = append(keys, measure.Key)
	}
	if _, isCause := figure.CauseOf(path.Measure); isCause {
		keys = append(keys, path.Measure)
	}
	switch {
	case !isPath:
		return "is no figure; write a path such as system.wait or nodes.ID.utilization"
	case path.Section == figure.Scores && !slices.Contains(owners, path.ID):
		return "is not among the scores before this one" + spelling.Suggest(path.ID, owners)
	case !slices.Contains(owners, path.ID):
		return "is no figure, since the model's " + string(path.Section) + " have no such id" + spelling.Suggest(path.ID, owners)
	case !slices.Contains(keys, path.Measure):
		return "is no figure" + spelling.Suggest(path.Measure, keys)
	}
	return ""
}
