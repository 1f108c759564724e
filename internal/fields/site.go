package fields

import (
	"reflect"
	"strconv"
	"strings"

	"sluice/internal/formula"
)

// Site is one formula in a model: the text of a field that is declared to read
// something, or one that stands for a number.
type Site struct {
	*Spot // of the field, or of the entry of a map of texts
	Formula
	IsNumber bool
}

// stepShorthand is a node's whole time, for "step()".
const stepShorthand = "step"

// WalkFormulas visits every formula in an addressable struct, as [Walk] does its values.
func WalkFormulas(root reflect.Value, visit func(*Site)) {
	walker{visit: func(s *Spot) bool { return s.sites(visit, false) }}.parts(nil, root)
}

// ChangeFormulas is [WalkFormulas] for a visitor that changes the site's Formula.
func ChangeFormulas(root reflect.Value, visit func(*Site)) {
	walker{visit: func(s *Spot) bool { return s.sites(visit, true) }, changes: true}.parts(nil, root)
}

// Root is what a pointer points to, for [WalkFormulas].
func Root[T any](root *T) reflect.Value { return reflect.ValueOf(root).Elem() }

// HasFormulas reports whether there is a formula anywhere in a struct.
func HasFormulas[T any](root *T) (found bool) {
	WalkFormulas(Root(root), func(*Site) { found = true })
	return found
}

func (s *Spot) sites(visit func(*Site), changes bool) bool {
	if s.Looks {
		return false
	}
	if s.IsFormula() {
		s.texts(visit, changes)
	}
	standing := s.ownFormulas()
	for i := range standing {
		site := Site{s, standing[i], true}
		visit(&site)
		standing[i] = site.Formula
	}
	if changes && standing != nil {
		s.SetFormulasIn(s.record, standing)
	}
	return true
}

func (s *Spot) texts(visit func(*Site), changes bool) {
	one := func(v reflect.Value, key string) {
		site := Site{Spot: s, Formula: Formula{Key: key, Text: v.String()}}
		if visit(&site); changes {
			v.SetString(site.Text)
		}
	}
	switch {
	case s.Value.Kind() == reflect.String && s.IsSet():
		one(s.Value, s.Name)
	case s.Value.Kind() == reflect.Slice:
		for i := range s.Value.Len() {
			one(s.Value.Index(i), s.Name+"."+strconv.Itoa(i))
		}
	}
}

// Steps leads from the root to the formula.
func (s *Site) Steps() []string { return append(s.Spot.Steps(), s.Inside()...) }

// Path is the steps, with dots between.
func (s *Site) Path() string { return strings.Join(s.Steps(), ".") }

// Parse reads the formula, or the assignment if the field holds those.
func (s *Site) Parse() (*formula.Term, error) {
	if s.Assigns {
		return formula.ParseAssignment(s.Text)
	}
	return Parse(s.Text, s.Reads())
}

// Parse reads a formula for a place. Where it could be, "step" alone is the step's time.
func Parse(text string, place formula.Reads) (*formula.Term, error) {
	if place&formula.Route != 0 && IsStep(text) {
		all := formula.Span{To: len(text)}
		return &formula.Term{Op: stepShorthand, Word: all, Whole: all}, nil
	}
	return formula.Parse(text)
}

// IsStep reports whether a node's time is just that of the route's step.
func IsStep(text string) bool { return strings.EqualFold(strings.TrimSpace(text), stepShorthand) }

// Reads is what a formula may read in the spot. A time as a whole reads what is
// declared where it is used, and by default an entity unless it is untyped.
func (s *Spot) Reads() formula.Reads {
	if s.reads == "entity" && s.HasNoEntity() {
		return formula.NoEntity
	}
	if s.reads != "outer" {
		return places[s.reads]
	}
	for s.Outer != nil && (s.reads == "outer" || s.IsOuter()) {
		s = s.Outer
	}
	switch {
	case s.reads != "" && s.reads != "outer":
		return places[s.reads]
	case s.HasNoEntity():
		return formula.NoEntity
	}
	return formula.OnEntity
}

// HasNoEntity reports whether the spot is, or lies in, a field that is untyped.
func (s *Spot) HasNoEntity() bool { return s != nil && (s.Untyped || s.Outer.HasNoEntity()) }

var places = map[string]formula.Reads{
	"": formula.Fixed, "entity": formula.OnEntity, "stay": formula.InStay, "steady": formula.Steady, "figures": formula.Figures,
}

// NamesIn gathers the ids from the lists that a struct declares with "defines".
func NamesIn[T any](root *T) *formula.Names {
	names := new(formula.Names)
	for _, f := range Of[T]() {
		for i := 0; f.defines != 0 && i < f.In(Root(root)).Len(); i++ {
			item := f.In(Root(root)).Index(i)
			n := formula.Name{ID: item.Field(0).String(), Label: Named(OfType(item.Type()), "label").In(item).String(), Sort: f.defines, Index: i}
			if f.defines == formula.Parameter {
				n.Value = Named(OfType(item.Type()), "value").In(item).Float()
			}
			names.Add(n)
		}
		if f.defines != 0 && f.In(Root(root)).Len() == 0 && f.Implies != "" {
			names.Add(formula.Name{ID: f.Implies, Sort: f.defines})
		}
	}
	return names
}
