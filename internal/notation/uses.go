package notation

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/formula"
)

// Use is one setting that would mean something else, or nothing, without a thing that it names.
type Use struct {
	List    string // of the model, as in JSON, or "run"
	Index   int
	Owner   string // such as "Triage", or "the measure Lateness"
	Setting string
}

func (u Use) String() string { return u.Owner + " (" + u.Setting + ")" }

// Uses lists the formulas, routes, tables of arrivals, measures and groups that
// name one thing, and for a value the scenarios too.
func (w *Writer) Uses(of fields.Referent, id string) []Use { return w.uses(of, id, false) }

// AllUses is [Writer.Uses] with every other setting and scenario that names the thing, the ends of links included.
func (w *Writer) AllUses(of fields.Referent, id string) []Use { return w.uses(of, id, true) }

func (w *Writer) uses(of fields.Referent, id string, all bool) (uses []Use) {
	add := func(u Use) {
		if !slices.Contains(uses, u) {
			uses = append(uses, u)
		}
	}
	fields.WalkFormulas(fields.Root(w.model), func(s *fields.Site) {
		if slices.Contains(s.Mentions(of), id) || of == fields.Type && countsTypes(s) {
			add(w.useAt(s.Spot))
		}
	})
	fields.Walk(w.model, func(s *fields.Spot) bool {
		if s.Refers == of && (all || isTelling(s)) && slices.Contains(s.IDs(), id) {
			add(w.useAt(s))
		}
		return !s.Looks
	})
	for i, s := range w.model.Scenarios {
		for path := range s.Set {
			if steps := strings.Split(path, "."); (all || of == fields.Value) && steps[0] == id || all && len(steps) > 2 && steps[1] == "to" && steps[2] == id {
				add(Use{"scenarios", i, "the scenario " + OneLine(s.Name()), "changes"})
			}
		}
	}
	return uses
}

// isTelling is false of a reference, such as a link's end, that goes without saying when its thing does.
func isTelling(s *fields.Spot) bool {
	return slices.ContainsFunc(s.Trail(), func(on *fields.Spot) bool {
		return slices.Contains([]string{"measures", "groups", "route", "with", "adds"}, on.Name)
	})
}

// countsTypes reports whether a formula takes the entity's type for its position in the list.
func countsTypes(s *fields.Site) bool {
	term, err := s.Parse()
	if err != nil {
		return false
	}
	for t := range term.All() {
		has := func(op formula.Op) bool {
			return slices.ContainsFunc(t.Args, func(arg *formula.Term) bool { return arg.Op == op })
		}
		if has("type") && (t.Op != "=" && t.Op != "<>" || has(formula.Literal)) {
			return true
		}
	}
	return term.Op == "type"
}

func (w *Writer) useAt(s *fields.Spot) Use {
	trail := s.Trail()
	if !trail[1].IsItem {
		return Use{List: trail[0].Name, Owner: "the run", Setting: strings.ToLower(trail[1].Label)}
	}
	u := Use{List: trail[0].Name, Setting: strings.ToLower(trail[2].Label)}
	u.Index, _ = strconv.Atoi(trail[1].Step)
	switch item := trail[1].Pointer().(type) {
	case *model.Node:
		u.Owner = w.Names.Of(item.ID)
	case *model.Link:
		u.Owner = "the link from " + w.Names.Of(item.From) + " to " + w.Names.Of(item.To)
	case interface{ Name() string }:
		u.Owner = "the " + strings.ToLower(reflect.TypeOf(item).Elem().Name()) + " " + OneLine(item.Name())
	}
	return u
}
